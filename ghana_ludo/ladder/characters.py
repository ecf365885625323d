"""How each of the twelve plays: the master's evaluator, bent by a habit and blurred by chance."""

from typing import TYPE_CHECKING, Final, NamedTuple

from ghana_ludo.computer import STRENGTHS, choose_move
from ghana_ludo.computer.network import evaluator_for
from ghana_ludo.computer.options import merit, spread
from ghana_ludo.computer.search import best_option
from ghana_ludo.engine import Game, Move
from ghana_ludo.engine.board import INDEX
from ghana_ludo.ladder import habits
from ghana_ludo.ladder.habits import Candidate, Habit
from ghana_ludo.ladder.opponents import OPPONENTS

if TYPE_CHECKING:
    from random import Random

#: Enough zeal or blur to outweigh any chance of winning.
ALWAYS: Final = 1e6
# So that habits still count in a game that is as good as decided.
_LEAST_SPREAD = 0.01


class Character(NamedTuple):
    """`zeal` and `blur` are chances to win, in an even game."""

    habit: Habit
    #: What it gives up for each unit of its habit.
    zeal: float
    #: The most that luck adds to its rating of a move. This sets its rung.
    blur: float
    #: Whether it passes where the master would.
    waits: bool = False


#: All but the top rung, which is the master itself.
CHARACTERS: Final = {
    "efua": Character(habits.sparing, ALWAYS, 0),
    "abena": Character(habits.no_habit, 0, ALWAYS),
    "kofi": Character(habits.racing, ALWAYS, 0),
    "yaw": Character(habits.bringing_up_the_rear, 0.05, 0.02),
    "adzo": Character(habits.daring, 0.07, 0.09),
    "komla": Character(habits.blocking, 0.2, 0.09),
    "awabu": Character(habits.keeping_safe, 0.4, 0.02),
    "ebo": Character(habits.lying_in_wait, 0.006, 0, waits=True),
    "kwame": Character(habits.kicking, ALWAYS, 0.04),
    "akosua": Character(habits.avenging, 0.2, 0),
    "ama": Character(habits.hunting_the_leader, 0.1, 0, waits=True),
}
#: Whatever can play a seat by itself: a strength, or one of the twelve.
COMPUTERS: Final = (*STRENGTHS, *(opponent["avatar"] for opponent in OPPONENTS))


def computer_move(game: Game, computer: str, rng: "Random", grudges: str = "") -> Move | None:
    """The choice of one of COMPUTERS: one of `game.moves`, or None to pass.

    `grudges` has the letters of the colours that have kicked the mover, and not been kicked back.
    """
    if computer not in COMPUTERS:
        raise ValueError(f"{computer!r} is neither a strength nor one of the twelve")
    if computer not in CHARACTERS:
        return choose_move(game, next((it for it in STRENGTHS if it == computer), "master"), rng)
    if not game.moves:
        raise ValueError("the game does not await a move")
    character = CHARACTERS[computer]
    # No run of such passes can last: some piece always has a step forward, which needn't kick.
    if character.habit is habits.sparing and all(move.kicked_squares for move in game.moves):
        return None
    if character.waits and best_option(game).move is None:
        return None
    return _favourite(game, character, rng, grudges) if len(game.moves) > 1 else game.moves[0]


def _favourite(game: Game, character: Character, rng: "Random", grudges: str) -> Move:
    evaluator, roller = evaluator_for(game), INDEX[game.position.turn]
    candidates = [Candidate(game, move, game.play(move), grudges) for move in game.moves]
    chances = [evaluator.chances(it.after)[roller] for it in candidates]
    scale = max(spread(max(chances)), _LEAST_SPREAD)
    ratings = [
        merit(game, it.move, chance)
        + scale * (character.zeal * character.habit(it) + character.blur * rng.random())
        for it, chance in zip(candidates, chances, strict=True)
    ]
    return game.moves[ratings.index(max(ratings))]
