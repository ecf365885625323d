"""A friends' table before the start: the invite, the seats and the rules."""

from typing import Final

import reflex as rx

from ghana_ludo.components.lobby.house_rules import rules_form, rules_summary
from ghana_ludo.components.table.later import waiting_room_switches
from ghana_ludo.components.table.seat_list import seat_list
from ghana_ludo.components.table.views import seating, sends
from ghana_ludo.components.ui import avatars
from ghana_ludo.components.ui.controls import button, card, confirmation, opens
from ghana_ludo.components.ui.names import isolated, player_name
from ghana_ludo.components.ui.page_frame import page
from ghana_ludo.components.ui.settings import settings_card
from ghana_ludo.components.ui.sharing import invite_card
from ghana_ludo.page_scripts.store import reset_on_leaving
from ghana_ludo.page_scripts.table import waiting_room as room
from ghana_ludo.page_scripts.ui import people
from ghana_ludo.protocol.commands import Start
from ghana_ludo.reflex_adapter.scripts import Text, Value, action, effect, either, live, one_of

_INVITATION: Final = "Come and play Ludo with me, the Ghana way!"
_LEAVING: Final = "Leave this table?", "Someone else can take your seat."


def waiting_room(name: Text, avatar: Text, invite: Value) -> rx.Component:
    """`name` and `avatar` are what this guest used last time."""
    me = live(room.me, name, avatar)
    form = rules_form(live(room.rules), seating.seats.length(), action(room.set_rules))
    return page(
        either(seating.is_host, "Set the table", f"{isolated(live(room.host_name))}’s table"),
        rx.cond(
            seating.me, invite_card("Invite your friends", _INVITATION, invite, seating.spaced_code)
        ),
        rx.cond(seating.can_sit, card("Take a seat", _me(me))),
        seat_list(_me(me)),
        rx.cond(seating.me | one_of(seating.kind, "slow"), waiting_room_switches()),
        card("Rules", rx.cond(seating.is_host, form, rules_summary(seating))),
        settings_card(),
        rx.cond(seating.me, button("Leave this table", look="quiet", on_click=opens("leave"))),
        avatars.avatar_picker(),
        confirmation("leave", *_LEAVING, "Leave", action(room.leave)),
        effect(room.drop_draft, seating.me.bool()),
        effect(room.drop_confirmed_name, seating.my_name),
        effect(room.say_if_moved, seating.me, one_of(seating.teams, "two_colours")),
        effect(reset_on_leaving, people.DRAFT),
        footer=_next_step(me),
    )


def _me(me: Value) -> rx.Component:
    change, draft = action(room.change_me), action(people.draft)
    return rx.el.form(
        avatars.avatar_button(me, "Change your avatar", change, live(room.taken_avatars)),
        avatars.name_input(me, "Your name", draft, on_blur=action(room.rename), data_testid="name"),
        avatars.colour_choice(me, "colour", "Your colour", change, live(room.taken_colours)),
        avatars.name_problem(me),
        on_submit=action(room.take_seat, me),
        class_name="person",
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
        rx.el.p(player_name(live(room.host_name)), " will start the game.", role="status"),
        rx.el.p("The table is full. You can watch.", role="status"),
    )
    return rx.cond(seating.can_sit, sit, rx.cond(seating.can_start, start, waiting))
