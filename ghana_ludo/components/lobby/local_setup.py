"""The form that sets up a game on this device."""

from dataclasses import asdict
from typing import Any

import reflex as rx

from ghana_ludo.components.client.pyodide_loader import FULL_TABLE_SIZE
from ghana_ludo.components.client.settings import settings_form
from ghana_ludo.components.client.store import read, update, use, write
from ghana_ludo.components.lobby.house_rules import rules_form, teams_choice, teams_of
from ghana_ludo.components.lobby.rule_words import LENGTH_RULES, LEVEL_RULES
from ghana_ludo.components.lobby.saved_games import saves_card
from ghana_ludo.components.pwa.updates import update_offer
from ghana_ludo.components.ui.avatars import (
    avatar_button,
    avatar_picker,
    colour_choice,
    name_input,
    name_problem,
    side_of,
)
from ghana_ludo.components.ui.controls import button, card, folded, options
from ghana_ludo.components.ui.page_frame import page
from ghana_ludo.computer import STRENGTHS
from ghana_ludo.engine import COLOURS, Rules
from ghana_ludo.protocol.players import AVATAR_NAMES
from ghana_ludo.protocol.store.forms import SETUP
from ghana_ludo.protocol.store.loading import PYTHON
from ghana_ludo.protocol.store.local_game import LOCAL_REQUEST
from ghana_ludo.protocol.store.page import CONNECTED, HYDRATED
from ghana_ludo.reflex_adapter.expressions import (
    Expression,
    dynamic,
    each,
    handler,
    let,
    merged,
    steps,
    when,
)


def local_setup(above: rx.Component) -> rx.Component:
    setup = use(SETUP)
    teams = teams_of(setup.rules, setup.count)

    def change_rules(changed: Any) -> Expression:
        return update(SETUP, rules=merged(read(SETUP).rules, changed))

    def pick_teams(chosen: Expression) -> Expression:
        count = dynamic({"partners": 4, "two_colours": 2})[chosen] | read(SETUP).count
        return steps(
            change_rules({"partners": chosen != "none"}),
            update(SETUP, count=count),
            when(chosen == "two_colours", _on_opposite_sides()),
        )

    return page(
        when(_has_computer(setup), "Play the computer", "Pass the phone"),
        above,
        update_offer(),
        saves_card("Go on with a game", on_play_page=True),
        card(
            "Players",
            teams_choice(teams, pick_teams),
            rx.cond(
                ~setup.rules.partners,
                options(
                    "Number of players",
                    "count",
                    {count: f"{count} players" for count in (2, 3, 4)},
                    chosen=lambda count: setup.count == count,
                    pick=lambda count: update(SETUP, count=count),
                    titled=False,
                ),
            ),
            each(setup.players.slice(0, setup.count), _player),
        ),
        card(
            "Rules",
            rules_form(
                setup.rules, when(setup.rules.partners, "partners", setup.count), change_rules
            ),
        ),
        rx.el.div(folded("Table & view", settings_form("table")), class_name="card"),
        avatar_picker(),
        footer=_start(),
    )


def fill_seats_with(company: Any) -> Expression:
    """Makes the players after the first all "people", or all the "computer"."""

    def who(player: Expression, index: Expression) -> Expression:
        strength = when(player.who == "person", "regular", player.who)
        return merged(player, who=when(index & (company == "computer"), strength, "person"))

    return update(SETUP, players=read(SETUP).players.map(who))


def play_the_computer(level: Any, size: Any, length: Any) -> Expression:
    """Starts a game against the computer on these terms, whatever the form holds."""
    rules = merged(asdict(Rules()), dynamic(LEVEL_RULES)[level], dynamic(LENGTH_RULES)[length])
    players = read(SETUP).players.slice(0, size)
    seated = players.map(lambda it, index: merged(it, who=when(index, "regular", "person")))
    return write(LOCAL_REQUEST, {"do": "start", "rules": rules, "players": seated})


def change_player(index: Any, changed: Any) -> Expression:
    """Whoever had the colour or the avatar that this player takes gets this player's old one."""

    def changing(before: Expression, after: Expression) -> Expression:
        def row(other: Expression, at: Expression) -> Expression:
            colour = when(other.colour == after.colour, before.colour, other.colour)
            avatar = when(other.avatar == after.avatar, before.avatar, other.avatar)
            # A computer has no name of its own unless it was given one.
            titles = dynamic(AVATAR_NAMES)
            unnamed = (other.who != "person") & (other.name == titles[other.avatar])
            name = when(unnamed, titles[avatar], other.name)
            return when(at == index, after, merged(other, colour=colour, avatar=avatar, name=name))

        return update(SETUP, players=read(SETUP).players.map(row))

    return let(
        read(SETUP).players[index],
        lambda before: let(merged(before, changed), lambda after: changing(before, after)),
    )


def _has_computer(setup: Expression) -> Expression:
    return setup.players.slice(0, setup.count).some(lambda player: player.who != "person")


def _on_opposite_sides() -> Expression:
    first, second = (read(SETUP).players[index].colour for index in (0, 1))
    beside = dynamic(dict(zip(COLOURS, (*COLOURS[1:], COLOURS[0]), strict=True)))[first]
    return when(side_of(first) == side_of(second), change_player(1, {"colour": beside}))


def _player(player: Expression, index: Expression) -> rx.Component:
    def change(changed: Any) -> Expression:
        return change_player(index, changed)

    whose = f"Player {index.to(int) + 1}’s"
    side = when(use(SETUP).rules.partners, f"Side {side_of(player.colour)}")
    tag = side | when(player.who != "person", "Computer", when(index, "", "You"))
    return rx.el.div(
        avatar_button(player, f"{whose} avatar", change),
        rx.cond(tag, rx.el.span(tag, class_name="tag")),
        name_input(player, f"{whose} name", change),
        rx.el.select(
            rx.el.option("Person", value="person"),
            rx.el.optgroup(
                *(rx.el.option(it.title(), value=it) for it in STRENGTHS),
                label="Computer",
            ),
            value=player.who,
            aria_label=f"Who is player {index.to(int) + 1}?",
            class_name="field",
            on_change=handler(lambda who: change({"who": who})),
        ),
        colour_choice(player, f"colour-{index}", f"{whose} colour", change),
        name_problem(player),
        class_name="person",
    )


def _start() -> rx.Component:
    setup, stage = read(SETUP), use(PYTHON).stage
    request = {"do": "start", "rules": setup.rules, "players": setup.players.slice(0, setup.count)}
    needs = f"The first game needs a {FULL_TABLE_SIZE} download"
    return rx.fragment(
        rx.cond(
            use(HYDRATED) & ((stage == "idle") | (stage == "failed")),
            rx.el.p(when(use(CONNECTED), f"{needs}.", f"{needs}, so it needs a connection.")),
        ),
        button(
            "Start",
            look="main",
            disabled=~use(HYDRATED),
            on_click=handler(lambda: write(LOCAL_REQUEST, request)),
            data_testid="start",
        ),
    )
