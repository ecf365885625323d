"""The controls of a turn: which moves are offered, what is asked, the keyboard, and the call."""

from typing import Final

from ghana_ludo.page_scripts.dom import KeyboardEvent, MouseEvent, document, window
from ghana_ludo.page_scripts.effects import listen, on_leaving
from ghana_ludo.page_scripts.elements import closest, select
from ghana_ludo.page_scripts.sound import chime
from ghana_ludo.page_scripts.store import read
from ghana_ludo.page_scripts.table.dispatcher import is_free, pass_turn, roll
from ghana_ludo.page_scripts.table.views import view
from ghana_ludo.protocol.store.table import ASKING, HINT, PREVIEW
from ghana_ludo.protocol.views import Choice

_YOUR_TURN: Final = "● Your turn · "


def is_choosing() -> bool:
    return is_free() and bool(view().choices)


def hint_reason() -> str:
    hint = read(HINT)
    return hint["reason"] if hint and hint["version"] == view().version else ""


def is_hinted(move: str) -> bool:
    """The move is empty for a pass."""
    hint = read(HINT)
    return hint is not None and hint["version"] == view().version and hint["move"] == move


def asked_moves(version: int) -> list[str]:
    asking = read(ASKING)
    return asking["moves"] if asking and asking["version"] == version else []


def is_previewed(move: str) -> bool:
    return move in read(PREVIEW).split(" ")


def offered() -> list[Choice]:
    asked = asked_moves(view().version)
    return [it for it in view().choices if not asked or it.move in asked or is_hinted(it.move)]


def question() -> str:
    choices = offered()
    if hint_reason() or not choices:
        return hint_reason()
    first = choices[0]
    ways = [it for it in view().choices if (it.origin, it.landing) == (first.origin, first.landing)]
    # A landing's question names all its ways, so it fits only when just those are offered.
    if first.question and ways == choices:
        return first.question
    if not asked_moves(view().version):
        return ""
    return "This move?" if len(choices) == 1 else "Which move?"


def run_countdown() -> None:
    for bar in select("#time-left"):
        shrink = {"transform": ["scaleX(1)", "scaleX(0)"]}
        run = bar.animate(shrink, {"duration": view().auto_seconds * 1000, "fill": "forwards"})
        on_leaving(lambda: run.cancel())  # noqa: B023


def call_to_turn(mine: bool) -> None:
    """The tab's title, a chime and a buzz, for a player who is looking elsewhere."""

    def set_title(start: str) -> None:
        document.title = start + document.title.replace(_YOUR_TURN, "")

    if mine:
        set_title(_YOUR_TURN)
        chime()
        on_leaving(lambda: set_title(""))


def follow_keyboard() -> None:
    listen(document, "keydown", _on_key)
    listen(window, "click", _drop_focus)


def key_meant(key: str, code: str) -> str:
    """A letter or a digit. On a layout that types neither there, it goes by the key's place."""
    if key.lower() in " abcdefghijklmnopqrstuvwxyz0123456789" and len(key) == 1:
        return key.lower()
    return code[-1].lower() if code[:-1] in ("Key", "Digit", "Numpad") and len(key) == 1 else ""


def _on_key(event: KeyboardEvent) -> None:
    """Space rolls, P passes, and a digit plays that piece, or steps through its moves."""
    held = event.ctrlKey or event.metaKey or event.altKey or event.repeat
    if held or select("dialog[open]") or not view().mine:
        return
    key = key_meant(event.key, event.code)
    if key == " " and not closest(event, "a, button:enabled, input, summary"):
        event.preventDefault()
        roll()
    elif key == "p":
        pass_turn()
    buttons = select(f".turn .move[data-number='{key}']")
    if len(buttons) == 1:
        buttons[0].click()
    elif buttons:
        following = [n + 1 for n, it in enumerate(buttons) if it is document.activeElement]
        buttons[sum(following) % len(buttons)].focus()


def _drop_focus(click: MouseEvent) -> None:
    """A button that keeps the focus after a mouse's click would take the Space that rolls."""
    if click.detail and not select("dialog[open]"):
        for focused in select(":focus"):
            focused.blur()
