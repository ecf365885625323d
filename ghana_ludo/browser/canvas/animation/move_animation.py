"""A move as keyframes: a hop for each square, a crossing, and each victim's flight.

The board keeps the position from before the move until its animation has ended.
"""

from typing import Final, NamedTuple

from ghana_ludo.browser.canvas.animation.keyframes import (
    FALLING,
    RISING,
    Keyframe,
    Track,
    placed_at,
    timed,
)
from ghana_ludo.engine import Colour, Game, Move, Position, Rules, legal_moves
from ghana_ludo.engine.board import FACES, HOME, YARD, Square
from ghana_ludo.engine.geometry import Point, centre_of, yard_centre
from ghana_ludo.engine.moves import kick_of
from ghana_ludo.engine.position import Pieces
from ghana_ludo.protocol.cues import Cue, Moment, Sound
from ghana_ludo.table import pace
from ghana_ludo.table.views.board_guides import quiet_moment
from ghana_ludo.table.views.piece_layout import ALONE, PlacedPiece, Sockets, arrange, indexes_on

#: Off the board by enough to be drawn over every piece that stands still.
_ABOVE: Final = "4px"
_LEVEL: Final = "translateY(0%)scale(1,1)rotate(0turn)"
#: A piece in the player's fingers is this many cells wide.
_HELD: Final = 1.7


class PieceAnimation(NamedTuple):
    seconds: float
    tracks: list[Track]
    cues: list[Cue]
    #: What is on the board afterwards.
    after: Pieces


def piece_selector(index: int) -> str:
    return f"#piece-{index}"


def held_at(at: Point) -> str:
    return placed_at(*at, _HELD, _ABOVE)


def walk(
    position: Position, rules: Rules, move: Move, sockets: Sockets, dropped: Point | None = None
) -> PieceAnimation:
    """A piece that was dragged and `dropped` doesn't walk the way again."""
    colour, before, after = position.owner(move), position.pieces, position.after(move).pieces
    index = indexes_on(move.origin, colour, before)[0]
    end = arrange(after, sockets)[indexes_on(move.end, colour, after)[0]]
    start = held_at(dropped) if dropped else _over(arrange(before, sockets)[index])
    hops = _Hops(index, start)
    victims = position.victims(move)
    flights = dict(zip(victims, _flights(victims, before, after, sockets), strict=True))
    tracks: list[Track] = []

    def hop(square: Square, steps: int, name: Moment | Sound) -> None:
        # The landing of a side kick is never its end, and no path has a square twice.
        there = placed_at(*centre_of(square, colour), ALONE, _ABOVE)
        hops.hop(_over(end) if square == move.end else there, steps)
        hops.cue(name, colour, centre_of(square, colour))
        for victim in victims:
            if victim[1] == square:
                tracks.extend(it._replace(delay=hops.now) for it in flights[victim])

    for square in () if dropped else move.path[:-1]:
        hop(square, 1, "step")
    ending = kick_of(move) or _quiet_moment(position, rules, move)
    if move.across is None:
        hop(move.landing, 2 if move.origin == YARD and not dropped else 1, ending)
    else:
        hop(move.landing, 1, "first-kick" if move.kick else "land")
        if move.kick:
            hops.wait(pace.BETWEEN_KICKS)
        hop(move.across, 2, ending)
    if victims:
        hops.wait(pace.KICK)
    else:
        hops.settle()
    return PieceAnimation(hops.now, [*hops.tracks(), *tracks], hops.cues, after)


def _quiet_moment(position: Position, rules: Rules, move: Move) -> Moment | Sound:
    face = max(FACES) if move.origin == YARD else len(move.path)
    game = Game(position, rules, face, legal_moves(position, face, rules))
    return quiet_moment(move, bool(game.spared(move)), position.makes_block(move)) or "land"


def put_back(index: int, dropped: Point, pieces: Pieces, sockets: Sockets) -> PieceAnimation:
    hops, piece = _Hops(index, held_at(dropped)), arrange(pieces, sockets)[index]
    hops.hop(_over(piece), 1)
    hops.cue("step", piece.colour, (piece.x, piece.y))
    return PieceAnimation(hops.now, hops.tracks(), hops.cues, pieces)


def withdrawal(position: Position, colour: Colour, sockets: Sockets) -> PieceAnimation:
    out = tuple((colour, square) for square in position.squares(colour) if square < HOME)
    after = position.withdrawn(colour).pieces
    flights = _flights(out, position.pieces, after, sockets)
    return PieceAnimation(pace.KICK, [track for it in flights for track in it], [], after)


def celebration(pieces: Pieces, colour: Colour, ends_game: bool) -> PieceAnimation:
    """It holds up only a result: others who play on needn't wait."""
    x, y = yard_centre(colour)
    cue = Cue(name="win", wait=0, colour=colour, x=x, y=y)
    return PieceAnimation(pace.WIN * ends_game, [], [cue], pieces)


class _Hops:
    """Gathers one piece's keyframes: its way over the board, and its picture's rise and fall."""

    def __init__(self, index: int, start: str) -> None:
        self.now = 0.0
        self.cues: list[Cue] = []
        self._piece, self._place = piece_selector(index), start
        self._ground: list[tuple[float, Keyframe]] = []
        self._air: list[tuple[float, Keyframe]] = []
        self._mark()

    def hop(self, to: str, steps: int) -> None:
        top = f"translateY({-20 - 22 * steps}%)scale({1.05 + 0.13 * steps})rotate(0turn)"
        self._air.append((self.now + steps * pace.STEP / 2, {"transform": top, "easing": FALLING}))
        self._place = to
        self.wait(steps * pace.STEP)

    def cue(self, name: Moment | Sound, colour: Colour, at: Point) -> None:
        self.cues.append(Cue(name=name, wait=self.now, colour=colour, x=at[0], y=at[1]))

    def settle(self) -> None:
        """The piece gives a little under its own weight."""
        squashed: Keyframe = {"transform": "translateY(5%)scale(1.12,.88)rotate(0turn)"}
        self._air.append((self.now + 0.3 * pace.STEP, squashed))
        self.wait(0.8 * pace.STEP)

    def wait(self, seconds: float) -> None:
        self.now += seconds
        self._mark()

    def tracks(self) -> list[Track]:
        return [timed(self._piece, self._ground), timed(f"{self._piece} canvas", self._air)]

    def _mark(self) -> None:
        self._ground.append((self.now, {"transform": self._place, "easing": "ease-in-out"}))
        self._air.append((self.now, {"transform": _LEVEL, "easing": RISING}))


def _over(piece: PlacedPiece) -> str:
    return placed_at(piece.x, piece.y, piece.size, _ABOVE)


def _flights(
    victims: tuple[tuple[Colour, Square], ...], before: Pieces, after: Pieces, sockets: Sockets
) -> list[list[Track]]:
    """For each piece that is sent to its yard: it spins through the air, and bounces once."""
    flights = []
    for n, (colour, square) in enumerate(victims):
        earlier = victims[:n]
        index = indexes_on(square, colour, before)[earlier.count((colour, square))]
        socket = indexes_on(YARD, colour, after)[sum(it[0] == colour for it in earlier)]
        start, end = arrange(before, sockets)[index], arrange(after, sockets)[socket]
        ground: list[Keyframe] = [
            {"transform": _over(start), "easing": "ease-out"},
            {"transform": _over(end), "offset": 0.8},
            {"transform": _over(end)},
        ]
        air: list[Keyframe] = [
            {"transform": f"translateY({up}%)scale({size})rotate({turns}turn)", "offset": at}
            | {"easing": FALLING if up else RISING}
            for at, up, size, turns in (
                (0, 0, 1, 0),
                (0.4, -130, 2, 1),
                (0.8, 0, 1, 2),
                (0.9, -20, 1.1, 2),
                (1, 0, 1, 2),
            )
        ]
        piece = piece_selector(index)
        flights.append([Track(piece, ground, pace.KICK), Track(f"{piece} canvas", air, pace.KICK)])
    return flights
