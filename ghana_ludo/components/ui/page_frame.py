"""What is round a page: its heading, and what it says of the connection."""

import reflex as rx

from ghana_ludo.components.ui.controls import card, link
from ghana_ludo.components.ui.icons import icon
from ghana_ludo.page_scripts import connection
from ghana_ludo.reflex_adapter.scripts import Child, Text, elements, live


def page(
    title: Child, *children: Child, footer: Child | None = None, back: Text = "/"
) -> rx.Component:
    return rx.el.div(
        rx.el.header(back_link(back), rx.el.h1(title), class_name="bar"),
        rx.el.main(*children, class_name="columns"),
        rx.fragment() if footer is None else rx.el.footer(footer, class_name="action"),
        class_name="page",
    )


def back_link(href: Text = "/", **props: object) -> rx.Component:
    return elements.a(icon("back"), href=href, class_name="icon-button", aria_label="Back", **props)


def waiting_words(text: Text) -> rx.Component:
    return rx.el.p(rx.el.span(class_name="spinner"), text, class_name="busy", role="status")


def dead_end(title: str, problem: Text) -> rx.Component:
    return card(
        title,
        rx.el.p(problem, role="alert", data_testid="problem"),
        link("Go to the home page", href="/", look="main"),
    )


def finding(what: str, problem: Text) -> rx.Component:
    """Stands in for a table, a club or a cup until the server has sent it."""
    looking = rx.fragment(waiting_words(f"Finding the {what}…"), needs_connection())
    return rx.cond(problem, dead_end(f"No {what} here", problem), looking)


def needs_connection(
    offline: str = "This needs a connection. It will go on when you have one.",
) -> rx.Component:
    text = live(connection.problem_or, "", offline)
    return rx.cond(text, rx.el.p(text, class_name="alert", data_testid="needs-connection"))


def banner(problem: Text) -> rx.Component:
    text = live(connection.problem_or, problem, "Connection lost. Reconnecting…")
    return rx.el.div(
        rx.cond(text, rx.el.p(text, data_testid="banner")), class_name="banner", role="status"
    )
