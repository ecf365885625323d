"""A table that is being set: a small board, with a face in each yard."""

import reflex as rx

from ghana_ludo.components.ui.avatars import portrait
from ghana_ludo.components.ui.icons import icon
from ghana_ludo.components.ui.names import typed_name
from ghana_ludo.reflex_adapter.scripts import Action, Value, action


def table_top(corners: Value, tap: Action | None = None) -> rx.Component:
    """`corners` holds Corners. `tap` is given the colour of one."""

    def corner(it: Value) -> rx.Component:
        pencil = rx.cond(it.avatar, icon("edit"), icon("plus"))
        face = rx.el.span(
            rx.cond(it.avatar, portrait(it.avatar, mood="happy")),
            rx.cond(it.tap, pencil),
            # So that whoever arrives is seen to.
            key=f"{it.look} {it.avatar}",
            class_name="sitter",
        )
        covering: rx.Component = rx.fragment()
        if tap is not None:
            covering = rx.el.button(
                type="button", aria_label=it.tap, on_click=action(tap, it.colour)
            )
        return rx.el.li(
            face,
            rx.el.b(typed_name(it.name)),
            rx.el.small(it.note),
            rx.cond(it.tap, covering),
            key=it.colour,
            class_name=f"of-{it.colour} {it.look}",
            data_testid=it.look,
            data_colour=it.colour,
        )

    return rx.el.ul(rx.foreach(corners, corner), aria_label="Seats", class_name="table-top")
