"""/: the ways to play."""

from typing import Any

import reflex as rx

from ghana_ludo.components.bridge import download_behind
from ghana_ludo.components.controls import button, card, link
from ghana_ludo.components.expressions import dynamic, function, handler, server_call, steps, when
from ghana_ludo.components.games import game_list
from ghana_ludo.components.icons import icon
from ghana_ludo.components.install import install_offer
from ghana_ludo.components.offline import offline_mark
from ghana_ludo.components.opening import opening
from ghana_ludo.components.release import update_offer
from ghana_ludo.components.shell import AWAKE
from ghana_ludo.components.store import CONNECTED, notify
from ghana_ludo.engine import LEVELS
from ghana_ludo.pages.everywhere import unheard
from ghana_ludo.state.lobby import LobbyState
from ghana_ludo.state.player import PlayerState

_GAMES_SHOWN = 3
_OFFLINE = "Needs a connection"


def home() -> rx.Component:
    games = dynamic(PlayerState.open_games)
    return rx.el.div(
        rx.el.header(
            rx.el.h1(rx.el.span("Ghana Ludo", class_name="unseen"), class_name="wordmark"),
            rx.el.p("Kick forward, back and sideways, like we do at home.", class_name="tagline"),
            opening(),
            rx.el.p("Free. No ads. No sign-up.", class_name="promise"),
        ),
        rx.el.main(
            update_offer(),
            rx.cond(
                games & CONNECTED.value, card("Your games", game_list(games.slice(0, _GAMES_SHOWN)))
            ),
            _way(
                "friends",
                "Play with friends",
                when(CONNECTED.value, "Send a link. They tap it and sit down.", _OFFLINE),
                "first",
                href="/new",
                data_testid="new-friends",
                **_online_only(),
            ),
            _way(
                "phone",
                "Play on this device",
                "Pass it round, or play the computer.",
                "",
                href="/play",
                data_testid="new-local",
            ),
            _quick_match(),
            _join(),
            rx.el.nav(
                link(icon("book"), "How to play", href="/rules", look="quiet"),
                link(icon("list"), "My games", href="/games", look="quiet"),
                class_name="row",
                aria_label="More",
            ),
            rx.el.div(offline_mark(), install_offer(), class_name="keeping"),
        ),
        download_behind(AWAKE.value),
        class_name="home",
    )


def _online_only() -> dict[str, Any]:
    def refuse(event: Any) -> Any:
        return when(
            ~CONNECTED.now, steps(event.preventDefault(), notify("That needs a connection."))
        )

    return {"aria_disabled": ~CONNECTED.value, "custom_attrs": {"onClick": function(refuse)}}


def _way(picture: str, title: str, note: Any, look: str, **props: Any) -> rx.Component:
    return rx.el.a(
        icon(picture),
        rx.el.span(rx.el.b(title), rx.el.small(note), class_name="who"),
        icon("next"),
        class_name=f"way {look}",
        **props,
    )


def _quick_match() -> rx.Component:
    return rx.el.section(
        icon("bolt"),
        rx.el.div(
            rx.el.h2("Quick match"),
            rx.el.small(
                when(CONNECTED.value, "Play someone new. ", f"{_OFFLINE}. "),
                rx.el.a("More choices", href="/quick"),
            ),
            class_name="who",
        ),
        rx.el.div(
            *(
                link(
                    level.title(),
                    href=f"/quick?level={level}",
                    data_testid=f"quick-{level}",
                    **_online_only(),
                )
                for level in LEVELS
            ),
            class_name="row",
        ),
        class_name="way quick",
    )


def _join() -> rx.Component:
    def join(form: Any) -> Any:
        return when(
            CONNECTED.now,
            server_call(LobbyState.join, "text")(form.code),
            notify("Joining a table needs a connection."),
        )

    return rx.el.form(
        rx.el.input(
            name="code",
            type="text",
            class_name="field",
            placeholder="Got a code or a link?",
            aria_label="A table’s code or link",
            auto_complete="off",
            auto_capitalize="characters",
            spell_check=False,
            required=True,
        ),
        button("Join", type="submit", disabled=unheard),
        on_submit=handler(join),
        class_name="join",
    )
