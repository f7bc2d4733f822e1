"""Par beside a model checker on the joint state space, and beside solving the board."""

import tempfile
from pathlib import Path

import networkx as nx
import numpy as np
import stormpy
from harness import Row, best_time, close
from stormpy.environments import EquationSolverType, MinMaxMethod

import gittins_engine as ge

# Storm's three fastest settings here. Its others take twice as long or more, or (plain value
# iteration at its default precision) stop at an answer wrong in the fourth digit.
STORM_SETTINGS = {
    "policy iteration, gmm++": (MinMaxMethod.POLICY_ITERATION, EquationSolverType.GMMXX),
    "policy iteration": (MinMaxMethod.POLICY_ITERATION, EquationSolverType.TOPOLOGICAL),
    "optimistic iteration": (MinMaxMethod.OPTIMISTIC_VALUE_ITERATION, EquationSolverType.NATIVE),
}


def storm_model(length, starts):
    """The joint chain of chips on a path with its target at 0, and the question to ask of it."""
    modules = [
        f"""module chip{i}
            x{i} : [0..{length - 1}] init {start};
            [] !over & x{i} < {length - 1} -> 0.5 : (x{i}' = x{i} - 1) + 0.5 : (x{i}' = x{i} + 1);
            [] !over & x{i} = {length - 1} -> (x{i}' = x{i} - 1);
        endmodule"""
        for i, start in enumerate(starts)
    ]
    over = " | ".join(f"x{i} = 0" for i in range(len(starts)))
    ending = f'formula over = {over}; label "over" = over; rewards !over : 1; endrewards'
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "chips.nm")
        path.write_text("\n".join(["mdp", *modules, ending]))
        program = stormpy.io.parse_prism_program(str(path))
    questions = stormpy.logic.parse_properties('Rmin=? [F "over"]', program)
    return stormpy.build_model(program, questions), questions[0]


def against_storm(length=30, starts=(15, 20, 25)):
    """Our time runs from the graph; Storm's leaves out building its model."""
    graph = nx.path_graph(length)

    def our_par():
        chain = ge.Chain.from_graph(graph, [0])
        return ge.advise([(chain, start) for start in starts]).par

    def their_par(method, equations):
        environment = stormpy.Environment()
        environment.solver().min_max().method = method
        environment.solver().set_linear_equation_solver_type(equations)
        result = stormpy.model_checking(
            model, question, only_initial_states=True, environment=environment
        )
        return result.get_value(model.initial_states[0])

    model, question = storm_model(length, starts)
    ours, our_time = best_time(our_par)
    correct = {}
    for name, setting in STORM_SETTINGS.items():
        theirs, their_time = best_time(lambda setting=setting: their_par(*setting))
        if close(ours, theirs, 1e-6):
            correct[name] = their_time
    assert correct, "Par does not agree with Storm."
    name = min(correct, key=correct.get)
    work = f"Par, {len(starts)} chips on a {length}-vertex path"
    return Row(work, f"stormpy, {name}", our_time, correct[name], target=100)


def on_a_solved_board(name, build):
    """Eight chips on states not seen before, then on the same states again, as in live play."""

    def solved():
        chain = build()
        ge.solve(chain)
        return [(chain, state) for state in chain.states[125::250]]

    _, solving = best_time(ge.solve, setup=build)
    advice, first = best_time(ge.advise, setup=solved)
    chips = solved()
    _, again = best_time(lambda: ge.advise(chips))
    # Bellman's equation: a move costs its step plus the average par of the positions it leads to.
    (chain, state), *others = chips
    following = sum(p * ge.advise([(chain, to), *others]).par for to, p in chain.steps(state))
    assert close(advice.moves[0].expected, chain.cost(state) + following)
    yield Row(f"Par and advice, 8 chips, {name}", "solving that board", first, solving, target=10)
    yield Row("  the same, states seen before", "solving that board", again, solving)


def rows():
    yield against_storm()
    grid = nx.grid_2d_graph(40, 50)
    yield from on_a_solved_board("40 x 50 grid", lambda: ge.Chain.from_graph(grid, [(20, 20)]))
    weights = np.random.default_rng(1).random((2000, 2000))
    P = weights / weights.sum(axis=1, keepdims=True)
    yield from on_a_solved_board("dense, n = 2,000", lambda: ge.Chain.from_matrix(P, [0]))
