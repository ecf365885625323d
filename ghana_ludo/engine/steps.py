"""One step of a game, as records keep it and reviews read it."""

from typing import Final, Literal, NamedTuple, get_args

from ghana_ludo.engine.board import Colour
from ghana_ludo.engine.game import Game

#: A player goes, and the colour's pieces leave the game.
Leaving = Literal["leaves", "runs out of time", "is voted out", "stays offline", "is withdrawn"]
#: A player goes, and leaves the colour to its partner's player.
HandingOver = Literal[
    "hands over",
    "runs out of time and hands over",
    "is voted out and hands over",
    "stays offline and hands over",
    "is withdrawn and hands over",
]
#: To miss is to lose one turn to the clock.
Verb = Literal["rolls", "moves", "passes", "misses", Leaving, HandingOver]
LEAVING: Final[tuple[Verb, ...]] = get_args(Leaving)
HANDING_OVER: Final[tuple[Verb, ...]] = get_args(HandingOver)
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
        return game.leave(self.colour) if self.verb in LEAVING else game

    def __str__(self) -> str:
        words: list[object] = [self.colour, self.verb]
        if self.verb == "rolls":
            words += [self.face or "off", self.power, self.value or NOTHING]
        elif self.verb == "moves":
            words.append(self.move)
        return " ".join(map(str, words))
