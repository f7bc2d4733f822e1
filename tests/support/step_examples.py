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
    step("bet", **WINKLER, options=["Near", "Far"], replies=["Yes", "No"], right=1),
    step("exercise", topic="fair-prize", seed=3),
    step("exercise", topic="which-first"),
    step("picture", **WINKLER, overlay="grade", places=["2", "3"]),
    step("working", **WINKLER, figure="grade", action="B"),
    step("trials", **WINKLER, ways={"Only B": "B", "Best": "gittins"}),
    step("prize", **WINKLER),
    step("exhibit", path="why/teaser", settings={"part": "argument"}),
    step("leaderboard", luck=True),
]

OTHER_ANSWERS = {"bet": {"right": 2, "replies": ("No", "Yes")}}
"""By kind, for one whose answer is written in the step: the fields that give it a different one."""
