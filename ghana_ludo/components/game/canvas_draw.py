"""Paints the board's canvases: each piece and face of the die once, and the guides as they change.

Nothing is painted for a frame of an animation, which only moves the canvases.
"""

from typing import Any, Final

import reflex as rx

from ghana_ludo.components.client.store import read, use
from ghana_ludo.components.game.board_state import board, board_now, tilted
from ghana_ludo.engine.geometry import SIDE
from ghana_ludo.palette import INK, KICK, PAINTS, WHITE
from ghana_ludo.protocol.store.board import ARROWS
from ghana_ludo.reflex_adapter.expressions import (
    Expression,
    Math,
    Object,
    document,
    dynamic,
    effect,
    function,
    let,
    listen,
    new,
    shared,
    steps,
    when,
    window,
)
from ghana_ludo.sitebuild.addresses import art_folder

#: Pieces are seen larger than they are laid out: in a yard, in a hop, and near the eye.
_SPARE_DETAIL: Final = 1.4
#: More pixels across than this cost a cheap phone memory, and the eye nothing.
_WIDEST_GUIDES: Final = 1200
#: A review's arrows: colour, and width in cells.
_ARROWS: Final = {"better": ["#14E0C0", 0.28], "played": [WHITE, 0.11]}


def _pixels(canvas: Expression, factor: float) -> Expression:
    return Math.ceil(canvas.offsetWidth.to(float) * window.devicePixelRatio.to(float) * factor)


@shared
def paint_picture(canvas: Expression) -> Expression:
    """Draws its data-picture, or that strip's data-frame, unless it is there already."""
    name, frame = canvas.dataset.picture, (canvas.dataset.frame | 0).to(int)

    def paint(width: Expression, image: Expression, wanted: Expression) -> Expression:
        across = when(canvas.dataset.frame, image.height, image.width)
        scale = width.to(float) / across.to(float)
        height = Math.round(image.height.to(float) * scale)
        return when(
            canvas.wanted == wanted,
            steps(
                Object.assign(canvas, {"width": width, "height": height}),
                canvas.getContext("2d").drawImage(
                    image, -width.to(int) * frame, 0, image.width.to(float) * scale, height
                ),
                Object.assign(canvas.dataset, {"painted": name}),
            ),
        )

    def load(width: Expression, image: Expression, wanted: Expression) -> Expression:
        handlers = {
            "onload": function(lambda: paint(width, image, wanted)),
            "onerror": function(lambda: Object.assign(canvas, {"wanted": ""})),
            "src": f"{art_folder()}{name}.svg",
        }
        return when(
            canvas.wanted != wanted,
            steps(Object.assign(canvas, {"wanted": wanted}), Object.assign(image, handlers)),
        )

    return let(
        _pixels(canvas, _SPARE_DETAIL),
        lambda width: function(load)(width, new(window.Image), f"{name} {frame} {width}"),
    )


@shared
def stroke(
    context: Expression, path: Expression, layers: Expression, gap: Expression
) -> Expression:
    """Each layer is a colour and a width. With a gap, the line is made of dots."""
    return steps(
        context.setLineDash(when(gap, [0, gap], [])),
        layers.forEach(
            lambda layer: steps(
                Object.assign(context, {"strokeStyle": layer[0], "lineWidth": layer[1]}),
                context.stroke(new(window.Path2D, path)),
            )
        ),
    )


@shared
def paint_guides() -> Expression:
    """The last move's trail, each kick's route, the moves pointed at, and a review's arrows."""
    trail = board_now.view.trail
    trail_colour = dynamic({it: paint.main for it, paint in PAINTS.items()})[trail.colour]

    def route(context: Expression, it: Expression, width: float) -> Expression:
        layers: list[Any] = [[INK, width + 0.11], [when(it.kick, KICK, WHITE), width]]
        return stroke(context, f"M{it.route}", layers, 0)

    def arrow(context: Expression, it: Expression) -> Expression:
        look = dynamic(_ARROWS)[it.kind]
        return stroke(context, it.path, [[INK, look[1].to(float) + 0.15], look], 0)

    def paint(canvas: Expression, context: Expression, width: Expression) -> Expression:
        scale = width.to(float) / SIDE
        dots = [[INK, 0.37], [WHITE, 0.3], [trail_colour, 0.18]]
        return steps(
            when(canvas.width != width, Object.assign(canvas, {"width": width, "height": width})),
            context.setTransform(scale, 0, 0, scale, 0, 0),
            context.clearRect(0, 0, SIDE, SIDE),
            Object.assign(context, {"lineCap": "round", "lineJoin": "round"}),
            context.translate(0.5, 0.5),
            when(trail, stroke(context, f"M{trail.route}", dots, 0.5)),
            board_now.choices.filter(lambda it: it.kick).forEach(
                lambda it: route(context, it, 0.11)
            ),
            board_now.choices.filter(lambda it: board_now.is_lit(it)).forEach(
                lambda it: route(context, it, 0.22)
            ),
            context.translate(-0.5, -0.5),
            read(ARROWS).forEach(lambda it: arrow(context, it)),
        )

    return let(
        document.getElementById("guides"),
        lambda canvas: when(
            canvas,
            function(paint)(
                canvas, canvas.getContext("2d"), Math.min(canvas.pixels | 1, _WIDEST_GUIDES)
            ),
        ),
    )


@shared
def paint_all(afresh: Expression) -> Expression:
    def paint(canvas: Expression) -> Expression:
        return steps(when(afresh, Object.assign(canvas, {"wanted": ""})), paint_picture(canvas))

    guides = document.getElementById("guides")
    return steps(
        document.querySelectorAll("#pieces [data-picture]").forEach(paint),
        when(guides, Object.assign(guides, {"pixels": _pixels(guides, 1)})),
        paint_guides(),
    )


def painting() -> rx.Component:
    """A phone that is short of memory wipes canvases, and not every browser says when."""
    guides, afresh = document.getElementById("guides"), function(lambda: paint_all(True))
    resizes = let(
        new(window.ResizeObserver, function(lambda: paint_all(False))),
        lambda observer: steps(observer.observe(guides), function(lambda: observer.disconnect())),
    )
    restored = function(lambda event: when(event.target.matches("#pieces *"), paint_all(True)))
    # The event doesn't bubble, so it is caught on its way down.
    restores = let(
        restored,
        lambda heard: steps(
            document.addEventListener("contextrestored", heard, True),
            function(lambda: document.removeEventListener("contextrestored", heard, True)),
        ),
    )
    colours = board.view.position.split(" ").slice(0, -1).map(lambda side: side[0]).join()
    return rx.fragment(
        effect(undo=resizes),
        effect(undo=restores),
        effect(undo=listen(document, "visibilitychange", afresh)),
        effect(undo=listen(window, "online", afresh)),
        effect(paint_all(False), on=[colours, tilted, board.view.face == 0]),
        effect(
            paint_guides(),
            on=[
                board.view.trail.route,
                board.view.trail.colour,
                board.choices.map(lambda it: [it.route, it.kick, board.is_lit(it)]).join(),
                use(ARROWS),
            ],
        ),
    )
