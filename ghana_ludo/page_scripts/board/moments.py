"""Plays the table's cues, in light mode and at the full table. moments.css has their motions.

A moment plays by itself once it has begun, so it holds up no turn.
"""

from collections.abc import Callable
from typing import Final

from ghana_ludo.engine import COLOURS
from ghana_ludo.page_scripts.board.tones import BUZZES, TONES
from ghana_ludo.page_scripts.dom import Element, document, window
from ghana_ludo.page_scripts.effects import on_leaving
from ghana_ludo.page_scripts.elements import select
from ghana_ludo.page_scripts.sound import play
from ghana_ludo.page_scripts.store import watch
from ghana_ludo.protocol.cues import Cue
from ghana_ludo.protocol.store.board import CUES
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
#: The class and style of each spark, and of each scrap. The golden ratio spreads them evenly.
_SPARKS: Final = [("", f"--n:{n}") for n in range(6)]
_CONFETTI: Final = [
    (
        f"of-{COLOURS[n // 2 % 4]}",
        f"--from:{n % 2};--spread:{n * 0.618 % 1:.2f};--lift:{n * n * 0.618 % 1:.2f};--n:{n % 5}",
    )
    for n in range(28)
]
#: For each cue that is not yet due, what calls it off.
_waiting: Final[dict[str, Callable[[], object]]] = {}


def follow_cues() -> None:
    watch(CUES, play_cues)
    on_leaving(lambda: play_cues(None))


def play_cues(cues: list[Cue] | None) -> None:
    """A moment's elements are added at once, so that the compositor begins it on time."""
    if cues is None:
        for name in list(_waiting):
            _waiting.pop(name)()
    for cue in [] if document.hidden else cues or []:
        _schedule(cue)


def _schedule(cue: Cue) -> None:
    name, wait, shown = cue["name"], round(1000 * cue["wait"]), _elements(cue)

    def begin() -> None:
        if _waiting.pop(str(timer), None):
            play(TONES[name], BUZZES.get(name, ()))
            window.setTimeout(remove, _WIN_MS if name == "win" else _MOMENT_MS)

    def remove() -> None:
        for element in shown:
            element.remove()

    # An animation's time runs from its first frame, which on a slow phone comes late.
    timer = window.requestAnimationFrame(lambda _: window.setTimeout(begin, wait))
    _waiting[str(timer)] = remove


def _elements(cue: Cue) -> list[Element]:
    name = cue["name"]
    classes = f"for-{name} of-{cue['colour']}"
    style = f"--x:{cue['x']:g};--y:{cue['y']:g};--wait:{cue['wait']:g}s"

    def added(layer: str, kind: str, parts: list[tuple[str, str]]) -> list[Element]:
        made = [_add(it, f"{kind} {classes}", style) for it in select(layer)]
        for whole in made:
            whole.textContent = SHOUTS[name] if kind == "shout" else ""
            for part in parts:
                _add(whole, part[0], part[1])
        return made

    if name == "win":
        return added("#ground-effects", "burst", []) + added("#confetti", "shower", _CONFETTI)
    burst = added("#ground-effects", "burst", _SPARKS) if name in BUZZES else []
    return burst + (added("#screen-effects", "shout", []) if name in SHOUTS else [])


def _add(parent: Element, classes: str, style: str) -> Element:
    element = document.createElement("span")
    element.setAttribute("class", classes)
    element.setAttribute("style", style)
    parent.appendChild(element)
    return element
