"""What the jobs of the proof's chapters share: a board of the chip game, by name or by id."""

from functools import lru_cache
from typing import TYPE_CHECKING, Self

from pydantic import PrivateAttr

from gittins_engine.errors import InputError
from gittins_engine.games.board import Board
from gittins_engine.games.catalogue import built_in_trees
from gittins_engine.games.chip_board import ChipBoard
from gittins_engine.games.chips import ChipGame
from gittins_playground.jobs.authoring import BOARDS_REMEMBERED, JobRequest, Name

if TYPE_CHECKING:
    from gittins_playground.services import Services
    from gittins_playground.sockets import Client


class ChapterRequest(JobRequest):
    board: Name
    _found: Board | None = PrivateAttr(None)

    def prepared(self, services: "Services", client: "Client") -> Self:
        ready, tree = self.model_copy(), built_in_trees().get(self.board)
        ready._found = tree or services.boards.named("chips", self.board).board
        return ready

    def chip_board(self) -> ChipBoard:
        if not isinstance(self._found, ChipBoard):
            raise InputError(f"{self.board!r} is not a board of the chip game.")
        return self._found

    def chip_game(self) -> ChipGame:
        return _build(self.chip_board())


_build = lru_cache(BOARDS_REMEMBERED)(ChipBoard.build)
