"""The request that the proof's chapters share: a board of the chip game, by name or by id."""

from typing import TYPE_CHECKING, Self

from gittins_engine.games.catalogue import built_in_boards, built_in_trees
from gittins_engine.games.chip_board import ChipBoard
from gittins_engine.games.chips import ChipGame
from gittins_playground.core.fields import Name
from gittins_playground.matches.job_requests import SolvedBoardRequest, build_board, parsed_board

if TYPE_CHECKING:
    from gittins_playground.matches.boards import SolvedBoard
    from gittins_playground.matches.store import Matches


class ChapterRequest(SolvedBoardRequest):
    board: Name

    def prepared(self, matches: "Matches") -> Self:
        built_in = self.board in built_in_trees() or self.board in built_in_boards("chips")
        return self.carrying(self.solved(matches), built_in)

    def solved(self, matches: "Matches") -> "SolvedBoard":
        tree = built_in_trees().get(self.board)
        if tree:
            return matches.boards.built_in(("tree", self.board), lambda: tree)
        return matches.boards.named("chips", self.board)

    def chip_board(self) -> ChipBoard:
        board = parsed_board(self._content)
        assert isinstance(board, ChipBoard)
        return board

    def chip_game(self) -> ChipGame:
        game = build_board(self._content)
        assert isinstance(game, ChipGame)
        return game
