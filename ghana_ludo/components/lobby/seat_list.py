"""The waiting room's seats: who has them, their sides, and the host's changes to them."""

from typing import Any

import reflex as rx

from ghana_ludo.components.client.dispatcher import send, sends
from ghana_ludo.components.client.views import my_seat, seating
from ghana_ludo.components.lobby.house_rules import teams_choice, teams_of
from ghana_ludo.components.ui.avatars import colour_name, portrait, side_of
from ghana_ludo.components.ui.controls import button, card, icon_button, options
from ghana_ludo.components.ui.names import player_name
from ghana_ludo.computer import STRENGTHS
from ghana_ludo.engine import COLOURS
from ghana_ludo.engine.board import PARTNER
from ghana_ludo.protocol.commands import AddComputer, Arrange, FreeSeat, Swap
from ghana_ludo.reflex_adapter.expressions import Expression, dynamic, each, handler, when


def seat_list(own_seat: rx.Component, size: Any, rules: Expression) -> rx.Component:
    """`size` and `rules` are the table's, with any change that is on its way."""
    teams = teams_of(rules, size)
    room = seating.size.to(int) - seating.seats.length.to(int)

    def pick_teams(chosen: Expression) -> Expression:
        seats = when(chosen == "two_colours", 2, len(COLOURS))
        return send(Arrange(seats, {"partners": chosen != "none"}))

    return card(
        f"Players: {seating.seats.length} of {seating.size}",
        rx.cond(seating.is_host, teams_choice(teams, pick_teams)),
        rx.cond(
            seating.is_host & ~rules.partners,
            options(
                "Seats at this table",
                "size",
                {count: f"{count} seats" for count in (2, 3, 4)},
                chosen=lambda count: size == count,
                pick=lambda count: send(Arrange(count)),
                titled=False,
            ),
        ),
        rx.cond(seating.me, own_seat),
        rx.cond(my_seat.side, rx.el.p(f"You are on side {my_seat.side}.", class_name="side-note")),
        rx.el.ul(
            each(seating.seats.filter(lambda seat: ~seat.mine), _seated),
            each(seating.free.slice(0, room), _empty),
            class_name="seats",
        ),
    )


def _colours(colour: Expression) -> Expression:
    """Like "green", "green · your partner" or "green and blue · side B"."""
    both = f"{colour_name(colour)} and {colour_name(dynamic(PARTNER)[colour])}"
    own = when(seating.teams == "two_colours", both, colour_name(colour))
    side = when(side_of(colour) == my_seat.side, "your partner", f"side {side_of(colour)}")
    return when(seating.teams == "none", own, f"{own} · {side}")


def _seated(seat: Expression) -> rx.Component:
    person = when(seat.connected, when(seat.host, "Host", "Ready"), "Not connected")
    who = when(
        seat.computer, when(seating.is_host, "Computer", f"Computer, {seat.computer}"), person
    )
    free = sends(FreeSeat(seat.colour))
    return rx.el.li(
        portrait(seat.avatar, seat.colour),
        rx.el.span(
            rx.el.b(player_name(seat.name)),
            rx.el.small(f"{who} · {_colours(seat.colour)}"),
            class_name="who",
        ),
        rx.cond(
            (seating.teams == "partners") & my_seat & (seat.side != my_seat.side),
            icon_button(
                "swap", f"Swap with {seat.name}", on_click=sends(Swap(my_seat.colour, seat.colour))
            ),
        ),
        rx.cond(seating.is_host, icon_button("close", f"Free {seat.name}’s seat", on_click=free)),
        rx.cond(seating.is_host & seat.computer, _strength(seat)),
        key=seat.colour,
        data_testid="seated",
    )


def _strength(seat: Expression) -> rx.Component:
    return rx.el.select(
        *(rx.el.option(strength.title(), value=strength) for strength in STRENGTHS),
        value=seat.computer,
        aria_label=f"{seat.name}’s strength",
        class_name="field",
        on_change=handler(lambda strength: send(AddComputer(seat.colour, strength))),
    )


def _empty(colour: Expression) -> rx.Component:
    return rx.el.li(
        rx.el.span(class_name=f"portrait empty of-{colour}"),
        rx.el.span(rx.el.b("Free seat"), rx.el.small(_colours(colour)), class_name="who"),
        rx.cond(
            seating.is_host,
            button(
                "Add computer",
                look="link",
                on_click=sends(AddComputer(colour, "regular")),
                data_testid="add-computer",
            ),
        ),
        key=colour,
    )
