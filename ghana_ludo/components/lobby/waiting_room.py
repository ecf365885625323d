"""A friends' table before the start: the invite, the seats and the rules."""

from collections.abc import Callable
from typing import Any, Final

import reflex as rx

from ghana_ludo.components.client.dispatcher import send, sends
from ghana_ludo.components.client.outbox import unanswered
from ghana_ludo.components.client.router import navigate
from ghana_ludo.components.client.settings import settings_form
from ghana_ludo.components.client.store import read, update, use, write
from ghana_ludo.components.client.views import my_seat, seating
from ghana_ludo.components.game.away import waiting_room_switches
from ghana_ludo.components.lobby.house_rules import rules_form, rules_summary
from ghana_ludo.components.lobby.seat_list import seat_list
from ghana_ludo.components.ui.avatars import (
    avatar_button,
    avatar_picker,
    colour_choice,
    name_input,
    name_problem,
    side_of,
)
from ghana_ludo.components.ui.controls import (
    button,
    card,
    confirmation,
    folded,
    opens,
)
from ghana_ludo.components.ui.names import player_name
from ghana_ludo.components.ui.page_frame import page
from ghana_ludo.components.ui.sharing import invite_card
from ghana_ludo.protocol.commands import Arrange, PlayerCommand, Sit, Start
from ghana_ludo.protocol.store.forms import PROFILE_DRAFT
from ghana_ludo.protocol.store.page import UNSENT
from ghana_ludo.protocol.store.table import SEATING
from ghana_ludo.reflex_adapter.expressions import (
    Expression,
    Math,
    dynamic,
    effect,
    handler,
    merged,
    on_leaving,
    steps,
    when,
)

_INVITATION: Final = "Come and play Ludo with me, the Ghana way!"


def _on_its_way(kind: type[PlayerCommand], part: Callable[[Expression], Any] = dynamic) -> Any:
    """The changes that the server has not yet answered, as one object."""
    return unanswered(kind).reduce(lambda changes, it: merged(changes, part(it)), {})


def waiting_room(name: Any, avatar: Any, invite: Expression) -> rx.Component:
    """`name` and `avatar` are what this guest used last time."""
    draft = use(PROFILE_DRAFT)
    colour = when(seating.free.includes(draft.colour), draft.colour, seating.free[0])
    seated = {"name": seating.my_name, "avatar": my_seat.avatar, "colour": seating.me}
    me = when(
        seating.me,
        merged(seated, _on_its_way(Sit), draft),
        merged({"name": name, "avatar": avatar}, draft, colour=colour),
    )
    host = seating.seats.find(lambda seat: seat.host)
    # Sent by whichever page next reaches the server, so that it works with no connection too.
    leave = steps(update(UNSENT, leave=seating.code), navigate("/"))
    return page(
        when(seating.is_host, "Set the table", f"{host.name}’s table"),
        rx.cond(
            seating.me, invite_card("Invite your friends", _INVITATION, invite, seating.spaced_code)
        ),
        rx.cond(seating.can_sit, card("Take a seat", _me(me))),
        seat_list(_me(me), merged({"size": seating.size}, _on_its_way(Arrange)).size, _rules),
        rx.cond(seating.me | (seating.kind == "slow"), waiting_room_switches()),
        _rules_card(),
        rx.el.div(folded("Table & view", settings_form("table")), class_name="card"),
        rx.cond(seating.me, button("Leave this table", look="quiet", on_click=opens("leave"))),
        avatar_picker(),
        confirmation(
            "leave", "Leave this table?", "Someone else can take your seat.", "Leave", leave
        ),
        effect(when(seating.me, write(PROFILE_DRAFT, None)), on=[seating.me.bool()]),
        effect(
            when(read(PROFILE_DRAFT).name.trim() == seating.my_name, write(PROFILE_DRAFT, None)),
            on=[seating.my_name],
        ),
        on_leaving(write(PROFILE_DRAFT, None)),
        footer=_next_step(me, host),
    )


def _take_seat(me: Expression) -> Expression:
    # With no colour picked the referee gives a free one, so two friends can sit down at once.
    chose = read(PROFILE_DRAFT).colour == me.colour
    return when(chose, send(Sit(me.name, me.avatar, me.colour)), send(Sit(me.name, me.avatar)))


def _me(me: Expression) -> rx.Component:
    def draft(changed: Any) -> Expression:
        return write(PROFILE_DRAFT, merged(read(PROFILE_DRAFT), changed))

    def change(changed: Any) -> Expression:
        return when(read(SEATING).me, send(Sit(**changed)), draft(changed))

    def taken(colour: str) -> Any:
        own_side = (seating.teams == "two_colours") & (side_of(colour) == side_of(seating.me))
        return ~seating.free.includes(colour) & (seating.me != colour) & ~own_side

    typed = read(PROFILE_DRAFT).name
    rename = when(read(SEATING).me & typed.is_not_none(), send(Sit(name=typed)))
    people = seating.seats.filter(lambda seat: ~seat.mine & ~seat.computer)
    return rx.el.form(
        avatar_button(me, "Change your avatar", change, people.map(lambda seat: seat.avatar)),
        name_input(me, "Your name", draft, on_blur=handler(lambda: rename), data_testid="name"),
        colour_choice(me, "colour", "Your colour", change, taken),
        name_problem(me),
        on_submit=handler(lambda: when(read(SEATING).me, rename, _take_seat(me))),
        class_name="person",
    )


_rules: Final = merged(seating.rules, _on_its_way(Arrange, lambda it: it.rules))


def _rules_card() -> rx.Component:
    players = when(_rules.partners, "partners", Math.max(2, seating.seats.length))
    return card(
        "Rules",
        rx.cond(
            seating.is_host,
            rules_form(_rules, players, lambda changed: send(Arrange(rules=changed))),
            rules_summary(seating),
        ),
    )


def _next_step(me: Expression, host: Expression) -> rx.Component:
    count = seating.seats.length
    lone = seating.seats.find(
        lambda seat: seating.seats.filter(lambda it: it.side == seat.side).length == 1
    )
    doubles = (seating.teams == "partners") & lone & ~seating.not_ready
    start = rx.fragment(
        rx.cond(doubles, rx.el.p("A player with no partner plays both colours of the side.")),
        button(
            when(
                seating.not_ready,
                when(count == 1, "Waiting for a friend…", "Each side needs a player"),
                f"Start with {count} players",
            ),
            look="main",
            disabled=seating.not_ready.bool(),
            on_click=sends(Start()),
            data_testid="start",
        ),
    )
    sit = button(
        "Sit down", look="main", on_click=handler(lambda: _take_seat(me)), data_testid="take-seat"
    )
    waiting = rx.cond(
        seating.me,
        rx.el.p(player_name(host.name), " will start the game.", role="status"),
        rx.el.p("The table is full. You can watch.", role="status"),
    )
    return rx.cond(seating.can_sit, sit, rx.cond(seating.can_start, start, waiting))
