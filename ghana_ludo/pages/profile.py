"""The guest's name and avatar, on the pages where no table asks for them."""

from typing import Any

import reflex as rx

from ghana_ludo.components.client.store import read, use, write
from ghana_ludo.components.ui.avatars import avatar_button, avatar_picker, name_input, name_problem
from ghana_ludo.components.ui.controls import card
from ghana_ludo.pages.requests import request
from ghana_ludo.protocol.store.forms import PROFILE_DRAFT
from ghana_ludo.reflex_adapter.expressions import (
    Expression,
    effect,
    handler,
    let,
    merged,
    when,
)
from ghana_ludo.state.player import PlayerState


def profile() -> rx.Component:
    me = merged({"name": PlayerState.name, "avatar": PlayerState.avatar}, use(PROFILE_DRAFT))

    def save(changed: Any) -> Expression:
        return let(
            merged(me, changed),
            lambda it: request(PlayerState.rename, name=it.name, avatar=it.avatar),
        )

    finish = handler(lambda: when(read(PROFILE_DRAFT), save({})))
    return rx.cond(
        PlayerState.avatar,
        card(
            "You",
            rx.el.form(
                avatar_button(me, "Change your avatar", save),
                name_input(
                    me,
                    "Your name",
                    lambda typed: write(PROFILE_DRAFT, typed),
                    on_blur=finish,
                    data_testid="name",
                ),
                name_problem(me),
                on_submit=finish,
                class_name="person alone",
            ),
            avatar_picker(),
            effect(write(PROFILE_DRAFT, None), on=[PlayerState.name]),
        ),
    )
