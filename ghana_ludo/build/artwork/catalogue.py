"""Which function draws each file."""

from collections.abc import Callable
from functools import partial

from ghana_ludo.build.artwork import board, pieces, weave
from ghana_ludo.engine.board import COLOURS, FACES

DRAWINGS: dict[str, Callable[[], str | bytes]] = {
    "board.svg": board.board,
    **{f"piece-{colour}.svg": partial(pieces.piece, colour) for colour in COLOURS},
    **{f"block-{colour}.svg": partial(pieces.block, colour) for colour in COLOURS},
    **{f"pawn-{colour}.svg": partial(pieces.pawn, colour) for colour in COLOURS},
    **{f"die-{face}.svg": partial(pieces.die, face) for face in FACES},
    "trim.svg": weave.trim,
    "cloth.svg": weave.cloth,
}
