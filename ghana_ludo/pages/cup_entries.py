"""A cup's page before the draw, and the parts of it that stay afterwards."""

from typing import Any, Final

import reflex as rx

from ghana_ludo.components.groups.draw_check import entry_value
from ghana_ludo.components.groups.group_page import (
    answer,
    as_drafted,
    asks,
    joining_form,
    rename_form,
    typed_name,
)
from ghana_ludo.components.lobby.house_rules import rule_line
from ghana_ludo.components.lobby.rule_words import (
    LENGTH_NOTES,
    LEVEL_NOTES,
    level_title,
    minutes_words,
)
from ghana_ludo.components.pwa.alerts import alerts_offer
from ghana_ludo.components.ui.avatars import avatar_picker, portrait
from ghana_ludo.components.ui.controls import button, card, icon_button, link, options
from ghana_ludo.components.ui.page_frame import page
from ghana_ludo.components.ui.sharing import invite_card
from ghana_ludo.engine import LEVELS
from ghana_ludo.engine.rules import LENGTHS
from ghana_ludo.pages.connection import server_unready
from ghana_ludo.pages.requests import request
from ghana_ludo.protocol.cups import FEWEST_PLAYERS, MOST_PLAYERS, BracketView, CupView, MyCupView
from ghana_ludo.protocol.lobby import Link
from ghana_ludo.reflex_adapter.expressions import (
    Expression,
    dynamic,
    each,
    handler,
    when,
)
from ghana_ludo.state.cup import CupState
from ghana_ludo.state.player import PlayerState
from ghana_ludo.table.policy import CUP_ARRIVAL_SECONDS

WAIT_MINUTES: Final = CUP_ARRIVAL_SECONDS // 60

overview: Final = dynamic(CupState.cup, CupView)
bracket: Final = dynamic(CupState.bracket, BracketView)
mine: Final = dynamic(CupState.my_cup, MyCupView)
cup_link: Final = dynamic(CupState.cup_link, Link)
back: Final = when(mine.club, f"/club/{mine.club}", "/")


def entries(draw_check: rx.Component) -> rx.Component:
    me = as_drafted(PlayerState.name, PlayerState.avatar)
    enter = request(CupState.enter, name=me.name, avatar=me.avatar, value=entry_value(overview))

    def enter_button(**props: Any) -> rx.Component:
        tap = handler(lambda: enter)
        return button(
            "Enter the cup", disabled=server_unready, on_click=tap, data_testid="take-seat", **props
        )

    invitation = f"Enter {overview.name}, a Ludo knockout played the Ghana way!"
    count = bracket.still_in.length
    return page(
        typed_name(overview.name),
        rx.cond(
            mine.can_enter & ~mine.organises,
            card(
                "Enter the cup",
                rx.el.p("A Ludo knockout: win your match to go through."),
                joining_form(me, enter),
            ),
            invite("Invite the players", invitation),
        ),
        card(
            f"Players: {count}",
            rx.cond(
                count,
                roster(),
                rx.el.p(f"A cup takes {FEWEST_PLAYERS} to {MOST_PLAYERS}.", class_name="note"),
            ),
            rx.cond(
                mine.can_enter & mine.organises,
                rx.fragment(rx.el.b("Will you play too?"), joining_form(me, enter), enter_button()),
            ),
            rx.cond(bracket.decisions.length, _withdrawn()),
        ),
        match_alerts(),
        card("Rules", rx.cond(mine.organises, _rules_form(), rules_summary())),
        draw_check,
        ways_out(),
        avatar_picker(),
        back=back,
        footer=rx.cond(
            mine.organises,
            _start(),
            rx.cond(
                mine.can_enter,
                enter_button(look="main"),
                rx.el.p(mine.standing, role="status", data_testid="standing"),
            ),
        ),
    )


def invite(title: str, invitation: Any) -> rx.Component:
    return invite_card(title, invitation, cup_link, overview.spaced_code)


def match_alerts() -> rx.Component:
    offer = alerts_offer("When your match is ready.", cup_link.url)
    return rx.cond(bracket.still_in.includes(mine.number), rx.el.div(offer, class_name="card"))


def roster() -> rx.Component:
    def row(number: Expression) -> rx.Component:
        player = overview.players[number]
        withdraw = asks(
            f"Withdraw {player.name}?",
            "They can’t come back into this cup, and everybody will see that you withdrew them.",
            [answer("Withdraw", request(CupState.withdraw, player=player.key))],
        )
        away = (overview.stage == "open") & ~bracket.here.includes(number)
        return rx.el.li(
            portrait(player.avatar),
            typed_name(player.name),
            rx.el.small(when(number == mine.number, "You", when(away, "Away", ""))),
            rx.cond(
                mine.organises & (number != mine.number),
                icon_button("close", f"Withdraw {player.name}", on_click=withdraw),
            ),
        )

    return rx.el.ul(each(bracket.still_in, row), class_name="roster", data_testid="players")


def rules_summary() -> rx.Component:
    length = dynamic({it: f"{it.title()} games" for it in LENGTHS})[overview.length]
    return rx.el.ul(
        rule_line(level_title(overview.level), dynamic(LEVEL_NOTES)[overview.level]),
        rule_line(f"{length}, {_minutes(overview.length)}", dynamic(LENGTH_NOTES)[overview.length]),
        rule_line(f"Tables of {when(overview.table_size == 2, 'two', 'up to four')}", _KNOCKOUT),
        class_name="rules-in-force",
    )


def ways_out() -> rx.Component:
    leave = asks(
        "Leave this cup?",
        when(
            overview.stage == "open",
            "You can enter again until it starts.",
            "You give up your matches, and can’t come back.",
        ),
        [answer("Leave", request(CupState.leave))],
    )
    delete = asks(
        "Delete this cup?",
        "Its link stops working for everybody.",
        [answer("Delete", request(CupState.delete))],
    )
    return rx.el.div(
        link("Projector view", href=f"/cup/{overview.code}?projector", look="quiet"),
        rx.cond(
            bracket.still_in.includes(mine.number),
            button("Leave", look="quiet", on_click=leave, data_testid="leave-cup"),
        ),
        rx.cond(
            mine.can_delete,
            button("Delete", look="quiet", on_click=delete, data_testid="delete-cup"),
        ),
        class_name="row",
    )


_KNOCKOUT: Final = (
    f"The winner goes through. When your match is ready you have {WAIT_MINUTES} minutes to come, "
    "or you are out."
)


def _minutes(length: Any) -> Expression:
    return minutes_words(length, overview.level, overview.table_size)


def _withdrawn() -> rx.Component:
    return rx.el.p(
        "The organiser: ", bracket.decisions.join(" "), class_name="note", data_testid="decisions"
    )


def _rules_form() -> rx.Component:
    def choice(title: str, setting: str, labels: dict[Any, Any]) -> rx.Component:
        return options(
            title,
            setting,
            labels,
            chosen=lambda it: overview[setting] == it,
            pick=lambda it: request(CupState.arrange, setting=setting, choice=str(it)),
            titled=False,
        )

    lengths = {it: rx.fragment(it.title(), rx.el.small(_minutes(it))) for it in LENGTHS}
    return rx.fragment(
        rename_form(
            "The cup’s name", overview.name, lambda name: request(CupState.rename, name=name)
        ),
        choice("Level", "level", {level: level.title() for level in LEVELS}),
        rx.el.p(dynamic(LEVEL_NOTES)[overview.level], class_name="note"),
        choice("Length", "length", lengths),
        choice("Tables", "table_size", {2: "Tables of two", 4: "Tables of four"}),
        rx.el.p(_KNOCKOUT, class_name="note"),
    )


def _start() -> rx.Component:
    count = bracket.still_in.length.to(int)
    missing = FEWEST_PLAYERS - count
    waiting = f"Waiting for {missing} more player{when(missing == 1, '', 's')}…"
    return button(
        when(missing > 0, waiting, f"Start with {count} players"),
        look="main",
        disabled=(missing > 0) | server_unready,
        on_click=handler(lambda: request(CupState.start)),
        data_testid="start",
    )
