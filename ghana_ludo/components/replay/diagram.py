"""A review's picture of a choice, as browser/review/diagram.py lays it out."""

import reflex as rx

from ghana_ludo.engine.geometry import SIDE
from ghana_ludo.palette import FRAME
from ghana_ludo.reflex_adapter.scripts import Text, Value
from ghana_ludo.sitebuild.addresses import art_folder


def diagram(layout: Value) -> rx.Component:
    return rx.el.svg(
        _picture("board", -FRAME, -FRAME, SIDE + 2 * FRAME),
        rx.foreach(layout.pieces, lambda it: _picture(it.picture, it.x, it.y, it.size)),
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


def _picture(name: Text, x: float, y: float, size: float) -> rx.Component:
    place: dict[str, object] = {"x": x, "y": y, "width": size, "height": size}
    return rx.el.svg.image(href=f"{art_folder()}{name}.svg", custom_attrs=place)
