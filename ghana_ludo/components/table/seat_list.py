"""The waiting room's seats: who has them, their sides, and the host's changes to them."""

import reflex as rx

from ghana_ludo.components.lobby.house_rules import teams_choice
from ghana_ludo.components.table.views import my_seat, seating
from ghana_ludo.components.ui.avatars import portrait
from ghana_ludo.components.ui.controls import button, card, icon_button, options
from ghana_ludo.components.ui.names import isolated, player_name
from ghana_ludo.computer import STRENGTHS
from ghana_ludo.page_scripts.table import waiting_room as room
from ghana_ludo.reflex_adapter.scripts import Value, action, live, one_of


def seat_list(own_seat: rx.Component) -> rx.Component:
    sizes = {count: f"{count} seats" for count in (2, 3, 4)}
    return card(
        f"Players: {seating.seats.length()} of {seating.size}",
        rx.cond(seating.is_host, teams_choice(live(room.teams), action(room.set_teams))),
        rx.cond(
            seating.is_host & ~live(room.rules).partners,
            options("Seats at this table", "size", sizes, live(room.size), action(room.set_size)),
        ),
        rx.cond(seating.me, own_seat),
        rx.cond(my_seat.side, rx.el.p(f"You are on side {my_seat.side}.", class_name="side-note")),
        rx.el.ul(
            rx.foreach(live(room.others), _seated),
            rx.foreach(live(room.free_seats), _empty),
            class_name="seats",
        ),
    )


def _seated(seat: Value) -> rx.Component:
    name = isolated(seat.name)
    swap = icon_button("swap", f"Swap with {name}", on_click=action(room.swap_with, seat.colour))
    free = icon_button("close", f"Free {name}’s seat", on_click=action(room.free_seat, seat.colour))
    strength = rx.el.select(
        *(rx.el.option(it.title(), value=it) for it in STRENGTHS),
        value=seat.computer,
        aria_label=f"{name}’s strength",
        class_name="field",
        on_change=action(room.seat_computer, seat.colour),
    )
    words = rx.el.b(player_name(seat.name)), rx.el.small(live(room.seat_note, seat))
    return rx.el.li(
        portrait(seat.avatar, seat.colour),
        rx.el.span(*words, class_name="who"),
        rx.cond(one_of(seating.teams, "partners") & seating.me & (seat.side != my_seat.side), swap),
        rx.cond(seating.is_host, free),
        rx.cond(seating.is_host & seat.computer, strength),
        key=seat.colour,
        data_testid="seated",
    )


def _empty(colour: Value) -> rx.Component:
    add = action(room.seat_computer, colour, "regular")
    return rx.el.li(
        rx.el.span(class_name=f"portrait empty of-{colour}"),
        rx.el.span(rx.el.b("Free seat"), rx.el.small(live(room.colours, colour)), class_name="who"),
        rx.cond(
            seating.is_host,
            button("Add computer", look="link", on_click=add, data_testid="add-computer"),
        ),
        key=colour,
    )
