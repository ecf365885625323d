"""A move as the stretches in which it is shown: a hop a square, a crossing, a victim's flight."""

import math
from typing import Final, NamedTuple

from ghana_ludo.browser.canvas.layout import Sockets, Token, alone_on, lifted, placed, token_on
from ghana_ludo.engine import Colour, Move, Position, Rules, legal_moves
from ghana_ludo.engine.board import FACES, HOME, YARD, Square
from ghana_ludo.engine.position import Pieces
from ghana_ludo.table import pace

_CHEER_SECONDS: Final = 1.3


class Flight(NamedTuple):
    start: Token
    end: Token
    #: In cells, at the top of the arc.
    height: float
    spins: int = 0

    def at(self, progress: float) -> tuple[Token, float]:
        """The piece, and its height."""
        start, end = self.start, self.end
        # A kicked piece leaves at full speed; a walking one is picked up and put down.
        along = 1 - (1 - progress) ** 2 if self.spins else progress**2 * (3 - 2 * progress)
        token = Token(
            end.colour,
            end.square,
            start.x + (end.x - start.x) * along,
            start.y + (end.y - start.y) * along,
            start.size + (end.size - start.size) * along,
        )
        return token, self.height * math.sin(math.pi * progress)


class Leg(NamedTuple):
    seconds: float
    #: The pieces that stand still meanwhile, and all of them afterwards.
    still: Pieces
    after: Pieces
    flights: tuple[Flight, ...] = ()
    #: Sounds, each with how far through the leg it comes.
    cues: tuple[tuple[float, str], ...] = ()
    #: "kick", "home" or "win", where it bursts, and the word that goes with it.
    effect: str = ""
    where: Token | None = None
    word: str = ""


def move_named(notation: str, position: Position, rules: Rules) -> Move | None:
    """Whatever the roll, which a screen that missed an event doesn't know."""
    moves = (move for face in FACES for move in legal_moves(position, face, rules))
    return next((move for move in moves if str(move) == notation), None)


def walk(
    position: Position, move: Move, sockets: Sockets, dropped: Token | None = None
) -> list[Leg]:
    """A piece that was dragged and `dropped` doesn't walk the way again."""
    colour, pieces = position.turn, position.pieces
    here = dropped or token_on(move.origin, colour, pieces, sockets)
    still = lifted(pieces, colour, move.origin)
    legs = []

    def hop(square: Square, seconds: float, height: float, cue: str, *, stops: bool) -> None:
        nonlocal here
        after = placed(still, colour, square)
        settles = stops and square not in move.kicked_squares
        there = token_on(square, colour, after, sockets) if settles else alone_on(square, colour)
        legs.append(Leg(seconds, still, after, (Flight(here, there, height),), ((1, cue),)))
        here = there

    def kick(square: Square) -> None:
        nonlocal still
        victims = [victim for victim in position.victims(move) if victim[1] == square]
        leg = _sent_back(victims, still, sockets)
        still = leg.after
        standing, after = placed(leg.still, colour, square), placed(still, colour, square)
        word = move.kick_name if square == move.end else "kick"
        cues = ((0, "kick"), (1, "land"))
        legs.append(Leg(pace.KICK, standing, after, leg.flights, cues, "kick", here, word))

    if move.origin == YARD and not dropped:
        hop(move.landing, 2 * pace.STEP, 1.2, "out", stops=True)
    else:
        for square in () if dropped else move.path[:-1]:
            hop(square, pace.STEP, 0.7, "step", stops=False)
        hop(move.landing, pace.STEP, 0.7, "land", stops=True)
    if move.kick:
        kick(move.landing)
    if move.across is not None:
        hop(move.across, 2 * pace.STEP, 1.3, "step", stops=True)
        kick(move.across)
    if move.end == HOME:
        after = legs[-1].after
        legs.append(Leg(3 * pace.STEP, after, after, (), ((0, "home"),), "home", here))
    return legs


def put_back(held: Token, pieces: Pieces, sockets: Sockets) -> Leg:
    flight = Flight(held, token_on(held.square, held.colour, pieces, sockets), 0.3)
    return Leg(1.5 * pace.STEP, lifted(pieces, held.colour, held.square), pieces, (flight,))


def withdrawal(position: Position, colour: Colour, sockets: Sockets) -> Leg:
    out = [(colour, square) for square in position.squares(colour) if square < HOME]
    return _sent_back(out, position.pieces, sockets)


def cheer(pieces: Pieces, colour: Colour) -> Leg:
    return Leg(_CHEER_SECONDS, pieces, pieces, (), ((0, "win"),), "win", alone_on(HOME, colour))


def _sent_back(victims: list[tuple[Colour, Square]], pieces: Pieces, sockets: Sockets) -> Leg:
    still = after = pieces
    flights = []
    for colour, square in victims:
        still = lifted(still, colour, square)
        after = placed(lifted(after, colour, square), colour, YARD)
        start = token_on(square, colour, pieces, sockets)
        flights.append(Flight(start, token_on(YARD, colour, after, sockets), 4, spins=2))
    return Leg(pace.KICK, still, after, tuple(flights))
