"""The manual's pages in reading order, and which part explains each page of the site."""

from collections.abc import Mapping
from fnmatch import fnmatchcase
from typing import NamedTuple


class Entry(NamedTuple):
    name: str
    """The file's path in docs/, without ".md"."""
    summary: str
    explains: Mapping[str, str] = {}
    """From a pattern of the site's addresses to a heading's anchor, or to "" for the top."""


GROUPS = {
    "For learners": [
        Entry("guides/course", "From nothing to the theorem, on your own.", {"/learn*": ""}),
        Entry(
            "guides/playing",
            "The chip game, the coach and the review.",
            {
                "/": "",
                "/play/*": "",
                "/match/*": "the-review",
                "/b/*/simulate": "racing-strategies",
            },
        ),
        Entry("guides/golf", "Which of two balls to hit.", {"/play/golf": ""}),
        Entry("guides/boxes", "Which box to open, and when to stop.", {"/play/boxes": ""}),
        Entry("guides/coins", "Bent coins, and an opponent.", {"/play/coins": ""}),
        Entry("guides/puzzles", "Positions that fool a rule of thumb.", {"/puzzles*": ""}),
        Entry(
            "guides/why",
            "The proof in games, and how far the idea goes.",
            {
                "/why": "",
                "/why/tour": "5-the-whirling-tour",
                "/why/price": "1-the-price-of-a-spot",
                "/play/reward": "1-the-price-of-a-spot",
                "/play/restarts": "1-the-price-of-a-spot",
                "/why/grades": "2-computing-grades",
                "/why/teaser": "3-teaser-grand-teaser-rich-uncle",
                "/play/*teaser": "3-teaser-grand-teaser-rich-uncle",
                "/play/uncle": "3-teaser-grand-teaser-rich-uncle",
                "/why/atlas": "4-the-atlas-of-grades",
                "/why/bandits": "6-bandits",
                "/play/arms": "known-arms",
                "/play/bernoulli": "unknown-arms",
                "/why/projects": "7-where-it-breaks",
                "/play/projects": "playing-projects",
            },
        ),
        Entry("guides/mathematics", "How grades, par and mistakes are computed."),
        Entry(
            "guides/labs",
            "Markov chains, policy iteration and annealing.",
            {
                "/labs": "",
                "/labs/markov": "markov-chains",
                "/labs/policy": "policy-iteration",
                "/labs/annealing": "simulated-annealing",
            },
        ),
        Entry("guides/boards", "Draw, import and share a board.", {"/build": ""}),
        Entry("guides/devices", "Carry your progress to another device.", {"/devices*": ""}),
        Entry("guides/drafts", "Drafts, undo, and keeping something for good."),
    ],
    "For teachers": [
        Entry(
            "guides/teaching",
            "Take a class through a lesson, on their phones.",
            {
                "/teach": "",
                "/teach/*": "running-the-room",
                "/teach/editor": "writing-your-own-lesson",
                "/join*": "joining-a-room",
                "/join/check": "campus-wi-fi",
            },
        ),
        Entry(
            "guides/marks",
            "How students are ranked, and what you can download.",
            {"/teach/*/report": "the-report"},
        ),
        Entry(
            "guides/assignments",
            "Set work for marks, on each student's own numbers.",
            {"/teach/assignments*": "", "/assignments/*": "for-students"},
        ),
        Entry("guides/gradebook", "Put marks into Canvas, Moodle or Blackboard."),
        Entry(
            "guides/worksheets",
            "Print a worksheet or an exam, with its key.",
            {"/teach/worksheets*": ""},
        ),
        Entry("guides/presenting", "A demonstration with only a clicker.", {"/present/*": ""}),
        Entry("reference/lessons", "Every field of a lesson, and every column of marks."),
        Entry("reference/exercises", "The topics that a lesson can set."),
        Entry("reference/addresses", "Link straight to a board, a position or a setting."),
        Entry("guides/hosting", "Run a server that a whole campus can reach."),
    ],
    "For programmers": [
        Entry("reference/library", "Grades and par from Python."),
        Entry("reference/indices", "Gittins indices of Markov, Bernoulli and normal arms."),
        Entry("reference/restless", "Whittle indices, and the test of indexability."),
        Entry("reference/agents", "A strategy's exact cost, and the games in Gymnasium."),
        Entry("reference/notebooks", "Tables, drawings and three worked notebooks."),
        Entry("reference/simulation", "Race strategies, your own among them."),
        Entry("reference/markov-chains", "Where a chain goes, and how long it takes."),
        Entry("reference/policy-iteration", "Solve decision models and games."),
        Entry("reference/annealing", "Search for the state of lowest energy."),
        Entry("reference/command-line", "The solvers, from a terminal."),
        Entry("reference/files", "The spreadsheets and graphs that can be read."),
        Entry("reference/boards", "Each game's board, as JSON."),
        Entry("reference/protocol", "The server's events, and a bot that plays."),
        Entry("reference/assignments", "The events of assignments, and how work is marked."),
        Entry("reference/jobs", "Longer work, and how to ask for it."),
        Entry("reference/limits", "How large anything may be."),
        Entry("performance", "What was measured, and how."),
        Entry("architecture", "Where things are, and how to add to them."),
        Entry("contributing", "The commands and the tests."),
    ],
}
ENTRIES = [entry for group in GROUPS.values() for entry in group]


def part_explaining(path: str) -> tuple[str, str] | None:
    """The page and anchor for an address on the site. The longest pattern that fits decides."""
    fitting = {
        pattern: (entry.name, anchor)
        for entry in ENTRIES
        for pattern, anchor in entry.explains.items()
        if fnmatchcase(path, pattern)
    }
    return fitting[max(fitting, key=len)] if fitting else None
