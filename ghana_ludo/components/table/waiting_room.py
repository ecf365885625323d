"""A friends' table before the start: the invite, the seats and the rules."""

from typing import Final

import reflex as rx

from ghana_ludo.components.lobby.rules_summary import house_rules, rules_summary
from ghana_ludo.components.lobby.table_top import table_top
from ghana_ludo.components.table.later import SLOW_TABLE, for_the_seated, rules_for_the_host
from ghana_ludo.components.table.seat_request import seat_request
from ghana_ludo.components.table.seat_sheets import my_seat_sheet, name_form
from ghana_ludo.components.table.views import seating, sends
from ghana_ludo.components.ui.controls import button, confirmation, note
from ghana_ludo.components.ui.names import isolated, typed_name
from ghana_ludo.components.ui.page_frame import page
from ghana_ludo.components.ui.sharing import invite_ways
from ghana_ludo.page_scripts.store import reset_on_leaving
from ghana_ludo.page_scripts.table import waiting_room as room
from ghana_ludo.page_scripts.table import waiting_seats
from ghana_ludo.page_scripts.ui import people
from ghana_ludo.protocol.commands import Start
from ghana_ludo.reflex_adapter.scripts import Text, Value, action, effect, either, live, one_of

_LEAVING: Final = "Leave this table?", "Someone else can take your seat."


def waiting_room(name: Text, avatar: Text, invite: Value, invited: Value) -> rx.Component:
    """`name` and `avatar` are what this guest used last time. `invited` holds Rivals."""
    me, alone = live(room.me, name, avatar), seating.seats.length() == 1
    ways = invite_ways(live(room.invitation, invited), invite, seating.spaced_code, alone)
    slow = rx.cond(seating.slow, note(rx.el.b("Slow table. "), SLOW_TABLE))
    stated = rx.fragment(rules_summary(seating), slow)
    return page(
        either(seating.is_host, "Set the table", f"{isolated(live(room.host_name))}’s table"),
        rx.cond(
            seating.me, rx.el.section(ways, aria_label="Invite your friends", class_name="card")
        ),
        table_top(live(waiting_seats.corners, me, invited), action(waiting_seats.tap_corner, me)),
        rx.cond(seating.seat_request, seat_request()),
        rx.el.div(
            house_rules(
                live(room.summary),
                live(room.minutes),
                rx.cond(seating.is_host, rules_for_the_host(stated), stated),
            ),
            rx.cond(seating.me, for_the_seated()),
            class_name="stack",
        ),
        my_seat_sheet(me),
        confirmation("leave", *_LEAVING, "Leave", action(room.leave)),
        effect(room.drop_draft, seating.me.bool()),
        effect(room.drop_confirmed_name, seating.my_name),
        effect(room.say_if_moved, seating.me, one_of(seating.teams, "two_colours")),
        effect(reset_on_leaving, people.DRAFT),
        footer=_next_step(me),
    )


def _next_step(me: Value) -> rx.Component:
    doubles = rx.el.p("A player with no partner plays both colours of the side.")
    start = rx.fragment(
        rx.cond(live(room.has_lone_player), doubles),
        button(
            live(room.start_words),
            look="main",
            disabled=seating.not_ready.bool(),
            on_click=sends(Start()),
            data_testid="start",
        ),
    )
    sit = button(
        "Sit down", look="main", on_click=action(room.take_seat, me), data_testid="take-seat"
    )
    waiting = rx.cond(
        seating.me,
        rx.el.p(typed_name(live(room.host_name)), " will start the game.", role="status"),
        rx.el.p("The table is full. You can watch.", role="status"),
    )
    seated = rx.cond(seating.can_start, start, waiting)
    return rx.cond(seating.can_sit, rx.fragment(name_form(me), sit), seated)
