"""A review's picture of a choice, as browser/review/diagram.py lays it out."""

from typing import Any

import reflex as rx

from ghana_ludo.engine.geometry import SIDE
from ghana_ludo.palette import FRAME
from ghana_ludo.reflex_adapter.expressions import Expression, each
from ghana_ludo.sitebuild.addresses import art_folder


def diagram(layout: Expression) -> rx.Component:
    return rx.el.svg(
        _picture("board", -FRAME, -FRAME, SIDE + 2 * FRAME),
        each(layout.pieces, lambda piece: _picture(piece.picture, piece.x, piece.y, piece.size)),
        *(
            rx.el.svg.path(d=layout[way], class_name=f"{way} {layer}")
            for way in ("better", "played")
            for layer in ("edge", "")
        ),
        view_box=layout.box,
        class_name="diagram",
        role="img",
        aria_label="The board, with the move played and the better one",
    )


def _picture(name: Any, x: Any, y: Any, size: Any) -> rx.Component:
    place = {"x": x, "y": y, "width": size, "height": size}
    return rx.el.svg.image(href=f"{art_folder()}{name}.svg", custom_attrs=place)
