"""A game's kicks so far: how many each colour has made and taken, the best, and the grudges."""

from typing import NamedTuple

from ghana_ludo.engine import COLOURS, Colour, Move, Position
from ghana_ludo.engine.board import DISTANCE, INDEX, YARD
from ghana_ludo.engine.moves import Kick, kick_of


class BestKick(NamedTuple):
    colour: Colour
    kind: Kick
    #: The letters of the colours that it kicked.
    victims: str
    #: The squares that its victims lost, and those that its own piece won.
    setback: int
    ground: int

    @property
    def swing(self) -> int:
        return self.setback + self.ground


class KickTally(NamedTuple):
    #: Pieces, for each colour in the order r g y b. A kick is made by the colour that rolled.
    made: tuple[int, ...] = (0,) * len(COLOURS)
    taken: tuple[int, ...] = (0,) * len(COLOURS)
    #: The one that changed the race most; of equals, the latest.
    best: BestKick | None = None
    #: For each colour: the letters of those whose pieces have kicked it, and not been kicked back.
    grudges: tuple[str, ...] = ("",) * len(COLOURS)

    def after(self, position: Position, move: Move) -> "KickTally":
        if not (kind := kick_of(move)):
            return self
        victims = position.victims(move)
        made, taken = list(self.made), list(self.taken)
        made[INDEX[position.turn]] += len(victims)
        for colour, _ in victims:
            taken[INDEX[colour]] += 1
        kick = BestKick(
            position.turn,
            kind,
            "".join(dict.fromkeys(colour for colour, _ in victims)),
            sum(DISTANCE[colour][YARD] - DISTANCE[colour][square] for colour, square in victims),
            position.ground(move),
        )
        best = self.best if self.best and self.best.swing > kick.swing else kick
        grudges = self._grudges_after(position.owner(move), kick.victims)
        return KickTally(tuple(made), tuple(taken), best, grudges)

    def grudges_of(self, colour: Colour) -> str:
        return self.grudges[INDEX[colour]]

    def _grudges_after(self, kicker: Colour, victims: str) -> tuple[str, ...]:
        def held_by(colour: Colour) -> str:
            held = self.grudges_of(colour)
            if colour == kicker:
                return "".join(other for other in held if other not in victims)
            return held + kicker if colour in victims and kicker not in held else held

        return tuple(map(held_by, COLOURS))
