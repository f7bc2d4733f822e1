"""Questions small enough for pencil and paper, on new numbers for each seed."""

from gittins_engine.play.exercises.topic import Topic

TOPICS: dict[str, Topic] = {}
