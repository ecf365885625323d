"""A still picture of a choice: the part of the board that matters, its pieces, and two arrows.

Places are in cells from the board's top left corner.
"""

from collections.abc import Sequence
from typing import Final

from ghana_ludo.engine import Move, Position
from ghana_ludo.engine.geometry import SIDE, Point
from ghana_ludo.palette import FRAME
from ghana_ludo.protocol.review import Diagram, Piece
from ghana_ludo.protocol.store.board import Arrow
from ghana_ludo.table.views.arrows import arrow_path
from ghana_ludo.table.views.board_guides import way
from ghana_ludo.table.views.piece_layout import PlacedPiece, arrange, place_of

_NARROWEST: Final = 10
_MARGIN: Final = 1.5
_SHORT_BY: Final = 0.1
_RING: Final = 0.7


def diagram(position: Position, played: Move | None, better: Move | None) -> Diagram:
    paths = {arrow["kind"]: arrow["path"] for arrow in arrows(position, played, better)}
    return Diagram(
        box=_box([*_way(position, played), *_way(position, better)]),
        played=paths["played"],
        better=paths["better"],
        pieces=[_piece(piece) for piece in arrange(position.pieces) if piece.level != "upper"],
    )


def arrows(position: Position, played: Move | None, better: Move | None) -> list[Arrow]:
    """In the order in which they are drawn. One of the moves may be None, for a pass."""
    taken, missed = _way(position, played), _way(position, better)
    return [
        Arrow(kind="better", path=arrow_path(missed, _SHORT_BY) if better else _ring(taken[0])),
        Arrow(kind="played", path=arrow_path(taken, _SHORT_BY) if played else _ring(missed[0])),
    ]


def _piece(piece: PlacedPiece) -> Piece:
    picture, half = "piece" if piece.level == "single" else "block", piece.size / 2
    return Piece(
        picture=f"{picture}-{piece.colour}", x=piece.x - half, y=piece.y - half, size=piece.size
    )


def _way(position: Position, move: Move | None) -> list[Point]:
    if move is None:
        return []
    colour = position.owner(move)
    return way(move, colour, place_of(move.origin, colour, position.pieces))


def _ring(centre: Point) -> str:
    """A pass: a ring round the piece that stays put."""
    half = f"a{_RING} {_RING} 0 0 0"
    return f"M{centre[0] - _RING:.2f} {centre[1]}{half} {2 * _RING} 0{half} {-2 * _RING} 0"


def _box(points: Sequence[Point]) -> str:
    """The smallest square round the points that leaves room to see their neighbours."""
    spans = [(min(along), max(along)) for along in zip(*points, strict=True)]
    side = max(_NARROWEST, *(high - low + 2 * _MARGIN for low, high in spans))
    side = min(side, SIDE + 2 * FRAME)
    x, y = (max(-FRAME, min((low + high - side) / 2, SIDE + FRAME - side)) for low, high in spans)
    return f"{x:.2f} {y:.2f} {side:.2f} {side:.2f}"
