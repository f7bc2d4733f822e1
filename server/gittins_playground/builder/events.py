"""The socket events of the editor. docs/reference/protocol.md describes them."""

from typing import Annotated, Any

from pydantic import Field

from gittins_engine.chains.files.numerals import MAX_LENGTH, parse_number
from gittins_engine.errors import InputError, quoted
from gittins_engine.games.board import Data
from gittins_engine.games.catalogue import built_in_boards, first_board_name, parse_board
from gittins_engine.games.chip_board import MAX_AMOUNT, as_amount
from gittins_engine.games.protocol import Json
from gittins_playground.core.allowance import Allowance
from gittins_playground.core.effort import budgeted
from gittins_playground.core.fields import Name
from gittins_playground.core.refusals import RefusalError
from gittins_playground.services import Services
from gittins_playground.web.sockets import Client


class OpenRequest(Data):
    game: Name = "chips"
    board: Name | None = None
    match: Name | None = None


class SaveRequest(Data):
    board: dict[str, Any]


class AmountRequest(Data):
    text: Annotated[str, Field(max_length=MAX_LENGTH)]
    zero: bool = False
    """Whether it may be zero or blank."""


def read_amount(_client: Client, typed: AmountRequest) -> Json:
    """A number that someone typed, read as it would be in a file."""
    number = parse_number(typed.text if typed.text.strip() or not typed.zero else "0")
    if number < 0 or number > MAX_AMOUNT or not (number or typed.zero):
        least = "0 or more" if typed.zero else "above 0"
        raise InputError(f"{quoted(typed.text)} must be {least}, and at most {MAX_AMOUNT:.0e}.")
    typed_as_fraction = "/" in typed.text and 1 < number.denominator < 10**6
    return {"amount": str(number) if typed_as_fraction else as_amount(float(number))}


def register(services: Services) -> None:
    # Saved boards are kept for good, and new players are free, so there is a limit in all too.
    by_player, in_all = Allowance(burst=60, a_minute=20), Allowance(burst=2_000, a_minute=300)

    def open_board(_client: Client, request: OpenRequest) -> Json:
        if request.match:
            with services.matches.open(request.match) as live:
                board = live.solved.board
                keeps_words = not live.seat and live.board_name not in built_in_boards(board.game)
        else:
            name = request.board or first_board_name(request.game)
            built_in = built_in_boards(request.game).get(name)
            board = built_in or services.boards.named(request.game, name).board
            keeps_words = not built_in
        if not keeps_words:
            # Its lesson would not hold once it is changed, and may give a room's match away.
            board = board.but(intro="", teaches="")
        return {"board": budgeted(board.as_file)}

    def save_board(client: Client, request: SaveRequest) -> Json:
        if not (by_player.spend(client.player) and in_all.spend(None)):
            raise RefusalError("busy", "Too many boards are being saved. Try again in a minute.")
        board = budgeted(lambda: parse_board(request.board))
        return {"id": services.boards.save(board), "game": board.game}

    services.sockets.on("open_board", OpenRequest, open_board)
    services.sockets.on("save_board", SaveRequest, save_board)
    services.sockets.on("amount", AmountRequest, read_amount)
