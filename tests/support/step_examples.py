"""An example of every kind of step, for the tests that go through them all."""

from support.classroom import WINKLER, step

EXAMPLES = [
    step("vote", **WINKLER, revote=True),
    step("vote", **WINKLER, by="hitting_time"),
    step("estimate", **WINKLER, figure="grade", action="A"),
    step("quiz", board="two-steps", count=2),
    step("crowd", **WINKLER),
    step("play", **WINKLER, matches=1),
    step("explain", **WINKLER, overlay="grade"),
    step("exhibit", path="why/teaser", settings={"part": "argument"}),
    step("leaderboard", luck=True),
]

OTHER_ANSWERS = {}
"""By kind, for one whose answer is written in the step: the fields that give it a different one."""
