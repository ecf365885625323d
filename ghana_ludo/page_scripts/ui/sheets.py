"""Opens and closes sheets, which are dialogs. Back closes one, and leaves the page as it is.

For that, a sheet adds a second entry for its page to the history. The entry stays when the sheet
closes, because going back then could race a link; Back passes over it instead.
"""

from collections.abc import Callable
from typing import Final, TypedDict, cast

from ghana_ludo.page_scripts.dom import Event, HTMLDialogElement, window
from ghana_ludo.page_scripts.effects import listen, on_leaving
from ghana_ludo.page_scripts.elements import by_id, select
from ghana_ludo.page_scripts.store import read, write
from ghana_ludo.protocol.store.key import Key
from ghana_ludo.protocol.store.page import NOTICE, Message


class _Entry(TypedDict, total=False):
    #: The router's count of pages, which a page's two entries share.
    idx: int
    sheet: bool
    under_sheet: bool


#: The name of the sheet that is open.
SHEET: Final = Key[str]("sheet", "")
_shown: Final = _Entry()


def open_sheet(name: str) -> None:
    sheet = cast(HTMLDialogElement | None, by_id(name))
    if sheet is None or sheet.open:
        return
    close_sheet()
    sheet.showModal()
    write(SHEET, name)
    entry = _entry()
    if not entry.get("sheet"):
        window.history.replaceState({**entry, "under_sheet": True}, "")
        window.history.pushState({**entry, "sheet": True, "under_sheet": False}, "")


def close_sheet() -> None:
    for sheet in select("dialog[open]"):
        cast(HTMLDialogElement, sheet).close()


def close_then(action: Callable[[], object]) -> None:
    close_sheet()
    action()


def close_if_outside(click: Event) -> None:
    if isinstance(click.target, HTMLDialogElement):
        close_sheet()


def notice_in(sheet: str) -> list[Message]:
    """Nothing outside an open sheet can be seen over it, or tapped, so it shows notices itself."""
    notice = read(NOTICE)
    return [notice] if notice and read(SHEET) == sheet else []


def follow_sheet(name: str) -> None:
    def gone() -> None:
        if read(SHEET) == name and not select("dialog[open]"):
            write(SHEET, "")

    listen(by_id(name), "close", gone)
    on_leaving(gone)


def note_page() -> None:
    """For each page that the router shows."""
    _shown["idx"] = _entry().get("idx", 0)


def close_on_back() -> None:
    def went(event: Event) -> None:
        entry = _entry()
        if entry.get("under_sheet") and entry.get("idx", 0) == _shown["idx"]:
            # The router would open the page afresh.
            event.stopImmediatePropagation()
            if select("dialog[open]"):
                close_sheet()
            else:
                window.history.back()

    listen(window, "popstate", went, True)


def _entry() -> _Entry:
    return cast(_Entry, window.history.state or {})
