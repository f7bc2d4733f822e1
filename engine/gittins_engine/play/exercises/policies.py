"""One round of policy iteration on two states: evaluate a policy, and then improve it."""

from collections.abc import Sequence
from fractions import Fraction
from functools import partial
from random import Random
from typing import Annotated, NamedTuple, Self

from pydantic import Field, model_validator

from gittins_engine.errors import InputError, quoted
from gittins_engine.games.arithmetic import FRACTIONS
from gittins_engine.games.board import Data, checked
from gittins_engine.games.wording import listed
from gittins_engine.games.working import Line
from gittins_engine.play.exercises.dealing import coin_flip
from gittins_engine.play.exercises.equations import Equation, solved
from gittins_engine.play.exercises.models import Chance, Name, Row, check_distinct, notation_for
from gittins_engine.play.exercises.topic import (
    ChoicePart,
    Deal,
    NumberPart,
    PartsExercise,
    Table,
    slips_from,
)
from gittins_engine.play.exercises.wording import dollars

STATES, ACTIONS = ("North", "South"), ("Cruise", "Wait")
say = FRACTIONS.number


class Option(Data):
    """An action, as it is in one state."""

    name: Name
    reward: Annotated[int, Field(ge=0, le=10_000)]
    chances: Row

    def worth(self, discount: Fraction, values: Sequence[Fraction]) -> Fraction:
        """Its reward, and then the discounted value of where it leads."""
        return self.reward + discount * sum(
            p * v for p, v in zip(self.chances, values, strict=True)
        )

    def worth_sum(self, discount: Fraction, values: Sequence[Fraction]) -> str:
        terms = (f"{say(p)} × {say(v)}" for p, v in zip(self.chances, values, strict=True))
        worth = self.worth(discount, values)
        total = notation_for([[worth]]).number(worth)
        return f"{self.reward} + {say(discount)} × ({' + '.join(terms)}) = {total}"


class State(Data):
    name: Name
    actions: Annotated[tuple[Option, ...], Field(min_length=2, max_length=3)]
    policy: Name
    """The action that the policy takes here."""

    @model_validator(mode="after")
    def _policy_is_an_action(self) -> Self:
        check_distinct(names := [action.name for action in self.actions], "actions")
        if self.policy not in names:
            raise ValueError(f"There is no action called {quoted(self.policy)}.")
        return self

    @property
    def taken(self) -> Option:
        return next(action for action in self.actions if action.name == self.policy)


class Model(Data):
    discount: Chance
    states: Annotated[tuple[State, ...], Field(min_length=2, max_length=2)]

    @model_validator(mode="after")
    def _can_be_evaluated(self) -> Self:
        check_distinct([state.name for state in self.states], "states")
        if not 0 < self.discount < 1:
            raise ValueError("The discount must be above 0 and below 1.")
        rows = [action.chances for state in self.states for action in state.actions]
        if any(len(row) != 2 or not all(row) for row in rows):
            raise ValueError("Each action must have a chance above 0 for each of the two states.")
        return self


def deal_round(random: Random) -> Deal:
    """The policy's values are chosen first. The tempting rule takes each state's higher reward."""
    misleading = coin_flip(random)
    while True:
        low = random.randint(20, 79)
        values = random.sample([low, low + random.choice((12, 16, 20, 24))], 2)
        north, south = map(partial(_deal_state, random, values), STATES, values)
        if north and south and (north.misleading or south.misleading) == misleading:
            model = {"discount": "1/2", "states": [north.written, south.written]}
            return Deal(model, misleading=misleading)


class DealtState(NamedTuple):
    written: dict[str, object]
    misleading: bool


def _deal_state(random: Random, values: Sequence[int], name: str, value: int) -> DealtState | None:
    """A state that has this value, or None if its rewards are not whole or its actions tie."""
    quarters = random.sample((1, 2, 3), 2)
    own, rival = ((k * values[0] + (4 - k) * values[1]) // 4 for k in quarters)
    # The action that leads to the better state always pays less.
    extra = random.randint(1, 7) * (1 if rival < own else -1)
    reward, odd = divmod(2 * value - own, 2)
    gain = 2 * extra + rival - own
    if odd or not gain or min(reward, reward + extra) < 1:
        return None
    names = random.sample(ACTIONS, 2)
    actions = [
        {"name": action, "reward": paid, "chances": [f"{k}/4", f"{4 - k}/4"]}
        for action, paid, k in zip(names, (reward, reward + extra), quarters, strict=True)
    ]
    actions.sort(key=lambda action: str(action["name"]))
    return DealtState({"name": name, "actions": actions, "policy": names[0]}, gain * extra < 0)


def one_round(written: object) -> PartsExercise:
    model = checked(Model, written)
    discount, states = model.discount, model.states
    one, other = states
    equations = [
        Equation(Fraction(state.taken.reward), [discount * p for p in state.taken.chances])
        for state in states
    ]
    x, y, working = solved(*equations)
    found = f"The policy is worth {dollars(x)} in {one.name} and {dollars(y)} in {other.name}."
    how = f"Solve x = {equations[0]} and y = {equations[1]} together. {found}"
    choices = [_improved(state, discount, (x, y)) for state in states]
    improved = listed(
        [f"{part.answer} in {s.name}" for s, (part, _) in zip(states, choices, strict=True)]
    )
    rows = tuple(
        (state.name, action.name, dollars(Fraction(action.reward)), *map(say, action.chances))
        for state in states
        for action in state.actions
    )
    header = ("State", "Action", "Reward", f"To {one.name}", f"To {other.name}")
    return PartsExercise(
        prompt=f"A policy takes {one.policy} in {one.name} and {other.policy} in {other.name}. The "
        f"discount is {say(discount)}, and the first reward counts in full. Find the policy’s "
        "value in each state: its average total of discounted rewards. Then improve it once. "
        "Which action does each state now take?",
        tables=(Table("Each action’s reward, and the chances of the next state", header, rows),),
        reason=f"{found} With those values, the best actions are {improved}.",
        parts=(
            _value_part(one, discount, x, y, how),
            _value_part(other, discount, y, x, how),
            *(part for part, _ in choices),
        ),
        solution=(
            Line(
                f"Let x be the policy’s value in {one.name}, and y in {other.name}. Each is the "
                f"reward, plus {say(discount)} of the average value of the next state."
            ),
            Line(f"So x = {equations[0]}, and y = {equations[1]}."),
            *map(Line, working),
            Line("To improve the policy, try each action once, with those values afterwards."),
            *(line for _, line in choices),
            Line(f"So the improved policy takes {improved}."),
        ),
    )


def _value_part(
    state: State, discount: Fraction, value: Fraction, others: Fraction, how: str
) -> NumberPart:
    reward = Fraction(state.taken.reward)
    errors = [
        (reward, "That is only the first reward."),
        (reward / (1 - discount), f"That would be right if it never left {state.name}."),
        (discount * value, "That discounts the first reward too."),
        (others, "That is the other state’s value."),
    ]
    slips = slips_from(value, *((slip, f"{why} {how}") for slip, why in errors))
    return NumberPart(label=f"Value in {state.name}", answer=value, slips=slips)


def _improved(
    state: State, discount: Fraction, values: Sequence[Fraction]
) -> tuple[ChoicePart, Line]:
    best, *rest = sorted(state.actions, key=lambda action: -action.worth(discount, values))
    if best.worth(discount, values) == rest[0].worth(discount, values):
        raise InputError(f"Two actions tie in {quoted(state.name)}, so no one is the answer.")
    sums = listed([f"{a.name} gives {a.worth_sum(discount, values)}" for a in state.actions])
    compared = f"In {state.name}, {sums}. So take {best.name}."
    tempted = " pays more now, but where it leads counts too. "
    slips = {a.name: (a.name + tempted) * (a.reward > best.reward) + compared for a in rest}
    options = tuple(action.name for action in state.actions)
    label = f"New action in {state.name}"
    return ChoicePart(label=label, options=options, answer=best.name, slips=slips), Line(compared)
