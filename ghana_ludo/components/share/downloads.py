"""Links that save a file made on this device, or copy it where that can't be done."""

from collections.abc import Callable

import reflex as rx

from ghana_ludo.components.table.views import seating
from ghana_ludo.page_scripts.share import downloads
from ghana_ludo.reflex_adapter.scripts import Child, action, live


def record_link(content: Callable[[str], list[Child]], class_name: str = "") -> rx.Component:
    """Saves the record of the table on the screen. `content` is given the verb, Save or Copy."""
    # Not rx.el.a, whose router would take a blob's address for a page of the app.
    save = rx.el.elements.a(
        *content("Save"),
        href=live(downloads.record_address),
        download=f"ludo-{seating.code}.txt",
        class_name=class_name,
        data_testid="save-record",
    )
    copy = rx.el.button(
        *content("Copy"),
        type="button",
        on_click=action(downloads.copy_record),
        class_name=class_name or "button link",
        data_testid="copy-record",
    )
    return rx.cond(live(downloads.must_copy_record), copy, save)
