"""The answers to dealt exercises, by brute force on their boards' files."""

from fractions import Fraction as F
from itertools import combinations

STAR = "0"


class Spots:
    """A dealt chip board. Its only cycles are loops, so everything follows by recursion."""

    def __init__(self, board):
        self.chips = board["chips"]
        self.cost = {v["name"]: F(v["cost"]) for v in board["vertices"] if not v.get("target")}
        self.ways = {name: {} for name in self.cost}
        for edge in board["edges"]:
            self.ways[edge["from"]][edge["to"]] = F(edge["probability"])

    def star(self, spot):
        return self.ways[spot].get(STAR, F(0))

    def attempt(self, spot, through):
        """The average cost and the chance of a try."""
        cost, chance = self.cost[spot], self.star(spot)
        for to, p in self.ways[spot].items():
            if to in through and to != spot:
                more, then = self.attempt(to, through)
                cost, chance = cost + p * more, chance + p * then
        leaves = 1 - self.ways[spot].get(spot, 0)
        return cost / leaves, chance / leaves

    def alone(self, spot):
        return self.attempt(spot, self.cost)[0]

    def grade(self, spot):
        sets = (s for size in range(3) for s in combinations(self.cost, size))
        return min(cost / chance for cost, chance in (self.attempt(spot, s) for s in sets))

    def moving(self, chips, chip):
        """The average cost of moving this chip, and then playing best."""
        spot, total = chips[chip], self.cost[chips[chip]]
        for to, p in self.ways[spot].items():
            if to not in (spot, STAR):
                after = (*chips[:chip], to, *chips[chip + 1 :])
                total += p * min(self.moving(after, each) for each in range(len(after)))
        return total / (1 - self.ways[spot].get(spot, 0))

    def best(self):
        return only_lowest({"ABC"[i]: self.moving(self.chips, i) for i in range(len(self.chips))})

    def lowest(self, figure):
        return min(self.chips, key=figure)


def only_lowest(figures):
    [lowest] = [key for key, figure in figures.items() if figure == min(figures.values())]
    return lowest


def on_spots(figure):
    return lambda deal: figure(Spots(deal.board))


def boxes_of(deal):
    """Each shut box's cost, prize and chance, and the prize in hand."""
    shut = {}
    for letter, box in zip("AB", deal.board["boxes"], strict=False):
        prize = max(box["prizes"], key=F)
        shut[letter] = F(box["cost"]), F(prize), F(box["prizes"][prize])
    return shut, F(deal.position["opened"]["C"]) if deal.position else F(0)


def box_values(shut, held):
    values = {"stop": held}
    for letter, (cost, prize, p) in shut.items():
        rest = {other: box for other, box in shut.items() if other != letter}
        won, lost = (max(box_values(rest, hand).values()) for hand in (max(held, prize), held))
        values[letter] = p * won + (1 - p) * lost - cost
    return values


def indifferent_hand(deal):
    shut, _ = boxes_of(deal)
    [hand] = [hand for hand in range(60) if box_values(shut, hand)["A"] == hand]
    return hand


def best_treatment(deal, ahead=40):
    """The arm that is still worth a pull against a known rate between the two indices."""

    def worth(a, b, known):
        values = [max(known, (a + won) / (a + b + ahead)) * 10 for won in range(ahead + 1)]
        for pulls in reversed(range(ahead)):
            means = ((a + won) / (a + b + pulls) for won in range(pulls + 1))
            values = [
                max(known * 10, p + 0.9 * (p * values[won + 1] + (1 - p) * values[won]))
                for won, p in enumerate(means)
            ]
        return values[0] > known * 10

    low, high = 0.0, 1.0
    for _ in range(20):
        known = (low + high) / 2
        a, b = (worth(arm["wins"] + 1, arm["losses"] + 1, known) for arm in deal.board["arms"])
        if a != b:
            return "A" if a else "B"
        low, high = (known, high) if a else (low, known)
    return None


def best_project(deal):
    """Every plan takes some of the single payments, and then one steady one for ever."""
    [up, _], [down], [[once, _], [steady]] = (deal.board[key] for key in ("up", "down", "others"))
    pay, losses = {"Up": up, "Down": down, "B": once, "C": steady}, {}
    for plan in ("Up B C", "B Up C", "Up C", "B C", "B Down", "Down", "C"):
        *singles, last = plan.split()
        total = sum(pay[move] * F(9, 10) ** turn for turn, move in enumerate(singles))
        losses[plan] = -total - 10 * pay[last] * F(9, 10) ** len(singles)
    return only_lowest(losses).split()[0]


def coins_of(deal):
    return {coin: F(str(bias)) for coin, bias in zip("ABC", deal.board["biases"], strict=True)}


def best_coin(deal):
    coins = coins_of(deal)
    after_heads, after_tails = min(1 - q for q in coins.values()), min(coins.values())
    return only_lowest({c: -p * after_heads - (1 - p) * after_tails for c, p in coins.items()})


def lower_ball(figure):
    return lambda deal: min("AB", key=lambda ball: deal.game.facts(deal.state, ball)[figure])


BRUTE_FORCE = {
    "cost-over-chance": on_spots(lambda s: s.alone("A")),
    "sure-or-chance": on_spots(Spots.best),
    "two-legs": on_spots(lambda s: s.alone("A")),
    "hitting-time": on_spots(lambda s: s.alone("A")),
    "switching": on_spots(lambda s: s.moving(("A", "B"), 0)),
    "which-first": on_spots(Spots.best),
    "fair-prize": on_spots(lambda s: s.grade("A")),
    "lowest-grade": on_spots(Spots.best),
    "try-cost": on_spots(lambda s: s.attempt("A", "X")[0]),
    "try-chance": on_spots(lambda s: s.attempt("A", "X")[1]),
    "grade": on_spots(lambda s: s.grade("A")),
    "which-chip": on_spots(Spots.best),
    "least-prize": on_spots(lambda s: min(max(map(s.grade, road)) for road in ("APQ", "BXY"))),
    # A hole is too large for brute force, and its grades have tests of their own.
    "which-ball": lower_ball("grade"),
    "reservation-price": indifferent_hand,
    "which-box": lambda deal: only_lowest({a: -v for a, v in box_values(*boxes_of(deal)).items()}),
    "which-treatment": best_treatment,
    "which-project": best_project,
    "coin-move": best_coin,
}
