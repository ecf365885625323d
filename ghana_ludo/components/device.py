"""Setting up a game on this device, or going on with a saved one."""

from dataclasses import asdict
from typing import Any, Final

import reflex as rx

from ghana_ludo.components.bridge import FULL_TABLE_SIZE, PYTHON, download, progress
from ghana_ludo.components.controls import (
    button,
    card,
    confirmation,
    folded,
    icon_button,
    open_dialog,
    options,
)
from ghana_ludo.components.expressions import (
    Expression,
    each,
    function,
    handler,
    merged,
    steps,
    when,
)
from ghana_ludo.components.house_rules import rules_form
from ghana_ludo.components.people import (
    colour_choice,
    name_input,
    portrait,
    portrait_button,
    portrait_picker,
)
from ghana_ludo.components.release import update_offer
from ghana_ludo.components.settings import settings_form
from ghana_ludo.components.shell import AWAKE, page
from ghana_ludo.components.storage import Remembered
from ghana_ludo.components.store import CONNECTED, Stored
from ghana_ludo.computer import STRENGTHS
from ghana_ludo.engine import LEVELS
from ghana_ludo.table.seats import AVATARS, SEAT_ORDER

#: What the page asks of browser/device.py, which clears it when it has answered.
REQUEST: Final = Stored("request")
#: Its list of saves, each a browser.saves.Summary.
_SAVES: Final = Stored("saves")
_DOOMED: Final = Stored("doomed")

SETUP: Final = Remembered(
    "setup",
    {
        "count": 2,
        "rules": asdict(LEVELS["medium"]),
        "players": [
            {
                "name": avatar.title(),
                "avatar": avatar,
                "colour": colour,
                "who": "regular" if index else "person",
            }
            for index, (colour, avatar) in enumerate(zip(SEAT_ORDER, AVATARS, strict=False))
        ],
    },
)


def device_setup() -> rx.Component:
    def change_rules(changed: Any) -> Expression:
        return SETUP.update(rules=merged(SETUP.now.rules, changed))

    return page(
        "Play on this device",
        update_offer(),
        rx.cond(
            _SAVES.value,
            card("Go on with a game", rx.el.ul(each(_SAVES.value, _save), class_name="seats")),
        ),
        card(
            "Players",
            options(
                "Number of players",
                "count",
                {count: f"{count} players" for count in (2, 3, 4)},
                chosen=lambda count: SETUP.value.count == count,
                pick=lambda count: SETUP.update(count=count),
                titled=False,
            ),
            each(SETUP.value.players.slice(0, SETUP.value.count), _player),
        ),
        card("Rules", rules_form(SETUP.value.rules, change_rules)),
        rx.el.div(folded("Table and view", settings_form("table")), class_name="card"),
        portrait_picker(),
        confirmation(
            "delete",
            "Delete this saved game?",
            "It cannot be brought back.",
            "Delete",
            REQUEST.set({"do": "delete", "key": _DOOMED.now}),
        ),
        footer=_start(),
    )


def _player(player: Expression, index: Expression) -> rx.Component:
    def change(changed: Any) -> Expression:
        def changing(other: Expression, at: Expression) -> Expression:
            # Whoever had the colour that this player takes gets this player's old one.
            displaced = other.colour == merged(changed).colour
            swapped = when(displaced, merged(other, colour=player.colour), other)
            return when(at == index, merged(other, changed), swapped)

        return SETUP.update(players=SETUP.now.players.map(function(changing)))

    whose = f"Player {index.to(int) + 1}’s"
    return rx.el.div(
        portrait_button(player, f"{whose} portrait", change),
        rx.cond(player.who != "person", rx.el.span("Computer", class_name="tag")),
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
        class_name="person",
    )


def _save(save: Expression) -> rx.Component:
    return rx.el.li(
        rx.el.span(each(save.avatars, lambda avatar: portrait(avatar)), class_name="faces"),
        rx.el.span(rx.el.b(save.title), rx.el.small(save.note), class_name="who"),
        rx.cond(
            save.opens,
            button(
                when(save.ended, "Open", "Continue"),
                on_click=handler(lambda: REQUEST.set({"do": "continue", "key": save.key})),
                data_testid="continue",
            ),
        ),
        icon_button(
            "bin",
            f"Delete {save.title}",
            on_click=handler(lambda: steps(_DOOMED.set(save.key), open_dialog("delete"))),
        ),
        key=save.key,
        data_testid="save",
    )


def _start() -> rx.Component:
    setup, stage = SETUP.now, PYTHON.value.stage
    request = {"do": "start", "rules": setup.rules, "players": setup.players.slice(0, setup.count)}
    starting = (REQUEST.value.do == "start") & (stage != "failed")
    needs = f"The first game needs a {FULL_TABLE_SIZE} download"
    note = when(
        CONNECTED.value,
        when(stage == "failed", "The download failed. Tap Start to try again.", f"{needs}."),
        f"{needs}, so it needs a connection.",
    )
    return rx.fragment(
        rx.cond(AWAKE.value & ((stage == "idle") | (stage == "failed")), rx.el.p(note)),
        button(
            when(starting, f"Setting the table: {progress()}", "Start"),
            look="main",
            disabled=~AWAKE.value,
            on_click=handler(lambda: steps(REQUEST.set(request), download())),
            data_testid="start",
        ),
    )
