"""The guest's name and avatar, on the pages where no table asks for them."""

import reflex as rx

from ghana_ludo.components.ui.avatars import avatar_button, avatar_picker, name_input, name_problem
from ghana_ludo.components.ui.controls import card
from ghana_ludo.page_scripts.lobby import guest
from ghana_ludo.page_scripts.store import reset
from ghana_ludo.page_scripts.ui import people
from ghana_ludo.pages.parts.connection import request
from ghana_ludo.reflex_adapter.scripts import action, effect, live
from ghana_ludo.state.player import PlayerState

#: The guest, with what they have changed in a form.
me = live(people.as_drafted, PlayerState.name, PlayerState.avatar)


def profile() -> rx.Component:
    save = action(guest.save_profile, me, request(PlayerState.rename))
    finish = action(save, {})
    return rx.cond(
        PlayerState.avatar,
        card(
            "You",
            rx.el.form(
                avatar_button(me, "Change your avatar", save),
                name_input(
                    me, "Your name", action(people.draft), on_blur=finish, data_testid="name"
                ),
                name_problem(me),
                on_submit=finish,
                class_name="person alone",
            ),
            avatar_picker(),
            effect(reset, people.DRAFT, on=[PlayerState.name]),
        ),
    )
