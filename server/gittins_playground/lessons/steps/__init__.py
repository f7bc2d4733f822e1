"""The kinds of step. Each is a module here, and `static/lessons/steps/<kind>.js`."""

from typing import TypeAlias, get_args

from gittins_playground.lessons.steps.base import Step
from gittins_playground.lessons.steps.bet import Bet
from gittins_playground.lessons.steps.crowd import Crowd
from gittins_playground.lessons.steps.estimate import Estimate
from gittins_playground.lessons.steps.exercise import Exercise
from gittins_playground.lessons.steps.exhibit import ExhibitStep
from gittins_playground.lessons.steps.explain import Explain
from gittins_playground.lessons.steps.farewell import Farewell
from gittins_playground.lessons.steps.leaderboard import Leaderboard
from gittins_playground.lessons.steps.picture import Picture
from gittins_playground.lessons.steps.play import Play
from gittins_playground.lessons.steps.prize import Prize
from gittins_playground.lessons.steps.quiz import Quiz
from gittins_playground.lessons.steps.trials import Trials
from gittins_playground.lessons.steps.vote import Vote
from gittins_playground.lessons.steps.welcome import Welcome
from gittins_playground.lessons.steps.working import Working

WrittenStep: TypeAlias = (
    Vote
    | Estimate
    | Quiz
    | Bet
    | Exercise
    | Crowd
    | Play
    | Explain
    | Picture
    | Working
    | Trials
    | Prize
    | ExhibitStep
    | Leaderboard
)  # fmt: skip
"""The kinds that a lesson may have, in the order that the editor offers them."""

AnyStep: TypeAlias = WrittenStep | Welcome | Farewell
"""With the two that planning puts around every lesson."""


def _by_name(kinds: object) -> dict[str, type[Step]]:
    return {get_args(kind.model_fields["kind"].annotation)[0]: kind for kind in get_args(kinds)}


WRITTEN_KINDS = _by_name(WrittenStep)
KINDS = _by_name(AnyStep)

WRITTEN_FIELDS = {
    name: list(kind.model_fields) if name in WRITTEN_KINDS else [] for name, kind in KINDS.items()
}
"""What `templates/lessons/kinds.html` tells a page: each kind, and its editable fields."""
