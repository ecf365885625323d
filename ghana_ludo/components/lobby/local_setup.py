"""The form that sets up a game on this device."""

import reflex as rx

from ghana_ludo.components.app.offline import update_offer
from ghana_ludo.components.lobby.house_rules import rules_form, teams_choice
from ghana_ludo.components.lobby.saved_games import saves_card
from ghana_ludo.components.ui import avatars
from ghana_ludo.components.ui.controls import button, card, options
from ghana_ludo.components.ui.page_frame import page
from ghana_ludo.components.ui.settings import settings_card
from ghana_ludo.computer import STRENGTHS
from ghana_ludo.page_scripts.app.pyodide_loader import FULL_TABLE_SIZE, needs_download
from ghana_ludo.page_scripts.connection import CONNECTED
from ghana_ludo.page_scripts.lobby import setup
from ghana_ludo.page_scripts.store import HYDRATED
from ghana_ludo.reflex_adapter.scripts import Value, action, either, live


def local_setup(above: rx.Component) -> rx.Component:
    rules, count = live(setup.rules), live(setup.SETUP)["count"]
    counts = {it: f"{it} players" for it in (2, 3, 4)}
    return page(
        live(setup.title),
        above,
        update_offer(),
        saves_card("Go on with a game", on_play_page=True),
        card(
            "Players",
            teams_choice(live(setup.teams), action(setup.set_teams)),
            rx.cond(
                ~rules.partners,
                options("Number of players", "count", counts, count, action(setup.set_count)),
            ),
            rx.foreach(live(setup.players), _player),
        ),
        card("Rules", rules_form(rules, count, action(setup.set_rules))),
        settings_card(),
        avatars.avatar_picker(),
        footer=_start(),
    )


def _player(player: Value, index: Value) -> rx.Component:
    change, tag = action(setup.change_player, index), live(setup.tag, player, index)
    whose = f"Player {index + 1}’s"
    return rx.el.div(
        avatars.avatar_button(player, f"{whose} avatar", change),
        rx.cond(tag, rx.el.span(tag, class_name="tag")),
        avatars.name_input(player, f"{whose} name", change),
        rx.el.select(
            rx.el.option("Person", value="person"),
            rx.el.optgroup(
                *(rx.el.option(it.title(), value=it) for it in STRENGTHS), label="Computer"
            ),
            value=player.who,
            aria_label=f"Who is player {index + 1}?",
            class_name="field",
            on_change=action(setup.set_who, index),
        ),
        avatars.colour_choice(player, f"colour-{index}", f"{whose} colour", change),
        avatars.name_problem(player),
        class_name="person",
    )


def _start() -> rx.Component:
    hydrated, offline = live(HYDRATED), either(live(CONNECTED), "", ", so it needs a connection")
    needs = rx.el.p(f"The first game needs a {FULL_TABLE_SIZE} download{offline}.")
    start = action(setup.start)
    return rx.fragment(
        rx.cond(hydrated & live(needs_download), needs),
        button("Start", look="main", disabled=~hydrated, on_click=start, data_testid="start"),
    )
