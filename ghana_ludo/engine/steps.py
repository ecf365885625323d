"""One step of a game, as records keep it and reviews read it."""

from typing import Final, Literal, NamedTuple

from ghana_ludo.engine.board import Colour
from ghana_ludo.engine.game import Game

#: To miss is to lose one turn to the clock, and to run out of time is to lose the seat. To hand
#: over is to go, and leave the colour to its partner's player.
Verb = Literal["rolls", "moves", "passes", "misses", "leaves", "runs out of time", "hands over"]
#: In a record, stands for a word that is missing.
NOTHING: Final = "-"


class Step(NamedTuple):
    """`str(step)` is its line in a record."""

    colour: Colour
    verb: Verb
    #: In the notation.
    move: str = ""
    #: Of a roll: its face, 0 if the die left the board, and what its thrower sent.
    face: int = 0
    power: int = 0
    value: str = ""

    def after(self, game: Game) -> Game:
        """The game after this step. Raises ValueError if the step is illegal."""
        match self.verb:
            case "rolls":
                return game.roll(self.face) if self.face else game.throw_off_board()
            case "moves":
                return game.play(game.move_named(self.move))
            case "passes":
                return game.pass_turn()
            case "misses":
                return game.skip_turn()
            case "leaves" | "runs out of time":
                return game.leave(self.colour)
            case "hands over":
                return game

    def __str__(self) -> str:
        words: list[object] = [self.colour, self.verb]
        if self.verb == "rolls":
            words += [self.face or "off", self.power, self.value or NOTHING]
        elif self.verb == "moves":
            words.append(self.move)
        return " ".join(map(str, words))
