"""Playing by keyboard or remote control, and keeping the focus where the turn is."""

from typing import Final

from ghana_ludo.page_scripts.board.spoken import read_position
from ghana_ludo.page_scripts.dom import HTMLElement, KeyboardEvent, MouseEvent, document, window
from ghana_ludo.page_scripts.effects import listen
from ghana_ludo.page_scripts.elements import closest, select
from ghana_ludo.page_scripts.table.dispatcher import pass_turn, roll
from ghana_ludo.page_scripts.table.turn import hurry, is_choosing

_ARROWS: Final = {"ArrowLeft": -1, "ArrowUp": -1, "ArrowRight": 1, "ArrowDown": 1}
_CONTROLS: Final = ":is(a, button:enabled, input:enabled, summary)"


def follow_keyboard() -> None:
    listen(document, "keydown", _on_key)
    listen(window, "click", _drop_focus)


def focus_turn(may_roll: bool, choosing: bool) -> None:
    """The moves get it as a group, so that one press too many of Enter plays none of them."""
    elsewhere = select("dialog[open]") or len(select(":focus")) > len(select(".turn :focus"))
    if (may_roll or choosing) and not elsewhere:
        for control in select("#roll" if may_roll else ".moves"):
            control.focus({"preventScroll": True})


def key_meant(key: str, code: str) -> str:
    """A letter or a digit. On a layout that types neither there, it goes by the key's place."""
    if key.lower() in " abcdefghijklmnopqrstuvwxyz0123456789" and len(key) == 1:
        return key.lower()
    return code[-1].lower() if code[:-1] in ("Key", "Digit", "Numpad") and len(key) == 1 else ""


def _on_key(event: KeyboardEvent) -> None:
    if event.ctrlKey or event.metaKey or event.altKey:
        return
    if event.key in _ARROWS:
        _follow_arrow(event)
    elif event.repeat and event.key == "Enter":
        event.preventDefault()
    elif not (event.repeat or select("dialog[open]")):
        _play(event, key_meant(event.key, event.code))


def _play(event: KeyboardEvent, key: str) -> None:
    """A digit plays that piece, or steps through its moves."""
    if (key == " " or event.key == "Enter") and not closest(event, _CONTROLS):
        event.preventDefault()
        hurry()
        roll()
        if event.key == "Enter" and is_choosing():
            _step(select(".turn .move"), 1)
    elif key == "p":
        pass_turn()
    elif key == "b":
        read_position()
    buttons = select(f".turn .move[data-number='{key}']")
    if len(buttons) == 1:
        buttons[0].click()
    else:
        _step(buttons, 1)


def _follow_arrow(event: KeyboardEvent) -> None:
    """In a sheet, up and down scroll it, and a row of options keeps its own keys."""
    in_sheet = select(f"dialog[open] {_CONTROLS}")
    if in_sheet and (event.key in ("ArrowUp", "ArrowDown") or closest(event, "[type=radio]")):
        return
    event.preventDefault()
    turn = select(f".turn {_CONTROLS}, .controls {_CONTROLS}")
    others = [it for it in select(f".game {_CONTROLS}") if not it.closest(".turn, .controls")]
    controls = in_sheet or select(f".result {_CONTROLS}") or [*turn, *others]
    _step([it for it in controls if it.getClientRects().length], _ARROWS[event.key])


def _step(controls: list[HTMLElement], way: int) -> None:
    """Round and round, beginning at the first."""
    following = [n + way for n, it in enumerate(controls) if it is document.activeElement]
    if controls:
        controls[sum(following) % len(controls)].focus()


def _drop_focus(click: MouseEvent) -> None:
    """A button that keeps the focus after a mouse's click would take the Space that rolls."""
    if click.detail and not select("dialog[open]"):
        for focused in select(":focus"):
            focused.blur()
