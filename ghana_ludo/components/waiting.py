"""A friends' table before the start: the invite, the seats and the rules."""

from typing import Any, Final

import reflex as rx

from ghana_ludo.components.controls import (
    button,
    card,
    confirmation,
    folded,
    icon_button,
    opens,
    options,
)
from ghana_ludo.components.dispatcher import send, sends
from ghana_ludo.components.expressions import (
    JSON,
    Expression,
    dynamic,
    each,
    effect,
    function,
    handler,
    let,
    merged,
    on_leaving,
    steps,
    when,
)
from ghana_ludo.components.fields import sitting
from ghana_ludo.components.house_rules import LEVEL_NOTES, level_title, rules_form, rules_in_force
from ghana_ludo.components.menu import my_seat
from ghana_ludo.components.people import (
    colour_choice,
    colour_name,
    name_input,
    portrait,
    portrait_button,
    portrait_picker,
)
from ghana_ludo.components.settings import settings_form
from ghana_ludo.components.sharing import (
    copy_button,
    link_text,
    qr_code,
    share_button,
    whatsapp_button,
)
from ghana_ludo.components.shell import page
from ghana_ludo.components.store import NOTICE, SITTING, Stored
from ghana_ludo.computer import STRENGTHS

#: What this player has changed and the server has not yet confirmed.
_MY_CHANGES: Final = Stored("my_changes")
_RULE_CHANGES: Final = Stored("rule_changes")
_INVITATION: Final = "Come and play Ludo with me, the Ghana way!"


def waiting_room(name: Any, avatar: Any, invite: Expression, leave: Any) -> rx.Component:
    """`name` and `avatar` are what this guest used last time."""
    remembered = {"name": name, "avatar": avatar, "colour": sitting.free[0]}
    me = merged(remembered, my_seat, _MY_CHANGES.value)
    host = sitting.seats.find(function(lambda seat: seat.host))
    return page(
        when(sitting.is_host, "Your table", f"{host.name}’s table"),
        rx.cond(sitting.me, _invite(invite)),
        rx.cond(sitting.can_sit, card("Take a seat", _me(me))),
        _seats(me),
        _rules(),
        rx.el.div(folded("Table and view", settings_form("table")), class_name="card"),
        rx.cond(sitting.me, button("Leave this table", look="quiet", on_click=opens("leave"))),
        portrait_picker(),
        confirmation(
            "leave", "Leave this table?", "Someone else can take your seat.", "Leave", leave
        ),
        effect(_RULE_CHANGES.set(None), on=[JSON.stringify(sitting.rules), NOTICE.value]),
        effect(_MY_CHANGES.set(None), on=[my_seat.name, my_seat.avatar, my_seat.colour]),
        on_leaving(_MY_CHANGES.set(None)),
        footer=_next_step(me, host),
    )


def _invite(invite: Expression) -> rx.Component:
    return card(
        "Invite your friends",
        link_text("invite-link", invite.url),
        rx.el.div(
            whatsapp_button("WhatsApp", f"{_INVITATION} {invite.url}"),
            copy_button("invite-link"),
            share_button(_INVITATION, invite.url),
            class_name="row",
        ),
        folded(
            rx.el.span("QR code, or type ", rx.el.b(sitting.spaced_code, data_testid="code")),
            qr_code(invite.qr, "A QR code of the invite link"),
        ),
    )


def _sit(me: Expression) -> Expression:
    return send({"do": "sit", "name": me.name, "avatar": me.avatar, "colour": me.colour})


def _me(me: Expression) -> rx.Component:
    def draft(change: Any) -> Expression:
        return _MY_CHANGES.set(merged(_MY_CHANGES.now, change))

    def change(change: Any) -> Expression:
        return when(SITTING.now.me, let(merged(me, change), lambda it: _sit(it)), draft(change))

    def taken(colour: str) -> Any:
        return ~sitting.free.includes(colour) & (sitting.me != colour)

    return rx.el.form(
        portrait_button(me, "Change your portrait", change),
        name_input(
            me,
            "Your name",
            draft,
            on_blur=handler(lambda: when(SITTING.now.me & _MY_CHANGES.now, _sit(me))),
            data_testid="name",
        ),
        colour_choice(me, "colour", "Your colour", change, taken),
        on_submit=handler(lambda: _sit(me)),
        class_name="person",
    )


def _seats(me: Expression) -> rx.Component:
    others = sitting.seats.filter(function(lambda seat: ~seat.mine))
    empty = sitting.free.slice(0, sitting.size.to(int) - sitting.seats.length.to(int))
    return card(
        f"Players: {sitting.seats.length} of {sitting.size}",
        rx.cond(
            sitting.is_host,
            options(
                "Seats at this table",
                "size",
                {size: f"{size} seats" for size in (2, 3, 4)},
                chosen=lambda size: sitting.size == size,
                pick=lambda size: _arrange(size=size),
                titled=False,
            ),
        ),
        rx.cond(sitting.me, _me(me)),
        rx.el.ul(each(others, _seated), each(empty, _empty), class_name="seats"),
    )


def _seated(seat: Expression) -> rx.Component:
    person = when(seat.connected, when(seat.host, "Host", "Ready"), "Not connected")
    return rx.el.li(
        portrait(seat.avatar, seat.colour),
        rx.el.span(
            rx.el.b(rx.el.bdi(seat.name)),
            rx.el.small(when(seat.computer, "Computer", person), f" · {colour_name(seat.colour)}"),
            class_name="who",
        ),
        rx.cond(
            seat.computer, rx.cond(sitting.is_host, _strength(seat), rx.el.small(seat.computer))
        ),
        rx.cond(
            sitting.is_host,
            icon_button(
                "close", f"Free {seat.name}’s seat", on_click=sends("freeseat", colour=seat.colour)
            ),
        ),
        key=seat.colour,
        data_testid="seated",
    )


def _strength(seat: Expression) -> rx.Component:
    def pick(strength: Expression) -> Expression:
        return send({"do": "addcomputer", "colour": seat.colour, "computer": strength})

    return rx.el.select(
        *(rx.el.option(strength.title(), value=strength) for strength in STRENGTHS),
        value=seat.computer,
        aria_label=f"{seat.name}’s strength",
        class_name="field",
        on_change=handler(pick),
    )


def _empty(colour: Expression) -> rx.Component:
    return rx.el.li(
        rx.el.span(class_name=f"portrait empty of-{colour}"),
        rx.el.span(rx.el.b("Free seat"), rx.el.small(colour_name(colour)), class_name="who"),
        rx.cond(
            sitting.is_host,
            button(
                "Add computer",
                look="link",
                on_click=sends("addcomputer", colour=colour, computer="regular"),
                data_testid="add-computer",
            ),
        ),
        key=colour,
    )


def _arrange(size: Any = SITTING.now.size) -> Expression:
    rules = merged(SITTING.now.rules, _RULE_CHANGES.now)
    return send({"do": "arrange", "size": size, "rules": rules})


def _rules() -> rx.Component:
    def change(changed: Any) -> Expression:
        return steps(_RULE_CHANGES.set(merged(_RULE_CHANGES.now, changed)), _arrange())

    return rx.cond(
        sitting.is_host,
        card("Rules", rules_form(merged(sitting.rules, _RULE_CHANGES.value), change)),
        card(
            f"Rules: {level_title(sitting.level)}",
            rx.el.p(dynamic(LEVEL_NOTES)[sitting.level], class_name="note"),
            rules_in_force(sitting.rules),
        ),
    )


def _next_step(me: Expression, host: Expression) -> rx.Component:
    alone = sitting.seats.length == 1
    start = button(
        when(alone, "Waiting for a friend…", f"Start with {sitting.seats.length} players"),
        look="main",
        disabled=alone,
        on_click=sends("start"),
        data_testid="start",
    )
    sit = button(
        "Sit down", look="main", on_click=handler(lambda: _sit(me)), data_testid="take-seat"
    )
    waiting = when(
        sitting.me, f"{host.name} will start the game.", "The table is full. You can watch."
    )
    return rx.cond(
        sitting.can_sit, sit, rx.cond(sitting.can_start, start, rx.el.p(waiting, role="status"))
    )
