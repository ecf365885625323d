"""How a table ended, and the ways on: a rematch, the replay, the review and the record."""

import reflex as rx

from ghana_ludo.components.controls import button, link
from ghana_ludo.components.device import REQUEST
from ghana_ludo.components.dice_check import announce_ending, dice_check
from ghana_ludo.components.dispatcher import send, sends
from ghana_ludo.components.expressions import Expression, each, function, handler, when
from ghana_ludo.components.fields import shown, sitting
from ghana_ludo.components.icons import icon
from ghana_ludo.components.keeping import record_link
from ghana_ludo.components.menu import my_seat
from ghana_ludo.components.people import portrait
from ghana_ludo.components.store import CONNECTED, ONLINE_TABLE


def result() -> rx.Component:
    winner = sitting.places[0]
    return rx.el.div(
        rx.el.section(
            rx.cond(
                winner,
                rx.el.div(
                    rx.el.div(portrait(winner.avatar, winner.colour, "happy"), class_name="winner"),
                    rx.el.h2(shown.prompt),
                    rx.el.ol(each(sitting.places, _place), class_name="places"),
                ),
                rx.el.div(rx.el.h2("No winner"), rx.el.p(shown.story)),
            ),
            rx.el.div(
                rx.cond((sitting.kind != "device") & shown.throws, dice_check()),
                rx.cond(winner, _rematch()),
                rx.cond(shown.throws, _looking_back()),
                _ways_out(),
            ),
            class_name="card",
            aria_label="Result",
        ),
        announce_ending(),
        class_name="result",
        data_testid="result",
    )


def _looking_back() -> rx.Component:
    replay = f"/replay#{sitting.code}"
    return rx.el.div(
        link(icon("play"), "Replay", href=replay, data_testid="replay"),
        link(icon("chart"), "Review", href=f"{replay}/review", data_testid="open-review"),
        record_link(icon("save"), "Save record", class_name="button"),
        class_name="tiles",
    )


def _ways_out() -> rx.Component:
    close = handler(lambda: REQUEST.set({"do": "close"}))
    return rx.el.div(
        link(icon("home"), "Home", href="/", on_click=handler(_decline)),
        rx.cond(
            sitting.kind == "device",
            button(icon("friends"), "New game", on_click=close, data_testid="new-game"),
        ),
        class_name="row",
    )


def _decline() -> Expression:
    return when(ONLINE_TABLE.now & CONNECTED.now, send({"do": "leave"}))


def _place(place: Expression, index: Expression) -> rx.Component:
    games = sitting.places.reduce(function(lambda sum, it: sum.to(int) + it.wins.to(int)), 0)
    return rx.el.li(
        rx.el.span(index.to(int) + 1, class_name="rank"),
        portrait(place.avatar, place.colour, when(index == 0, "happy", "calm")),
        rx.el.span(rx.el.b(rx.el.bdi(place.name)), rx.el.small(place.note), class_name="who"),
        rx.cond(
            games.to(int) > 1,
            rx.el.span(
                place.wins,
                rx.el.small(when(place.wins == 1, "win", "wins")),
                class_name="score",
                data_testid="score",
            ),
        ),
    )


def _rematch() -> rx.Component:
    def names(test: Expression) -> Expression:
        return sitting.seats.filter(test).map(function(lambda seat: seat.name)).join(", ")

    keen = names(function(lambda seat: seat.rematch))
    awaited = names(function(lambda seat: ~(seat.rematch | seat.computer | seat.away)))
    return rx.cond(
        sitting.next_code,
        link("Go to the rematch", href=f"/t/{sitting.next_code}", look="main"),
        rx.cond(
            sitting.can_rematch,
            rx.cond(
                my_seat.rematch,
                rx.el.p(f"Waiting for {awaited}…", class_name="note", role="status"),
                rx.fragment(
                    rx.cond(
                        keen,
                        rx.el.p(f"{keen} asked for a rematch.", class_name="note", role="status"),
                    ),
                    button(
                        icon("again"),
                        "Rematch",
                        look="main",
                        on_click=sends("rematch"),
                        data_testid="rematch",
                    ),
                ),
            ),
            rx.cond(my_seat, rx.el.p("The others have gone.", class_name="note", role="status")),
        ),
    )
