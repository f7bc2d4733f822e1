"""The coin game. In each round MAX picks a coin and flips it, then MIN does; MAX wins on an odd
number of heads. The score is 1 if MAX wins and 0 if not, so a value is MAX's chance of winning.

Expectiminimax values a choice by the maximum or minimum over its coins, and a flip by the mean over
its faces. Only the round and the parity of the heads matter, so the tree's equal nodes are one.

When MIN may not see MAX's flip, MAX only holds a coin, and both are flipped once MIN has chosen.
MIN's move is then priced on what MIN knew.
"""

import math
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from functools import cached_property
from itertools import product
from typing import Annotated, ClassVar, Literal, NamedTuple

from pydantic import Field

from gittins_engine.errors import InputError
from gittins_engine.games.board import Board, Traits
from gittins_engine.games.coin_working import Pick, coin_working
from gittins_engine.games.protocol import Action, Directions, Encoding, Json, Outcome, Side, Values
from gittins_engine.games.strategies import Strategy, lowest, perfect, random
from gittins_engine.games.wording import listed
from gittins_engine.games.working import Line

COINS = tuple("ABCD")
MAX_ROUNDS = 6
CLOSE = Fraction(1, 100_000)
"""Chances nearer than this are not written out side by side."""
HELD = "held"
"""The one outcome of picking a coin that is not flipped yet."""


class CoinState(NamedTuple):
    """All that the past leaves behind: whose turn it is, and whether the heads so far are odd."""

    round: int
    mover: Side | None
    odd: bool
    held: Action | None = None

    @property
    def node(self) -> str:
        """This state's name in the tree."""
        parts = self.round, self.mover or "end", "odd" if self.odd else "even", self.held
        return " ".join(str(part) for part in parts if part)


class CoinBoard(Board):
    traits = Traits(
        title="Coins", in_menu=True, summary="Flip bent coins against an opponent", for_two=True
    )

    game: Literal["coins"] = "coins"
    biases: Annotated[
        tuple[Annotated[float, Field(ge=0, le=1)], ...], Field(min_length=2, max_length=len(COINS))
    ]
    """Each coin's chance of heads."""
    rounds: Annotated[int, Field(ge=1, le=MAX_ROUNDS)] = 1
    min_sees_flip: bool = True

    def build(self) -> "CoinGame":
        return CoinGame(self)


class CoinGame:
    """An action is a coin's letter. An outcome is the faces shown, MAX's first: `H`, `TH`."""

    directions: ClassVar[Directions] = {"heads": None}
    figure_called: ClassVar[str] = "chance for MAX"

    def __init__(self, board: CoinBoard) -> None:
        self.board = board
        self.start = CoinState(round=1, mover=Side.MAX, odd=False)
        # Exact arithmetic, so that a tie is a tie.
        self._heads = {
            coin: Fraction(str(bias)) for coin, bias in zip(COINS, board.biases, strict=False)
        }
        self._value: dict[CoinState, Fraction] = {}
        self._expected: dict[CoinState, dict[Action, Fraction]] = {}
        self._expectiminimax(self.start)
        shown = (*CoinState._fields, "node")
        self._positions = {at: {name: getattr(at, name) for name in shown} for at in self._value}

    def mover(self, state: CoinState) -> Side | None:
        return state.mover

    def actions(self, state: CoinState) -> Sequence[Action]:
        return tuple(self._heads) if state.mover else ()

    def outcomes(self, state: CoinState, action: Action) -> Sequence[Outcome[CoinState]]:
        return [
            Outcome(faces, float(chance), 0.0, after)
            for faces, chance, after in self._flips(state, action)
        ]

    def stream(self, state: CoinState, action: Action) -> str:
        return f"{state.mover} {state.held or ''}{action}"

    def payoff(self, state: CoinState) -> float:
        return float(state.odd)

    def values(self, state: CoinState) -> Values:
        par, expected = self._value[state], self._expected[state]
        return Values(
            par=float(par),
            expected={coin: float(value) for coin, value in expected.items()},
            best=tuple(coin for coin, value in expected.items() if value == par),
        )

    def facts(self, state: CoinState, action: Action) -> Mapping[str, float]:
        return {"heads": float(self._heads[action])}

    def explain(self, state: CoinState, action: Action) -> str:
        par, expected, best = self._value[state], self._expected[state], self.values(state).best
        if action in best and len(best) > 1:
            [chance] = _percents(par)
            return f"{listed(best)} each put MAX’s chance at {chance}, so each is right."
        right = action if action in best else best[0]
        runner_up = sorted(expected, key=lambda coin: abs(expected[coin] - par))[len(best)]
        other = runner_up if action in best else action
        if self._only_holds(state):
            more, less = _percents(par, expected[other])
            if par - expected[other] < CLOSE:
                [more], less = _percents(par), "very slightly fewer"
            reply, other_reply = (self._reply(state, coin) for coin in (right, other))
            return (
                f"MIN’s best reply to {right} is {reply}, which leaves MAX {more} of the games; "
                f"{other_reply} in reply to {other} leaves {less}."
            )
        return self._explain_flip(state, right, other)

    def working(self, state: CoinState, action: Action, figure: str) -> Sequence[Line]:
        return self.shared_working(state, [action], figure)

    def shared_working(
        self, state: CoinState, actions: Sequence[Action], figure: str
    ) -> Sequence[Line]:
        if figure == "heads":
            chances = {coin: _percents(self._heads[coin])[0] for coin in actions}
            text = "Coin {} is made to show heads {} of the time."
            return [Line(text.format(*each), (), each[:1]) for each in chances.items()]
        later: dict[CoinState, Pick] = {}
        self._add_later_picks(state, actions, later)
        return coin_working(self._heads, list(later.values()), self._pick(state), actions)

    def spell(self, figure: float, digits: int) -> str:
        return f"{100 * figure:.{digits + 2}g}%"

    def strategies(self) -> Sequence[Strategy[CoinState]]:
        def greedy(state: CoinState, last: Action | None) -> Sequence[Action]:
            return lowest({coin: self._chance_behind(state, coin) for coin in self.actions(state)})

        about = "Picks the coin most likely to put it ahead right now."
        return perfect(self), Strategy("Greedy", about, greedy), random(self)

    def scene(self) -> Json:
        return {
            "coins": {coin: float(heads) for coin, heads in self._heads.items()},
            "rounds": self.board.rounds,
            "min_sees_flip": self.board.min_sees_flip,
            "tree": self._tree,
        }

    def overlays(self, state: CoinState) -> Json:
        """The value of every node of the tree, and the best coins at every choice."""
        value = {each.node: float(par) for each, par in self._value.items()}
        for each, expected in self._expected.items():
            if not self._only_holds(each):
                value |= {_flip_node(each, coin): float(mean) for coin, mean in expected.items()}
        best = {each.node: self.values(each).best for each in self._value if each.mover}
        return {"value": value, "best": best}

    def position(self, state: CoinState) -> Json:
        return self._positions[state]

    def encoding(self) -> Encoding[CoinState]:
        movers, held = (Side.MAX, Side.MIN, None), (None, *self._heads)
        return Encoding(
            tuple(self._heads),
            (self.board.rounds, len(movers), 2, len(held)),
            lambda at: (at.round - 1, movers.index(at.mover), at.odd, held.index(at.held)),
        )

    def restore(self, position: Json) -> CoinState:
        for state in self._value:
            if state.node == position.get("node"):
                return state
        raise InputError(f"A position names a node of this game's tree, as {self.start.node!r}.")

    def _expectiminimax(self, state: CoinState) -> Fraction:
        if state not in self._value:
            self._expected[state] = expected = {
                coin: Fraction(
                    sum(p * self._expectiminimax(after) for _, p, after in self._flips(state, coin))
                )
                for coin in self.actions(state)
            }
            choose = max if state.mover == Side.MAX else min
            self._value[state] = choose(expected.values(), default=Fraction(state.odd))
        return self._value[state]

    def _add_later_picks(
        self, state: CoinState, coins: Sequence[Action], picks: dict[CoinState, Pick]
    ) -> None:
        """Add every pick that the values of `coins` rest on, each after those that it rests on."""
        if self._only_holds(state):
            following = [state._replace(mover=Side.MIN, held=coin) for coin in coins]
        else:
            following = [self._after(state, heads) for heads in (0, 1)]
        for after in following:
            if after.mover and after in self._value and after not in picks:
                self._add_later_picks(after, self.actions(after), picks)
                picks[after] = self._pick(after)

    def _pick(self, state: CoinState) -> Pick:
        assert state.mover
        flips = () if self._only_holds(state) else (0, 1)
        after = tuple(self._value.get(self._after(state, heads)) for heads in flips)
        expected = self._expected[state]
        return Pick(state.node, state.round, state.mover, state.odd, state.held, expected, after)

    def _chance_behind(self, state: CoinState, coin: Action) -> float:
        """That the mover would lose, if the game ended with this flip."""
        odd = float(state.odd)
        for flipped in filter(None, (state.held, coin)):
            heads = float(self._heads[flipped])
            odd = odd * (1 - heads) + (1 - odd) * heads
        return 1 - odd if state.mover == Side.MAX else odd

    def _only_holds(self, state: CoinState) -> bool:
        return state.mover == Side.MAX and not self.board.min_sees_flip

    def _flips(self, state: CoinState, coin: Action) -> Iterator[tuple[str, Fraction, CoinState]]:
        """The faces that picking `coin` may show, each with its chance and where it leads."""
        if self._only_holds(state):
            yield HELD, Fraction(1), state._replace(mover=Side.MIN, held=coin)
            return
        biases = [self._heads[each] for each in (state.held, coin) if each]
        for faces in product("HT", repeat=len(biases)):
            pairs = zip(faces, biases, strict=True)
            chance = Fraction(math.prod(p if face == "H" else 1 - p for face, p in pairs))
            if float(chance) > 0:
                yield "".join(faces), chance, self._after(state, faces.count("H"))

    def _after(self, state: CoinState, heads: int) -> CoinState:
        odd = (state.odd + heads) % 2 == 1
        if state.mover == Side.MAX:
            return CoinState(state.round, Side.MIN, odd)
        if state.round == self.board.rounds:
            return CoinState(state.round, None, odd)
        return CoinState(state.round + 1, Side.MAX, odd)

    @cached_property
    def _tree(self) -> Json:
        """Each node's kind (max, min, chance or end) and its branches."""
        tree: dict[str, Json] = {}
        for state in self._value:
            place = {"round": state.round, "odd": state.odd}
            branches = []
            for coin in self.actions(state):
                flips = self.outcomes(state, coin)
                if self._only_holds(state):
                    branches.append({"name": coin, "to": flips[0].state.node})
                    continue
                branches.append({"name": coin, "to": _flip_node(state, coin)})
                faces = [
                    {"name": f.name, "chance": f.probability, "to": f.state.node} for f in flips
                ]
                tree[_flip_node(state, coin)] = {"kind": "chance", **place, "branches": faces}
            tree[state.node] = {"kind": state.mover or "end", **place, "branches": branches}
        return tree

    def _reply(self, state: CoinState, coin: Action) -> Action:
        return self.values(self.outcomes(state, coin)[0].state).best[0]

    def _explain_flip(self, state: CoinState, right: Action, other: Action) -> str:
        """A flip keeps the parity or changes it: the best coin most often does the better one."""
        kept, changed = (self._value[self._after(state, heads)] for heads in (0, 1))
        wants_change = (changed > kept) == (state.mover == Side.MAX)
        wanted, unwanted = (changed, kept) if wants_change else (kept, changed)
        results = ("different faces", "matching faces") if state.held else ("heads", "tails")
        good, bad = results if wants_change else results[::-1]
        # Each coin's value lies between the two, as far along as its chance of the wanted result.
        often, seldom = _percents(
            *((self._expected[state][c] - unwanted) / (wanted - unwanted) for c in (right, other))
        )
        mover = str(state.mover).upper()
        if {wanted, unwanted} == {0, 1}:
            aim = f"{mover} wins with {good}"
        elif abs(wanted - unwanted) < CLOSE:
            aim = f"{mover} does very slightly better with {good}"
        else:
            first, second = _percents(wanted, unwanted)
            aim = f"{mover} wants {good} (MAX’s chance is then {first}, and {second} after {bad})"
        beside = f" beside MAX’s {state.held}" if state.held else ""
        return f"{aim}: {right} gives {good}{beside} {often} of the time, and {other} {seldom}."


def _flip_node(state: CoinState, coin: Action) -> str:
    return f"{state.node} flips {coin}"


def _percents(*chances: Fraction) -> list[str]:
    """Different chances as percentages, with enough digits to show that they differ."""
    for digits in range(4, 17):
        texts = [f"{float(100 * chance):.{digits}g}%" for chance in chances]
        if len(set(texts)) == len(texts):
            break
    return texts
