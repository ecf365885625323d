"""Buttons, switches, choices and sheets, all native elements."""

from collections.abc import Mapping
from typing import Literal

import reflex as rx

from ghana_ludo.components.ui.icons import icon
from ghana_ludo.page_scripts.ui import sheets
from ghana_ludo.reflex_adapter.scripts import (
    Action,
    Child,
    Text,
    Value,
    action,
    effect,
    either,
    elements,
    live,
)

Look = Literal["main", "plain", "quiet", "danger", "link"] | rx.Var[str]


def button(*children: Child, look: Look = "plain", **props: object) -> rx.Component:
    props.setdefault("type", "button")
    return elements.button(*children, class_name=f"button {look}", **props)


def link(*children: Child, href: Text, look: Look = "plain", **props: object) -> rx.Component:
    """Looks like a button. Links work before the page's code has loaded, and offline."""
    return elements.a(*children, href=href, class_name=f"button {look}", **props)


def icon_button(name: str, label: Text, **props: object) -> rx.Component:
    return elements.button(
        icon(name), type="button", class_name="icon-button", aria_label=label, title=label, **props
    )


def note(*words: Child, **props: object) -> rx.Component:
    return elements.p(*words, class_name="note", **props)


def switch(
    title: Child, words: Text, checked: Value, change: Action, **props: object
) -> rx.Component:
    return rx.el.label(
        rx.el.span(rx.el.b(title), rx.el.small(words)),
        elements.input(
            type="checkbox",
            role="switch",
            checked=either(checked, True, False),
            on_change=change,
            **props,
        ),
        class_name="switch",
    )


def options(
    title: str,
    name: str,
    labels: Mapping[str, Child] | Mapping[int, Child],
    chosen: rx.Var[object],
    pick: Action,
    titled: bool = False,
) -> rx.Component:
    """A row of radio buttons, one for each key of `labels`, which is what `pick` is given."""

    def option(key: str | int, label: Child) -> rx.Component:
        return rx.el.label(
            rx.el.input(
                type="radio", name=name, checked=chosen == key, on_change=action(pick, key)
            ),
            rx.el.span(label),
        )

    return rx.el.fieldset(
        rx.el.legend(title, class_name="" if titled else "unseen"),
        rx.el.div(*(option(key, label) for key, label in labels.items())),
        class_name="options",
    )


def card(title: Child, *children: Child, **props: object) -> rx.Component:
    return elements.section(rx.el.h2(title), *children, class_name="card", **props)


def folded(title: Child, *children: Child, **props: object) -> rx.Component:
    summary = rx.el.summary(title, icon("next"))
    return elements.details(summary, *children, class_name="folded", **props)


def over_the_page(sheet_name: str) -> rx.Component:
    """Notices, and the shield against double taps. Nothing outside a sheet can cover it."""

    def words(notice: Value) -> rx.Component:
        show_me = rx.el.a("Show me", href=notice.link, target="_blank")
        return rx.el.p(notice.text, rx.cond(notice.link, show_me), data_testid="notice")

    notices = rx.foreach(live(sheets.notice_in, sheet_name), words)
    return rx.fragment(
        rx.el.div(notices, class_name="notices", role="alert"), rx.el.div(class_name="tap-shield")
    )


def sheet(name: str, title: Text, *children: Child) -> rx.Component:
    """Escape, Back, its button and a tap outside it all close it."""
    return rx.el.dialog(
        rx.el.div(
            rx.el.header(rx.el.h2(title), icon_button("close", "Close", on_click=closes)),
            *children,
            class_name="sheet",
        ),
        over_the_page(name),
        effect(sheets.follow_sheet, name),
        id=name,
        aria_label=title,
        custom_attrs={"onClick": action(sheets.close_if_outside)},
    )


closes = action(sheets.close_sheet)


def opens(name: str) -> Action:
    return action(sheets.open_sheet, name)


def done_button() -> rx.Component:
    """For a sheet whose changes hold at once."""
    return rx.el.footer(button("Done", look="main", on_click=closes))


def confirmation(name: str, title: Text, warning: Text, yes: str, act: Action) -> rx.Component:
    confirm = action(sheets.close_then, act)
    return sheet(
        name,
        title,
        rx.el.p(warning),
        rx.el.div(
            button("Not now", on_click=closes),
            button(yes, look="danger", on_click=confirm, data_testid=f"confirm-{name}"),
            class_name="row",
        ),
    )
