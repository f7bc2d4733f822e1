"""Random decision models and parity games, and slow, plain ways to solve them."""

from fractions import Fraction
from itertools import product

import numpy as np
from scipy.sparse import csr_array

from gittins_engine.chains.decision_model import DecisionModel
from gittins_engine.chains.parity_game import ParityVertex


def tangled_model(seed, players=1, deterministic=False):
    """Small whole rewards, loops and few successors: so ties and several closed classes abound."""
    random = np.random.default_rng(seed)
    size = int(random.integers(1, 6))

    def offer(state):
        reward = int(random.choice([-2, -1, 0, 0, 0, 0, 1]))
        a, b = (state if random.random() < 0.3 else int(random.integers(size)) for _ in "ab")
        if deterministic or a == b or random.random() < 0.4:
            return reward, a
        return reward, {a: Fraction(1, 3), b: Fraction(2, 3)}

    actions = {s: {a: offer(s) for a in "xyz"[: random.integers(4)]} for s in range(size)}
    minimisers = range(0, size, 2) if players == 2 else range(size * (seed % 3 == 0))
    return DecisionModel.from_actions(actions, minimisers)


def worth(model, policy, objective):
    """Each state's value under a policy, as a tuple: for the total, (gain, bias)."""
    size, P = model.size, np.zeros((model.size, model.size))
    for state, action in enumerate(policy):
        span = model.steps.span(action)
        np.add.at(P[state], model.steps.indices[span], model.steps.data[span].astype(float))
    rewards, identity = model.rewards[list(policy)].astype(float), np.eye(size)
    if not isinstance(objective, str):
        levels = [np.linalg.solve(identity - float(objective) * P, rewards)]
    else:
        limit = np.linalg.matrix_power((identity + P) / 2, 2**14)
        gain = limit @ rewards
        bias = np.linalg.solve(identity - P + limit, rewards - gain)
        levels = [gain] if objective == "average" else [gain, bias]
    return list(zip(*np.round(levels, 9).tolist(), strict=True))


def as_values(worths):
    return [each[-1] if len(each) == 1 or not each[0] else each[0] * np.inf for each in worths]


def best_over_all_policies(model, objective, fixed=None):
    """For each state, the max over MAX's policies of the min over min's. `fixed` pins actions."""
    options = [
        [fixed[s]] if s in (fixed or {}) else range(*model.first[s : s + 2])
        for s in range(model.size)
    ]
    against = {}
    for policy in product(*options):
        own = tuple(np.array(policy)[~model.minimises])
        against.setdefault(own, []).append(worth(model, policy, objective))
    guarantees = [list(map(min, zip(*each, strict=True))) for each in against.values()]
    return as_values(map(max, zip(*guarantees, strict=True)))


def random_parity_game(seed, size):
    random = np.random.default_rng(seed)
    highest = random.choice([3, size + 1, 10**6])
    return {
        v: ParityVertex(
            int(random.integers(highest)),
            int(random.integers(2)),
            random.integers(size, size=random.integers(1, 4)).tolist(),
        )
        for v in range(size)
    }


def zielonka(vertices, alive=None):
    """The winner from each vertex, by Zielonka's recursion."""
    alive = set(vertices) if alive is None else alive
    if not alive:
        return {}

    def attractor(player, goal):
        while more := {
            v
            for v in alive - goal
            if (any if vertices[v].owner == player else all)(
                to in goal for to in vertices[v].successors if to in alive
            )
        }:
            goal = goal | more
        return goal

    top = max(vertices[v].priority for v in alive)
    player = top % 2
    rest = alive - attractor(player, {v for v in alive if vertices[v].priority == top})
    lost = {v for v, winner in zielonka(vertices, rest).items() if winner != player}
    if not lost:
        return dict.fromkeys(alive, player)
    lost = attractor(1 - player, lost)
    return zielonka(vertices, alive - lost) | dict.fromkeys(lost, 1 - player)


def scattered_arrays(size, actions, outcomes, reach=None, seed=0):
    """quantecon's (R, Q, s_indices, a_indices): successors within `reach` on a ring, if given."""
    random, count = np.random.default_rng(seed), size * actions
    states = np.repeat(np.arange(size), actions)
    jumps = random.integers(-(reach or size), (reach or size) + 1, (count, outcomes))
    chances = random.dirichlet(np.ones(outcomes), count)
    places = np.repeat(np.arange(count), outcomes), ((states[:, None] + jumps) % size).ravel()
    Q = csr_array((chances.ravel(), tuple(each.astype(np.int32) for each in places)), (count, size))
    return random.random(count), Q, states, np.tile(np.arange(actions), size)


def extreme_actions(seed, size=None):
    """Chances down to 1e-15 and rewards over 15 orders, among ties, free steps and near ties."""
    random = np.random.default_rng(seed)
    size = size or int(random.integers(2, 8))
    free, wide = random.choice([0.2, 0.5, 0.8]), random.choice([0.1, 0.5])

    def reward():
        if random.random() < free:
            return 0.0
        whole = int(random.choice([-2, -1, -1, 1, 2]))
        if random.random() < wide:
            return float(f"{whole}e{random.integers(-3, 13)}")
        return whole + (random.random() < 0.2) * 10.0 ** -int(random.integers(10, 16))

    def offer():
        a, b, c = random.permutation(size + 1)[:3].tolist()
        rare = Fraction(1, 10 ** int(random.integers(6, 16)))
        kinds = [
            {a: 1},
            {a: 1 - rare, b: rare},
            {a: Fraction(3, 10), b: Fraction(7, 10)},
            {a: Fraction(1, 2), b: Fraction(1, 2) - rare, c: rare},
        ]
        chances = kinds[random.choice(4, p=[0.35, 0.35, 0.2, 0.1])]
        return reward(), {to: float(chance) for to, chance in chances.items()}

    actions = {s: {a: offer() for a in "xyz"[: random.integers(1, 4)]} for s in range(size)}
    return actions | {size: {}}


def held_to(model, plan, states):
    """`model` with only the plan's action left in each of `states`."""
    kept = np.flatnonzero((model.names == plan.policy[model.owners]) | ~states[model.owners])
    first = np.searchsorted(model.owners[kept], np.arange(model.size + 1))
    parts = model.names[kept], model.steps.rows(kept), model.rewards[kept]
    return DecisionModel(model.states, first, *parts, model.minimises)


def distance(values, exact):
    """The greatest difference, worked out in fractions."""
    gaps = [
        0 if a == b else np.inf if np.inf in (abs(a), abs(b)) else abs(Fraction(str(a)) - b)
        for a, b in zip(values.tolist(), exact.tolist(), strict=True)
    ]
    return max(gaps)


def grid_actions(side, slips, step=0.0, holes=0.0, seed=0):
    """A grid whose far corner pays 1 and ends play, as a hole does for nothing. `slips` are the
    chances of going ahead, to the left, back and to the right."""
    sunk = np.random.default_rng(seed).random((side, side)) < holes
    sunk[0, 0], sunk[-1, -1] = False, True
    ways, goal = [(0, 1), (1, 0), (0, -1), (-1, 0)], (side - 1, side - 1)

    def offer(x, y, way):
        chances = {}
        for turn, chance in enumerate(slips):
            dx, dy = ways[(way + turn) % 4]
            to = min(max(x + dx, 0), side - 1), min(max(y + dy, 0), side - 1)
            chances[to] = chances.get(to, 0) + chance
        return step + chances.get(goal, 0), chances

    return {
        (x, y): {} if sunk[x, y] else {name: offer(x, y, way) for way, name in enumerate("nesw")}
        for x, y in product(range(side), repeat=2)
    }
