"""Checks a cup's draw on the phone, by the scheme of cups/draw.py, with no Pyodide to download."""

from typing import Any

import reflex as rx

from ghana_ludo.components.client.dispatcher import fresh_value
from ghana_ludo.components.client.local_storage import recall, remember
from ghana_ludo.components.client.store import use, write
from ghana_ludo.components.ui.controls import folded
from ghana_ludo.protocol.cups import DRAW_SCHEME
from ghana_ludo.protocol.store.groups import DRAW_VERDICT
from ghana_ludo.reflex_adapter.expressions import (
    Array,
    Expression,
    Promise,
    dynamic,
    effect,
    let,
    new,
    steps,
    when,
    window,
)


def entry_value(cup: Expression) -> Expression:
    """This phone's addition to the draw. It is kept, with the fingerprint that the phone saw."""
    return let(
        {"commitment": cup.commitment, "value": fresh_value()},
        lambda kept: steps(recall(_key(cup), kept), remember(_key(cup), kept), kept.value),
    )


def draw_check(cup: Expression, first_round: Expression, me: Any) -> rx.Component:
    verdict = use(DRAW_VERDICT)
    titles = {"fair": "The draw was fair ✓", "alarm": "This draw failed the check!"}
    return rx.el.div(
        folded(
            dynamic(titles)[verdict] | "Is the draw fair?",
            rx.el.p(
                "The server fixed a secret before anybody entered, and the draw mixes it with a "
                "random number from each player’s phone. Byes fall where the draw puts them. ",
                when(
                    verdict,
                    "This phone has done the draw again from these numbers.",
                    "After the draw, phones that use https do it again from these numbers.",
                ),
                class_name="note",
            ),
            _number("The secret’s fingerprint", cup.commitment),
            rx.cond(cup.secret, _number("The secret", cup.secret)),
            rx.cond(cup.secret, _number("The players’ numbers", cup["values"].join(","))),
        ),
        effect(
            write(DRAW_VERDICT, ""),
            when(
                cup.secret & first_round & window.crypto.subtle.is_not_none(),
                _check(cup, first_round.matches.flatMap(lambda it: it.players), me),
            ),
            on=[cup.secret, first_round.bool(), me],
        ),
        class_name="card",
        data_testid="draw-check",
        data_level=verdict,
    )


def _key(cup: Expression) -> str:
    return f"cup.{cup.code}"


def _number(title: str, digits: Any) -> rx.Component:
    return rx.el.p(rx.el.small(title), rx.el.br(), rx.el.code(digits))


def _sha256(text: Any) -> Expression:
    def in_hexadecimal(digest: Expression) -> Expression:
        octets = new(window.Uint8Array, digest)
        return Array["from"](octets, lambda octet: octet.toString(16).padStart(2, "0")).join("")

    encoded = new(window.TextEncoder).encode(text)
    return window.crypto.subtle.digest("SHA-256", encoded).then(in_hexadecimal)


def _check(cup: Expression, drawn: Expression, me: Any) -> Expression:
    values = cup["values"]
    start = f"{DRAW_SCHEME}:{cup.secret}:{values.join(',')}"
    tickets = Promise.all(values.map(lambda value, place: _sha256(f"{start}:{place}")))
    entered = drawn.slice().sort(lambda first, second: first.to(int) - second.to(int))

    def is_fair(hashes: Expression, kept: Expression) -> Any:
        order = hashes[1].slice().sort().map(lambda it: entered[hashes[1].indexOf(it)])
        own = values[entered.indexOf(me)]
        return (
            (hashes[0] == kept.commitment)
            & (order.join() == drawn.join())
            & (~kept.value | ~own | (own == kept.value))
        )

    def judge(hashes: Expression) -> Expression:
        return let(
            {"commitment": cup.commitment},
            lambda kept: steps(
                recall(_key(cup), kept),
                write(DRAW_VERDICT, when(is_fair(hashes, kept), "fair", "alarm")),
            ),
        )

    return Promise.all([_sha256(cup.secret), tickets]).then(judge)
