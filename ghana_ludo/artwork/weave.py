"""The woven strip and the table's cloth. The strip's motifs are a die's five and a staircase."""

from ghana_ludo.artwork.svg import document, group, rect, shape
from ghana_ludo.palette import CREAM, FOREST, GOLD, INK, PAINTS, WHITE

TILE_WIDTH = 100
TILE_HEIGHT = 20


def _threads(*boxes: tuple[int, int, int, int]) -> str:
    return "".join(f"M{x} {y}h{width}v{height}h{-width}z" for x, y, width, height in boxes)


def tile() -> str:
    red, green = PAINTS["r"].main, PAINTS["g"].main
    five = ((3, 3), (13, 3), (8, 8), (3, 13), (13, 13))
    stairs = ((50, 8, 20, 4), (54, 5, 12, 10), (58, 2, 4, 16))
    return group(
        rect(0, 0, TILE_WIDTH, TILE_HEIGHT, INK),
        shape(_threads((0, 0, 20, 20), (25, 8, 20, 4), (75, 8, 20, 4)), GOLD),
        shape(_threads(*((x, y, 4, 4) for x, y in five)), INK),
        shape(_threads((25, 0, 20, 6), (75, 14, 20, 6), (48, 0, 24, 20)), red),
        shape(_threads((25, 14, 20, 6), (75, 0, 20, 6)), green),
        shape(_threads(*stairs), CREAM),
        shape(_threads((58, 8, 4, 4)), INK),
        shape(_threads(*((x, 0, 1, 20) for x in range(1, TILE_WIDTH, 4))), INK, opacity=0.13),
    )


def trim() -> str:
    return document((0, 0, TILE_WIDTH, TILE_HEIGHT), tile())


def cloth() -> str:
    return document(
        (0, 0, 12, 12),
        rect(0, 0, 12, 12, FOREST),
        shape(
            _threads((0, 1, 6, 1), (0, 4, 6, 1), (6, 7, 6, 1), (6, 10, 6, 1)), WHITE, opacity=0.03
        ),
        shape(
            _threads((7, 0, 1, 6), (10, 0, 1, 6), (1, 6, 1, 6), (4, 6, 1, 6)), "#000", opacity=0.1
        ),
    )
