"""The socket events of a match. docs/reference/protocol.md describes them for writers of bots."""

from collections.abc import Callable
from typing import Annotated, Any

from pydantic import Field, StrictInt
from sqlalchemy.exc import IntegrityError

from gittins_engine.errors import InputError
from gittins_engine.games.board import Data
from gittins_engine.games.catalogue import first_board_name, parse_board
from gittins_engine.games.protocol import Action, Game, Json, S, Side
from gittins_engine.play.match import IllegalMoveError, Match, Opponent
from gittins_engine.play.view import CoachMode, advice, shows_verdicts
from gittins_engine.play.working import worked_solution
from gittins_playground.core.effort import budgeted
from gittins_playground.core.fields import Word
from gittins_playground.core.refusals import RefusalError
from gittins_playground.matches.boards import Boards, SolvedBoard
from gittins_playground.matches.live import LiveMatch, secret_seed
from gittins_playground.matches.store import Matches
from gittins_playground.web.sockets import Client, Sockets


class StartRequest(Data):
    game: Word | None = None
    board: Word | dict[str, Any] | None = None
    like: Word | None = None
    coach: CoachMode = CoachMode.AFTER
    seed: Annotated[StrictInt, Field(ge=-(2**64), le=2**64)] | Word | None = None
    position: dict[str, Any] | None = None
    side: Side | None = None
    opponent: Opponent | None = None


class MatchRequest(Data):
    match: Word


class TurnRequest(MatchRequest):
    turn: StrictInt


class MoveRequest(TurnRequest):
    action: Word


class CoachRequest(MatchRequest):
    mode: CoachMode


class HintRequest(MatchRequest):
    overlays: bool = False


class LadderRequest(Data):
    game: Word


class MatchEvents:
    def __init__(self, sockets: Sockets, matches: Matches) -> None:
        self._sockets = sockets
        self._matches = matches

    def start(self, client: Client, request: StartRequest) -> Json:
        side, opponent = request.side, request.opponent
        if request.like is None:
            solved, name = find_board(self._matches.boards, request.game, request.board)
        else:
            with self._matches.open(request.like) as model:
                solved, name = model.solved, model.board_name
                side, opponent = side or model.match.side, opponent or model.match.opponent
        game = solved.coach.game
        start = game.start if request.position is None else game.restore(request.position)
        seed = secret_seed() if request.seed is None else str(request.seed)
        rival = opponent or Opponent.PERFECT
        match = solved.work(lambda: Match(solved.coach, seed, start, side, rival))
        practice = request.seed is not None or start != game.start
        live = self._matches.start(client.player, solved, name, match, request.coach, practice)
        return self._follow(client, live)

    def resume(self, client: Client, request: MatchRequest) -> Json:
        with self._matches.open(request.match, fresh=True, viewer=client.player) as live:
            return self._follow(client, live)

    def move(self, client: Client, request: MoveRequest) -> Json:
        def play(live: LiveMatch) -> None:
            live.solved.work(lambda: live.match.play(request.action))

        return self._take_turn(client, request, play)

    def autoplay(self, client: Client, request: TurnRequest) -> Json:
        def play_best(live: LiveMatch) -> None:
            self._allow_help(live)
            live.solved.work(live.match.play_best)

        return self._take_turn(client, request, play_best)

    def coach(self, client: Client, request: CoachRequest) -> Json:
        with self._matches.open(request.match, fresh=True, viewer=client.player) as live:
            _check_player(client, live)
            if live.seat:
                raise RefusalError("held", "In a room, the instructor sets the coach.")
            self._matches.set_coach(live, request.mode)
            return self._publish(client, live, since=0)

    def hint(self, client: Client, request: HintRequest) -> Json:
        with self._matches.open(request.match, fresh=True, viewer=client.player) as live:
            match = live.match
            if live.seat or not match.over:
                _check_player(client, live)
                self._allow_help(live)
            shown = live.view(since=match.turn)
            if request.overlays:
                return {
                    "view": shown,
                    "overlays": live.solved.work(lambda: match.game.overlays(match.state)),
                }
            return {"view": shown if match.over else shown | {"advice": advice(match)}}

    def working(self, client: Client, request: TurnRequest) -> Json:
        """Of a move whose verdict may be seen or, as a hint, of the move to come."""
        with self._matches.open(request.match, fresh=True, viewer=client.player) as live:
            match, turn = live.match, request.turn
            if not 0 <= turn <= match.turn - match.over:
                raise InputError(f"This match has no turn {turn}. It is at turn {match.turn}.")
            if not shows_verdicts(match, live.coach):
                raise RefusalError("held", "The coach is silent until the end of this match.")
            if live.holds_working:
                raise RefusalError("held", "In a room, the working waits for the end of the match.")
            move = match.moves[turn] if turn < match.turn else None
            if move:
                return working_reply(match.game, move.state, move.action)
            if live.coach == CoachMode.BEFORE:
                return working_reply(match.game, match.state, None)
            _check_player(client, live)
            # It comes first, so that a working that is refused does not cost the match its star.
            reply = working_reply(match.game, match.state, None)
            self._allow_help(live)
            return reply

    def ladder(self, client: Client, request: LadderRequest) -> Json:
        return {"ladder": self._matches.ladder(client.player, request.game)}

    def _take_turn(
        self, client: Client, request: TurnRequest, play: Callable[[LiveMatch], None]
    ) -> Json:
        # If the cached match disagrees with the request, the database has the last word.
        for fresh in (False, True):
            with self._matches.open(request.match, fresh, client.player) as live:
                _check_player(client, live)
                if request.turn != live.match.turn:
                    continue
                try:
                    play(live)
                    self._matches.save_moves(live, since=request.turn)
                except IllegalMoveError as error:
                    raise RefusalError("illegal", str(error), view=live.view(0)) from None
                except IntegrityError:
                    continue
                return self._publish(client, live, since=request.turn)
        with self._matches.open(request.match, viewer=client.player) as live:
            message = (
                f"That was for turn {request.turn}, but the match is at turn {live.match.turn}."
            )
            raise RefusalError("stale", message, view=live.view(since=0))

    def _allow_help(self, live: LiveMatch) -> None:
        if live.seat and live.coach != CoachMode.BEFORE:
            raise RefusalError("held", "The instructor has turned hints off for this match.")
        if live.coach == CoachMode.END and not live.match.over:
            raise RefusalError("held", "The coach is silent until the end of this match.")
        self._matches.mark_practice(live)

    def _follow(self, client: Client, live: LiveMatch) -> Json:
        self._sockets.follow(client, f"match:{live.id}")
        return {"view": live.whole_view(client.player)}

    def _publish(self, client: Client, live: LiveMatch, since: int) -> Json:
        shown = live.view(since)
        self._sockets.push(f"match:{live.id}", "view", shown, skip=client)
        return {"view": shown}


def find_board(
    boards: Boards, game: str | None, board: str | dict[str, Any] | None
) -> tuple[SolvedBoard, str | None]:
    """The board that a request gives or names, by default the game's first, and its name."""
    if isinstance(board, dict):
        return boards.solved(budgeted(lambda: parse_board({"game": game} | board))), None
    if game is None:
        raise InputError("Name the game to start, such as 'chips'.")
    name = board or first_board_name(game)
    return boards.named(game, name), name


def working_reply(game: Game[S], state: S, action: Action | None) -> Json:
    lines = budgeted(lambda: worked_solution(game, state, action))
    return {"lines": [line._asdict() for line in lines]}


def _check_player(client: Client, live: LiveMatch) -> None:
    if client.player != live.player:
        raise RefusalError("forbidden", "This is someone else's match: you can only watch it.")


def register(sockets: Sockets, matches: Matches) -> None:
    events, on = MatchEvents(sockets, matches), sockets.on
    on("start", StartRequest, events.start)
    on("resume", MatchRequest, events.resume)
    on("move", MoveRequest, events.move)
    on("autoplay", TurnRequest, events.autoplay)
    on("coach", CoachRequest, events.coach)
    on("hint", HintRequest, events.hint)
    on("working", TurnRequest, events.working)
    on("ladder", LadderRequest, events.ladder)
