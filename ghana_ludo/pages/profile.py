"""The guest's name and portrait, on the pages where no table asks for them."""

from typing import Any, Final

import reflex as rx

from ghana_ludo.components.controls import card
from ghana_ludo.components.expressions import (
    Expression,
    effect,
    handler,
    let,
    merged,
    server_call,
    when,
)
from ghana_ludo.components.people import name_input, portrait_button, portrait_picker
from ghana_ludo.components.store import Stored
from ghana_ludo.state.player import PlayerState

_TYPED: Final = Stored("typed")


def profile() -> rx.Component:
    me = merged({"name": PlayerState.name, "avatar": PlayerState.avatar}, _TYPED.value)

    def save(changed: Any) -> Expression:
        rename = server_call(PlayerState.rename, "name", "avatar")
        return let(merged(me, changed), lambda it: rename(it.name, it.avatar))

    finish = handler(lambda: when(_TYPED.now, save({})))
    return rx.cond(
        PlayerState.avatar,
        card(
            "You",
            rx.el.form(
                portrait_button(me, "Change your portrait", save),
                name_input(me, "Your name", _TYPED.set, on_blur=finish, data_testid="name"),
                on_submit=finish,
                class_name="person alone",
            ),
            portrait_picker(),
            effect(_TYPED.set(None), on=[PlayerState.name]),
        ),
    )
