"""Plays the table's cues, in light mode and at the full table. moments.css has their motions.

A moment plays by itself once it has begun, so it holds up no turn.
"""

from typing import Final

from ghana_ludo.engine import COLOURS
from ghana_ludo.page_scripts.board.tones import BUZZES, TONES
from ghana_ludo.page_scripts.dom import Element, document, window
from ghana_ludo.page_scripts.elements import select
from ghana_ludo.page_scripts.sound import play
from ghana_ludo.page_scripts.store import watch
from ghana_ludo.protocol.cues import Cue
from ghana_ludo.protocol.store.board import CUE
from ghana_ludo.table import pace
from ghana_ludo.table.views.status_line import KICK_NAMES

SHOUTS: Final[dict[str, str]] = {
    "six": "Six!",
    "off": "Off the board!",
    "out": "Let’s go!",
    "spare": "Spared!",
    "block": "Block!",
    "home": "Home!",
    **{kick: f"{name.capitalize()}!" for kick, name in KICK_NAMES.items()},
}
_MOMENT_MS: Final = 800
_WIN_MS: Final = round(1000 * pace.WIN)
_SPARKS: Final = 6
#: The class and style of each scrap. Multiples of the golden ratio spread evenly.
_CONFETTI: Final = [
    (
        f"of-{COLOURS[n // 2 % 4]}",
        f"--from:{n % 2};--spread:{n * 0.618 % 1:.2f};--lift:{n * n * 0.618 % 1:.2f};--n:{n % 5}",
    )
    for n in range(28)
]


def follow_cues() -> None:
    watch(CUE, play_cue)


def play_cue(cue: Cue | None) -> None:
    if cue is None or document.hidden:
        return
    name = cue["name"]
    play(TONES[name], BUZZES.get(name, ()))
    classes, place = f"for-{name} of-{cue['colour']}", f"--x:{cue['x']:g};--y:{cue['y']:g}"
    if name == "win":
        _show("#ground-effects", f"burst {classes}", place, _WIN_MS)
        for shower in _show("#confetti", "", "", _WIN_MS):
            for scrap in _CONFETTI:
                _add(shower, scrap[0], scrap[1])
    elif name in BUZZES:
        for burst in _show("#ground-effects", f"burst {classes}", place, _MOMENT_MS):
            for spark in range(_SPARKS):
                _add(burst, "", f"--n:{spark}")
    if name in SHOUTS:
        for earlier in select(".shout"):
            earlier.remove()
        for shout in _show("#screen-effects", f"shout {classes}", place, _MOMENT_MS):
            shout.textContent = SHOUTS[name]


def _show(layer: str, classes: str, style: str, milliseconds: int) -> list[Element]:
    added = [_add(it, classes, style) for it in select(layer)]
    window.setTimeout(lambda: [it.remove() for it in added], milliseconds)
    return added


def _add(parent: Element, classes: str, style: str) -> Element:
    element = document.createElement("span")
    element.setAttribute("class", classes)
    element.setAttribute("style", style)
    parent.appendChild(element)
    return element
