"""Setting the table for a game on this device."""

import reflex as rx

from ghana_ludo.components.app.offline import update_offer
from ghana_ludo.components.lobby.house_rules import rules_form, teams_choice
from ghana_ludo.components.lobby.rules_summary import house_rules
from ghana_ludo.components.lobby.saved_games import latest_save
from ghana_ludo.components.lobby.table_top import table_top
from ghana_ludo.components.ui import avatars
from ghana_ludo.components.ui.controls import button, done_button, link, options, sheet
from ghana_ludo.components.ui.icons import icon
from ghana_ludo.components.ui.page_frame import page
from ghana_ludo.components.ui.settings import settings_button, settings_sheet
from ghana_ludo.computer import STRENGTHS
from ghana_ludo.page_scripts.app.pyodide_loader import FULL_TABLE_SIZE, needs_download
from ghana_ludo.page_scripts.connection import CONNECTED
from ghana_ludo.page_scripts.lobby import rule_words, setup
from ghana_ludo.page_scripts.store import HYDRATED
from ghana_ludo.page_scripts.ui import people
from ghana_ludo.reflex_adapter.scripts import Action, action, either, live


def local_setup(above: rx.Component) -> rx.Component:
    rules, count = live(setup.rules), live(setup.SETUP)["count"]
    teams = teams_choice(live(setup.teams), action(setup.set_teams))
    form = rules_form(rules, count, action(setup.set_rules), teams)
    minutes = live(rule_words.minutes_of, rules, count)
    has_computer = live(setup.has_computer)
    twelve = link(icon("ladder"), "The twelve", href="/ladder", look="quiet")
    return page(
        either(has_computer, "Play the computer", "Pass the phone"),
        above,
        update_offer(),
        latest_save(),
        table_top(live(setup.corners), action(setup.tap_corner)),
        rx.el.div(
            house_rules(live(rule_words.summary, rules, count), minutes, form),
            rx.el.div(
                settings_button(),
                rx.cond(has_computer, twelve),
                class_name="row",
            ),
            class_name="stack",
        ),
        _seat_sheet(),
        settings_sheet(),
        footer=start_button("Start", action(setup.start)),
    )


def start_button(label: str | rx.Var[str], start: Action) -> rx.Component:
    hydrated, offline = live(HYDRATED), either(live(CONNECTED), "", ", so it needs a connection")
    needs = rx.el.p(f"The first game needs a {FULL_TABLE_SIZE} download{offline}.")
    return rx.fragment(
        rx.cond(hydrated & live(needs_download), needs),
        button(label, look="main", disabled=~hydrated, on_click=start, data_testid="start"),
    )


def _seat_sheet() -> rx.Component:
    player, change = live(setup.edited), action(setup.change_edited)
    kinds = {"person": rx.fragment("Person")} | {
        it: rx.fragment(it.title(), rx.el.small("computer")) for it in STRENGTHS
    }
    remove = button(icon("bin"), "Remove", on_click=action(setup.remove_edited))
    return sheet(
        "seat",
        either(live(setup.edits_me), "You", "Who sits here?"),
        options("Who plays", "who", kinds, player.who, action(setup.set_who)),
        avatars.name_input(player, "Name", change, data_testid="name"),
        avatars.name_problem(player),
        avatars.avatar_choice(player.avatar, action(people.change_avatar, change)),
        avatars.colour_choice(player, change),
        rx.cond(live(setup.may_remove), remove),
        done_button(),
    )
