"""Explains each kind of kick, the first time that it is offered to a player or used on them."""

from typing import Final

import reflex as rx

from ghana_ludo.components.client.store import read, update, write
from ghana_ludo.components.client.views import seating, shown
from ghana_ludo.protocol.store.learn import KICKS_EXPLAINED
from ghana_ludo.protocol.store.page import NOTICE
from ghana_ludo.reflex_adapter.expressions import (
    Expression,
    dynamic,
    effect,
    let,
    on_leaving,
    steps,
    when,
)

#: By `Move.kick_name`. Each has a lesson, whose key is that name with hyphens.
TIPS: Final = {
    "kick": "Land on a piece, and you may kick it back to its yard, or spare it.",
    "back kick": "Back kick: a piece may walk backward, but only to kick.",
    "side kick": "Side kick: after landing, a piece may cross the lane and kick.",
    "home kick": "Home kick: a piece may turn into another’s lane to kick there.",
    "double kick": "Double kick: one kick on landing, and one across the lane.",
}


def kick_tips() -> rx.Component:
    def is_on_me(event: Expression) -> Expression:
        return seating.seats.some(lambda seat: seat.mine & event.kicked.includes(seat.colour))

    def explain(name: Expression) -> Expression:
        lesson = f"/learn#{name.replace(' ', '-')}"
        return steps(
            update(KICKS_EXPLAINED, names=read(KICKS_EXPLAINED).names.concat(name)),
            write(NOTICE, {"text": dynamic(TIPS)[name], "link": lesson}),
        )

    used = shown.events.filter(is_on_me).map(lambda event: event.kick)
    offered = shown.choices.map(lambda choice: choice.kick)
    new = used.concat(offered).find(lambda it: it & ~read(KICKS_EXPLAINED).names.includes(it))
    return rx.fragment(
        effect(let(new, lambda name: when(name, explain(name))), on=[shown.version]),
        on_leaving(when(read(NOTICE).link, write(NOTICE, None))),
    )
