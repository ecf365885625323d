"""Ways into something online: a link that needs a connection, and the form for a code."""

import reflex as rx

from ghana_ludo.components.ui.controls import button
from ghana_ludo.page_scripts.connection import CONNECTED
from ghana_ludo.page_scripts.lobby import home
from ghana_ludo.pages.parts.connection import request, server_ready
from ghana_ludo.reflex_adapter.scripts import Child, Text, action, live
from ghana_ludo.state.lobby import LobbyState


def online_link(href: Text, name: Text, class_name: str, *children: Child) -> rx.Component:
    return rx.el.a(
        *children,
        href=href,
        class_name=class_name,
        aria_disabled=~live(CONNECTED),
        custom_attrs={"onClick": action(home.refuse_offline)},
        data_testid=name,
    )


def join_form() -> rx.Component:
    return rx.el.form(
        rx.el.input(
            name="code",
            type="text",
            class_name="field",
            placeholder="Got a code or a link?",
            aria_label="A code or a link",
            auto_complete="off",
            auto_capitalize="characters",
            spell_check=False,
            required=True,
        ),
        button("Join", type="submit", disabled=~server_ready),
        on_submit=action(home.submit, request(LobbyState.join), "code"),
        class_name="join",
    )
