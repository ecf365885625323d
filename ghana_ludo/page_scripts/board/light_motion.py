"""Light mode's motion. The board shows each view at once; this glides what moved to its place."""

from typing import Final, cast

from ghana_ludo.engine import COLOURS
from ghana_ludo.engine.geometry import yard_centre
from ghana_ludo.page_scripts.board.moments import play_cues
from ghana_ludo.page_scripts.dom import KeyframeAnimationOptions, window
from ghana_ludo.page_scripts.elements import select
from ghana_ludo.page_scripts.store import read, watch
from ghana_ludo.page_scripts.table.views import view
from ghana_ludo.protocol.cues import Cue, Moment, Sound
from ghana_ludo.protocol.events import Event, EventKind
from ghana_ludo.protocol.store.board import RENDERER
from ghana_ludo.protocol.store.table import VIEW
from ghana_ludo.protocol.views import Trail
from ghana_ludo.table import pace
from ghana_ludo.table.views.piece_layout import ALONE

_TUMBLE_MS: Final = 450
_TUMBLE: Final = [{"transform": f"rotate3d(1,.6,.3,{turns}turn)"} for turns in (-1.5, 0)]
_FLIGHT: Final = {"transform": ["none", "translateY(-130%)scale(2)rotate(1turn)", "rotate(2turn)"]}
_YARDS: Final = {colour: yard_centre(colour) for colour in COLOURS}


def tumble_die() -> None:
    for die in select("#die .tumble") if _shows(["rolled", "off"]) else []:
        die.animate(_TUMBLE, {"duration": _TUMBLE_MS, "easing": "ease-out"})


def glide_pieces() -> None:
    """Each animation ends on an empty keyframe, which is wherever the stylesheet has the piece."""
    trail = view().trail
    if not (trail and _shows(["moved"])):
        return
    way = [_keyframe(*point.split(",")) for point in trail.route.split(" ")]
    for piece in select(f"#piece-{trail.piece}"):
        piece.animate([*way[:-1], {}], _walk_ms(trail))
    flight = {"delay": _walk_ms(trail), "duration": 1000 * pace.KICK, "fill": "backwards"}
    for index in trail.victims:
        for victim in select(f"#piece-{index}"):
            victim.animate([way[-1], {}], cast(KeyframeAnimationOptions, flight))
        for picture in select(f"#piece-{index} canvas"):
            picture.animate(_FLIGHT, cast(KeyframeAnimationOptions, flight))


def cue_events() -> None:
    """Browser Python cues the full table's."""
    cued = view().version

    def changed(_: object) -> None:
        nonlocal cued
        if read(RENDERER) == "light" and view().version != cued:
            for event in view().events:
                _cue_event(event)
        cued = view().version

    watch(VIEW, changed)


def _cue_event(event: Event) -> None:
    def cue(name: Moment | Sound, at: tuple[float, float], wait: float) -> None:
        seconds = 0 if _is_calm() else wait / 1000
        play_cues([Cue(name=name, wait=seconds, colour=event.colour, x=at[0], y=at[1])])

    yard, trail = _YARDS[event.colour], view().trail
    if event.kind in ("rolled", "off"):
        cue("rattle", yard, 0)
    if event.kind == "off" or event.face == 6:
        cue("six" if event.face else "off", yard, _TUMBLE_MS)
    if event.kind == "moved" and trail:
        x, y = trail.route.split(" ")[-1].split(",")
        cue(trail.moment or "land", (float(x) + 0.5, float(y) + 0.5), _walk_ms(trail))
    if event.kind == "finished":
        cue("win", yard, 0)


def _walk_ms(trail: Trail) -> float:
    hurry = pace.HURRIED if view().hurried else 1
    return (len(trail.route.split(" ")) - 1) * 1000 * pace.STEP * hurry


def _is_calm() -> bool:
    return window.matchMedia("(prefers-reduced-motion: reduce)").matches


def _shows(kinds: list[EventKind]) -> bool:
    moving = read(RENDERER) == "light" and not _is_calm()
    return moving and any(it.kind in kinds for it in view().events)


def _keyframe(x: str, y: str) -> dict[str, str]:
    place = f"calc(({x} + .5)*100%),calc(({y} + .5)*100%)"
    return {"transform": f"translate3d({place},4px)scale3d({ALONE:g},{ALONE:g},{ALONE:g})"}
