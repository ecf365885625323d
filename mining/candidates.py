"""Plays seeded games, and lets the master's network point out positions worth rolling out."""

from collections.abc import Iterator
from random import Random

from ghana_ludo.computer import win_chances
from ghana_ludo.engine import Game, Move, Rules
from ghana_ludo.engine.board import YARD
from ghana_ludo.engine.moves import kick_of
from ghana_ludo.puzzles.mined import Puzzle, Theme
from mining.options import after_each_option, theme_of
from mining.policy import quick_player

_SHORT = [(level, "short") for level in ("hard", "medium", "hard", "medium", "easy")]
#: The tables at which each theme is sought, in turn. Full games seldom hang on a quiet move.
_TABLES: dict[Theme, list[tuple[str, str]]] = {
    "kick": [("hard", "full"), ("hard", "short"), ("medium", "full"), ("medium", "short")],
    "block": _SHORT,
    "decline": _SHORT,
    "spare": _SHORT,
}
#: The lead that the network must see. A large one needs few trials, but large spares are rare.
_LEAD: dict[Theme, float] = {"kick": 0.19, "block": 0.14, "decline": 0.12, "spare": 0.055}
#: How often a player takes any move at all, so that the positions vary as people's do.
_SLIPS = 0.1
#: The quick player overlooks the turn limit, so that must be far off.
_FEWEST_TURNS_LEFT = 12
#: A block on the star is so often best that only one game in so many may give it as the answer.
_COMING_OUT_EVERY = 7
_MOVES = range(3, 7)


def candidate(theme: Theme, source: int) -> Puzzle | None:
    """The last likely puzzle of this game, without evidence. Late ones are quickest to play out."""
    level, length = _TABLES[theme][source % len(_TABLES[theme])]
    rules = Rules().with_level(level).with_length(length)
    for game in reversed(list(_choices_of_red(rules, Random(f"{theme} {source}")))):
        moves = [it for it in game.moves if it.origin != YARD or source % _COMING_OUT_EVERY == 0]
        answers = [str(move) for move in moves if _would_suit(game, move, theme)]
        if answers and (best := _clear_best(game, _LEAD[theme])) in answers:
            position, face = str(game.position), game.die or 0
            return Puzzle(
                theme, source, level, length, position, game.rounds, face, best, 0, {}, {}
            )
    return None


def _choices_of_red(rules: Rules, rng: Random) -> Iterator[Game]:
    """Those that follow the first roll of a turn, since the page shows no earlier sixes."""
    game, player = Game.start("ry", rules), quick_player(rules)
    while not game.over and (game.turns_left("r") or _FEWEST_TURNS_LEFT) >= _FEWEST_TURNS_LEFT:
        is_first_roll = game.position.turn == "r" and not game.sixes
        game = game.roll(1 + int(rng.random() * 6))
        if is_first_roll and len(game.moves) in _MOVES:
            yield game
        if game.moves:
            any_move = game.moves[int(rng.random() * len(game.moves))]
            game = game.play(any_move if rng.random() < _SLIPS else player.move(game))


def _would_suit(game: Game, move: Move, theme: Theme) -> bool:
    """A move that wins at once is no puzzle, and nor is a plain kick where there is no other."""
    if theme_of(game, move) != theme or game.play(move).over:
        return False
    if theme == "spare":
        # Nearly every spare fails here, which saves rating the other options.
        kick = next(way for way in game.ways_to_land(move) if way.kick)
        return _chance(game.play(move)) - _chance(game.play(kick)) >= _LEAD[theme]
    return kick_of(move) != "kick" or sum(bool(it.kicked_squares) for it in game.moves) > 1


def _clear_best(game: Game, lead: float) -> str | None:
    chances = {name: _chance(after) for name, after in after_each_option(game).items()}
    best, second, *_ = sorted(chances, key=chances.__getitem__, reverse=True)
    return best if chances[best] - chances[second] >= lead else None


def _chance(game: Game) -> float:
    return win_chances(game)["r"]
