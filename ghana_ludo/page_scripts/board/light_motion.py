"""Light mode's motion. The board shows each view at once; this glides what moved to its place."""

from typing import Final, cast

from ghana_ludo.page_scripts.dom import KeyframeAnimationOptions, window
from ghana_ludo.page_scripts.elements import select
from ghana_ludo.page_scripts.store import read
from ghana_ludo.page_scripts.table.views import view
from ghana_ludo.protocol.events import EventKind
from ghana_ludo.protocol.store.board import RENDERER
from ghana_ludo.table import pace

_TUMBLE: Final = [{"transform": f"rotate3d(1,.6,.3,{turns}turn)"} for turns in (-1.5, 0)]


def tumble_die() -> None:
    for die in select("#die .tumble") if _shows(["rolled", "off"]) else []:
        die.animate(_TUMBLE, {"duration": 450, "easing": "ease-out"})


def glide_pieces() -> None:
    """Each animation ends on an empty keyframe, which is wherever the stylesheet has the piece."""
    trail = view().trail
    if not (trail and _shows(["moved"])):
        return
    way = [_keyframe(*point.split(",")) for point in trail.route.split(" ")]
    walk = (len(way) - 1) * 1000 * pace.STEP
    for piece in select(f"#piece-{trail.piece}"):
        piece.animate([*way[:-1], {}], walk)
    for victim in [it for index in trail.victims for it in select(f"#piece-{index}")]:
        timing = {"delay": walk, "duration": 400, "easing": "ease-out", "fill": "backwards"}
        victim.animate([way[-1], {}], cast(KeyframeAnimationOptions, timing))


def _shows(kinds: list[EventKind]) -> bool:
    calm = window.matchMedia("(prefers-reduced-motion: reduce)").matches
    return read(RENDERER) == "light" and not calm and any(it.kind in kinds for it in view().events)


def _keyframe(x: str, y: str) -> dict[str, str]:
    place = f"calc(({x} + .5)*100%),calc(({y} + .5)*100%)"
    return {"transform": f"translate3d({place},3px)scale3d(1.2,1.2,1.2)"}
