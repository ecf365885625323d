"""Who is ahead of whom."""

from typing import TYPE_CHECKING, Literal

from ghana_ludo.engine.board import CLOCKWISE_FROM, COLOURS, SIDES, Colour

if TYPE_CHECKING:
    from ghana_ludo.engine.game import Game


def rank_players(game: "Game") -> tuple[Colour, ...]:
    """Those who finished, in order; those still playing, by distance; then those who left."""
    # Under a turn limit a tie goes to whoever took their first turn later.
    tie_order = reversed(CLOCKWISE_FROM[game.first]) if game.first else COLOURS
    playing = game.playing
    staying = [colour for colour in tie_order if colour in playing]
    staying.sort(key=lambda colour: _distances(game, (colour,)))
    return (*game.finished, *staying, *reversed(game.left))


def rank_sides(game: "Game") -> tuple[Colour, ...]:
    """The colours of the side that is ahead, then the others, with one that left last."""
    ahead, behind = sorted(
        SIDES,
        key=lambda side: (
            any(colour in game.left for colour in side),
            _distances(game, side),
            game.first in side,
        ),
    )
    return (*ahead, *sorted(behind, key=game.left.__contains__))


def tie_break(game: "Game", ahead: Colour, behind: Colour) -> Literal["", "pieces", "start"]:
    """What ranks two sides that are level on steps: all four pieces, or who started later.

    Empty if they are not level, or if either has finished or left.
    """
    if any(it in game.left or it not in game.playing for it in (ahead, behind)):
        return ""
    first, second = (_distances(game, game.side(colour)) for colour in (ahead, behind))
    return "" if first[0] != second[0] else "pieces" if first != second else "start"


def _distances(game: "Game", colours: tuple[Colour, ...]) -> tuple[int, int]:
    """The steps left to the pieces that these colours need, then to all their pieces."""
    return sum(map(game.steps_to_go, colours)), sum(map(game.position.distance_left, colours))
