"""Buttons, switches, choices and dialogs, all native elements."""

from collections.abc import Callable, Mapping
from typing import Any, Literal

import reflex as rx

from ghana_ludo.components.ui.icons import icon
from ghana_ludo.components.ui.tap_guard import tap_shield
from ghana_ludo.reflex_adapter.expressions import (
    Expression,
    document,
    function,
    handler,
    steps,
    when,
)

Look = Literal["main", "plain", "quiet", "danger", "link"]


def button(*children: Any, look: Look = "plain", **props: Any) -> rx.Component:
    props.setdefault("type", "button")
    return rx.el.button(*children, class_name=f"button {look}", **props)


def link(*children: Any, href: Any, look: Look = "plain", **props: Any) -> rx.Component:
    """Looks like a button. Links work before the page's code has loaded, and offline."""
    return rx.el.a(*children, href=href, class_name=f"button {look}", **props)


def icon_button(name: str, label: Any, **props: Any) -> rx.Component:
    return rx.el.button(
        icon(name), type="button", class_name="icon-button", aria_label=label, title=label, **props
    )


def switch(
    title: Any, note: Any, checked: Any, change: Callable[[Expression], Any], **props: Any
) -> rx.Component:
    return rx.el.label(
        rx.el.span(rx.el.b(title), rx.el.small(note)),
        rx.el.input(
            type="checkbox",
            role="switch",
            checked=when(checked, True, False),
            on_change=handler(lambda on: change(on)),
            **props,
        ),
        class_name="switch",
    )


def options(
    title: str,
    name: Any,
    labels: Mapping[Any, Any],
    chosen: Callable[[Any], Any],
    pick: Callable[[Any], Any],
    titled: bool = True,
) -> rx.Component:
    """A row of radio buttons, one for each key of `labels`."""

    def option(key: Any, label: Any) -> rx.Component:
        return rx.el.label(
            rx.el.input(
                type="radio", name=name, checked=chosen(key), on_change=handler(lambda: pick(key))
            ),
            rx.el.span(label),
        )

    return rx.el.fieldset(
        rx.el.legend(title, class_name="" if titled else "unseen"),
        rx.el.div(*(option(key, label) for key, label in labels.items())),
        class_name="options",
    )


def card(title: Any, *children: Any, **props: Any) -> rx.Component:
    return rx.el.section(rx.el.h2(title), *children, class_name="card", **props)


def folded(title: Any, *children: Any, **props: Any) -> rx.Component:
    summary = rx.el.summary(title, icon("next"))
    return rx.el.details(summary, *children, class_name="folded", **props)


def dialog(name: str, title: Any, *children: Any) -> rx.Component:
    """A sheet over the page. Escape, its button and a tap outside it all close it."""
    outside = function(lambda event: when(event.target.tagName == "DIALOG", close_dialog(name)))
    return rx.el.dialog(
        rx.el.div(
            rx.el.header(
                rx.el.h2(title),
                icon_button("close", "Close", on_click=handler(lambda: close_dialog(name))),
            ),
            *children,
            class_name="sheet",
        ),
        tap_shield(),
        id=name,
        aria_label=title,
        custom_attrs={"onClick": outside},
    )


def open_dialog(name: str) -> Expression:
    return document.getElementById(name).showModal()


def close_dialog(name: str) -> Expression:
    return document.getElementById(name).close()


def opens(name: str, instead_of: str | None = None) -> Any:
    closing = [close_dialog(instead_of)] if instead_of else []
    return handler(lambda: steps(*closing, open_dialog(name)))


def confirmation(name: str, title: str, warning: Any, yes: str, action: Any) -> rx.Component:
    return dialog(
        name,
        title,
        rx.el.p(warning),
        rx.el.div(
            button("Not now", on_click=handler(lambda: close_dialog(name))),
            button(
                yes,
                look="danger",
                on_click=handler(lambda: steps(close_dialog(name), action)),
                data_testid=f"confirm-{name}",
            ),
            class_name="row",
        ),
    )
