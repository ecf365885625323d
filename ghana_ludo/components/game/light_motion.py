"""Light mode's motion. The board shows each view at once; this glides what moved to its place."""

from typing import Any, Final

import reflex as rx

from ghana_ludo.components.client.store import read
from ghana_ludo.components.client.views import view, view_now
from ghana_ludo.protocol.store.board import RENDERER
from ghana_ludo.reflex_adapter.expressions import (
    Expression,
    document,
    dynamic,
    effect,
    let,
    steps,
    when,
    window,
)
from ghana_ludo.table import pace

_STEP_MS: Final = 1000 * pace.STEP
_TUMBLE: Final = [{"transform": f"rotate3d(1,.6,.3,{turns}turn)"} for turns in (-1.5, 0)]


def light_motion() -> rx.Component:
    def if_new(kinds: list[str], action: Expression) -> Expression:
        happened = view_now.events.some(lambda it: dynamic(kinds).includes(it.kind))
        calm = window.matchMedia("(prefers-reduced-motion: reduce)").matches
        return when((read(RENDERER) == "light") & happened & ~calm, action)

    tumble = document.querySelector("#die .tumble").animate(
        _TUMBLE, {"duration": 450, "easing": "ease-out"}
    )
    return rx.fragment(
        effect(if_new(["rolled", "off"], tumble), on=[view.throws]),
        effect(if_new(["moved"], when(view_now.trail, _glide())), on=[view.position]),
    )


def _glide() -> Expression:
    """Each animation ends on an empty keyframe, which is wherever the stylesheet has the piece."""
    trail = view_now.trail

    def keyframe(point: Expression) -> Any:
        x, y = (f"calc(({point.split(',')[axis]} + .5)*100%)" for axis in (0, 1))
        return {"transform": f"translate3d({x},{y},3px)scale3d(1.2,1.2,1.2)"}

    def piece(index: Expression) -> Expression:
        return document.getElementById(f"piece-{index}")

    def along(way: Expression) -> Expression:
        walk = (way.length.to(int) - 1) * _STEP_MS
        flight = {"delay": walk, "duration": 400, "easing": "ease-out", "fill": "backwards"}
        return steps(
            piece(trail.piece).animate(way.slice(0, -1).concat([{}]), walk),
            trail.victims.forEach(lambda victim: piece(victim).animate([way.at(-1), {}], flight)),
        )

    return let(trail.route.split(" ").map(keyframe), along)
