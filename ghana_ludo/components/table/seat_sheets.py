"""The waiting room's sheets for a seat: my own, and another player's."""

import reflex as rx

from ghana_ludo.components.table.views import seating
from ghana_ludo.components.ui import avatars
from ghana_ludo.components.ui.controls import button, done_button, opens, options, sheet
from ghana_ludo.components.ui.icons import icon
from ghana_ludo.components.ui.names import isolated
from ghana_ludo.computer import STRENGTHS
from ghana_ludo.page_scripts.table import waiting_room as room
from ghana_ludo.page_scripts.table import waiting_seats as seats
from ghana_ludo.page_scripts.ui import people
from ghana_ludo.reflex_adapter.scripts import Value, action, effect, live


def name_form(me: Value) -> rx.Component:
    draft, rename = action(people.draft), action(room.rename)
    return rx.el.form(
        rx.el.label(
            rx.el.b("Your name"),
            avatars.name_input(me, "Your name", draft, on_blur=rename, data_testid="name"),
        ),
        avatars.name_problem(me),
        on_submit=action(room.take_seat, me),
        class_name="named",
    )


def my_seat_sheet(me: Value) -> rx.Component:
    change = action(room.change_me)
    pick = action(people.change_avatar, change)
    return sheet(
        "my-seat",
        "You",
        rx.cond(seating.me, name_form(me)),
        avatars.avatar_choice(me.avatar, pick, live(room.taken_avatars)),
        avatars.colour_choice(me, change, live(room.taken_colours)),
        rx.cond(seating.me, button(icon("leave"), "Leave this table", on_click=opens("leave"))),
        done_button(),
    )


def other_seat_sheet() -> rx.Component:
    seat, strengths = live(seats.chosen), {str(it): it.title() for it in STRENGTHS}
    strength = options("Strength", "strength", strengths, seat.computer, action(seats.set_strength))
    swap = button(icon("swap"), "Swap seats", on_click=action(seats.swap))
    free = button(icon("close"), "Free this seat", on_click=action(seats.free_seat))
    return sheet(
        "seat",
        isolated(seat.name),
        rx.cond(seating.is_host & seat.computer, strength),
        rx.cond(live(seats.can_swap_with, seat), swap),
        rx.cond(seating.is_host, free),
        effect(seats.close_if_emptied, seat.avatar),
        done_button(),
    )
