"""Links that save a file. They are plain links, so they need no server."""

from typing import Any, Final

import reflex as rx
from reflex_components_core.el.elements.inline import A

from ghana_ludo.components.expressions import when
from ghana_ludo.components.fields import sitting
from ghana_ludo.components.store import Stored

#: `{"code": ..., "address": ...}`: a record that browser Python holds.
_RECORD: Final = Stored("record")


def file_link(*children: Any, address: Any, name: Any, **props: Any) -> rx.Component:
    # Not rx.el.a, whose router would take a blob's address for a page of the app.
    return A.create(*children, href=address, download=name, **props)


def record_link(*children: Any, **props: Any) -> rx.Component:
    """Saves the record of the table on the screen. In light mode it comes from the server."""
    held = _RECORD.value
    return file_link(
        *children,
        address=when(held.code == sitting.code, held.address, f"/t/{sitting.code}/record"),
        name=f"ludo-{sitting.code}.txt",
        data_testid="save-record",
        **props,
    )
