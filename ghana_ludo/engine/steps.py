"""One step of a game, as records keep it and reviews read it."""

from typing import Final, Literal, NamedTuple

from ghana_ludo.engine.board import Colour
from ghana_ludo.engine.game import Game

#: To miss is to lose one turn to the clock. Whoever leaves takes the colour's pieces out of the
#: game, and whoever hands over gives them to the partner's player.
Verb = Literal["rolls", "moves", "passes", "misses", "leaves", "hands over"]
GOING: Final[tuple[Verb, ...]] = "leaves", "hands over"
#: Why a player went: by choice, after three missed turns, by a vote, by an opponent's claim, or
#: by the decision of a cup's organiser.
Departure = Literal["chose", "forfeit", "voted", "claimed", "withdrawn"]
_REASON_WORDS: Final[dict[Departure, str]] = {
    "forfeit": "runs out of time",
    "voted": "is voted out",
    "claimed": "stays offline",
    "withdrawn": "is withdrawn",
}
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
    why: Departure = "chose"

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
        return game.leave(self.colour) if self.verb == "leaves" else game

    def __str__(self) -> str:
        words: list[object] = [self.colour, self.verb]
        if self.verb == "rolls":
            words += [self.face or "off", self.power, self.value or NOTHING]
        elif self.verb == "moves":
            words.append(self.move)
        elif reason := _REASON_WORDS.get(self.why):
            words[1] = reason if self.verb == "leaves" else f"{reason} and {self.verb}"
        return " ".join(map(str, words))
