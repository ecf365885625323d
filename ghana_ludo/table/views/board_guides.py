"""What the board shows of moves: each piece's number, a kick's route, and the last move's trail."""

from collections.abc import Iterable
from typing import Final, Literal

from ghana_ludo.engine import Colour, Move, Position
from ghana_ludo.engine.board import DISTANCE, FACES, HOME, PARTNER, SQUARE_NAMES, YARD
from ghana_ludo.engine.geometry import Point, centre_of, yard_sockets
from ghana_ludo.engine.moves import kick_of
from ghana_ludo.engine.position import Pieces, parse_colour
from ghana_ludo.engine.routes import walk_named
from ghana_ludo.protocol.cues import Moment
from ghana_ludo.protocol.views import Choice, Trail
from ghana_ludo.table.model import Table
from ghana_ludo.table.views.piece_layout import SOCKETS, Sockets, indexes_on, place_of
from ghana_ludo.table.views.status_line import KICK_NAMES, names

#: No roll alone wins this many squares, so a move that does was a short cut.
SHORT_CUT: Final = max(FACES) + 1


def board_choices(
    position: Position, moves: tuple[Move, ...], sockets: Sockets = SOCKETS
) -> list[Choice]:
    """The moves without their words, by their pieces' numbers: 1 is the piece nearest home."""
    if not moves:
        return []
    colour = position.owner(moves[0])
    origins = sorted({move.origin for move in moves}, key=lambda it: (DISTANCE[colour][it], it))
    return [
        Choice(
            str(move),
            colour,
            number,
            SQUARE_NAMES[origin],
            SQUARE_NAMES[move.end],
            "" if move.across is None else SQUARE_NAMES[move.landing],
            kick_of(move),
            _route(_corners(way(move, colour, place_of(origin, colour, position.pieces, sockets)))),
        )
        for number, origin in enumerate(origins, start=1)
        for move in moves
        if move.origin == origin
    ]


def way(move: Move, colour: Colour, start: Point) -> list[Point]:
    """From where the piece stands, through the middle of each square that it touches."""
    squares = move.path if move.across is None else (*move.path, move.across)
    return [start, *(centre_of(square, colour) for square in squares)]


def trail(table: Table) -> Trail | None:
    """Of the last move, while its piece is still there."""
    event = next((it for it in reversed(table.recent.events) if it.kind == "moved"), None)
    if event is None or table.game is None:
        return None
    pieces = table.game.position.pieces
    for colour in (event.colour, PARTNER[event.colour])[: 1 + table.rules.partners]:
        move = walk_named(event.detail, colour)
        if move and (arrived := indexes_on(move.end, colour, pieces)):
            ground = DISTANCE[colour][move.origin] - DISTANCE[colour][move.end]
            caption = ""
            if event.kick and ground >= SHORT_CUT:
                kick = f"{names(table, event.colour)}’s {KICK_NAMES[event.kick]}"
                caption = f"Short cut! {kick} won {ground} squares."
            return Trail(
                colour,
                _route(way(move, colour, _left_from(move, colour, pieces))),
                arrived[0],
                _victims(event.kicked, pieces),
                caption,
                event.kick or quiet_moment(move, bool(event.spared), len(arrived) > 1),
            )
    return None


def quiet_moment(move: Move, spares: bool, joins: bool) -> Moment | Literal[""]:
    """Of a move that kicks nobody. It `joins` if it ends beside another piece of its colour."""
    if move.end == HOME:
        return "home"
    return "spare" if spares else "block" if joins else "out" if move.origin == YARD else ""


def _left_from(move: Move, colour: Colour, pieces: Pieces) -> Point:
    if move.origin != YARD:
        return centre_of(move.origin, colour)
    return yard_sockets(colour)[-1 - min(3, len(indexes_on(YARD, colour, pieces)))]


def _victims(letters: str, pieces: Pieces) -> list[int]:
    return [
        index
        for letter in dict.fromkeys(letters)
        for index in indexes_on(YARD, parse_colour(letter), pieces)[: letters.count(letter)]
    ]


def _corners(points: list[Point]) -> list[Point]:
    """Less those in the middle of a straight line."""
    bends = [
        at
        for before, at, after in zip(points, points[1:], points[2:], strict=False)
        if (at[0] - before[0], at[1] - before[1]) != (after[0] - at[0], after[1] - at[1])
    ]
    return [points[0], *bends, points[-1]]


def _route(points: Iterable[Point]) -> str:
    return " ".join([f"{x - 0.5:.3g},{y - 0.5:.3g}" for x, y in points])
