"""Avatars, and the row in which a player chooses a name, an avatar and a colour."""

from collections.abc import Callable
from typing import Any

import reflex as rx

from ghana_ludo.components.client.store import read, use, write
from ghana_ludo.components.ui.controls import close_dialog, dialog, open_dialog
from ghana_ludo.components.ui.icons import icon
from ghana_ludo.engine.board import COLOUR_NAMES, INDEX
from ghana_ludo.protocol.players import AVATAR_NAMES, AVATARS, NAME_LENGTH
from ghana_ludo.protocol.store.forms import AVATAR_PICKER
from ghana_ludo.reflex_adapter.expressions import (
    Array,
    Expression,
    dynamic,
    function,
    handler,
    shared,
    steps,
    when,
)

Change = Callable[[Any], Any]


def portrait(avatar: Any, colour: Any = "none", mood: Any = "calm") -> rx.Component:
    return rx.el.span(class_name=f"portrait is-{avatar} of-{colour} feels-{mood}")


def colour_name(colour: Any) -> Expression:
    return dynamic(COLOUR_NAMES)[colour]


def side_of(colour: Any) -> Expression:
    return dynamic({it: "AB"[index % 2] for it, index in INDEX.items()})[colour]


def avatar_button(person: Expression, label: Any, change: Change, taken: Any = ()) -> rx.Component:
    """Opens the picker, in which the `taken` avatars can't be picked."""
    pick = function(lambda avatar: change({"avatar": avatar}))
    picker = {"chosen": person.avatar, "taken": taken, "pick": pick}
    return rx.el.button(
        portrait(person.avatar, person.colour),
        icon("edit"),
        type="button",
        class_name="portrait-button",
        aria_label=label,
        on_click=handler(lambda: steps(write(AVATAR_PICKER, picker), open_dialog("avatars"))),
    )


@shared
def _name_fault(name: Expression) -> Expression:
    letters = Array["from"](name.trim() | "").length.to(int)
    too_long = f"That name is too long. Use {NAME_LENGTH} characters or fewer."
    return when(letters > NAME_LENGTH, too_long, when(letters, "", "Please type a name."))


def name_problem(person: Expression) -> rx.Component:
    fault = _name_fault(person.name)
    return rx.cond(fault, rx.el.p(fault, class_name="field-problem", data_testid="name-problem"))


def name_input(person: Expression, label: Any, change: Change, **props: Any) -> rx.Component:
    return rx.el.input(
        type="text",
        value=person.name | "",
        aria_label=label,
        auto_complete="off",
        spell_check=False,
        enter_key_hint="done",
        class_name="field",
        aria_invalid=_name_fault(person.name).bool(),
        on_change=handler(lambda typed: change({"name": typed})),
        **props,
    )


def colour_choice(
    person: Expression, group: Any, label: Any, change: Change, taken: Change = lambda _: False
) -> rx.Component:
    def swatch(colour: str, name: str) -> rx.Component:
        return rx.el.input(
            type="radio",
            name=group,
            aria_label=name.title(),
            class_name=f"swatch of-{colour}",
            checked=person.colour == colour,
            disabled=taken(colour),
            on_change=handler(lambda: change({"colour": colour})),
        )

    return rx.el.div(
        *(swatch(colour, name) for colour, name in COLOUR_NAMES.items()),
        role="radiogroup",
        aria_label=label,
        class_name="swatches",
    )


def avatar_picker() -> rx.Component:
    def choice(avatar: str) -> rx.Component:
        return rx.el.button(
            portrait(avatar, mood="happy"),
            AVATAR_NAMES[avatar],
            type="button",
            disabled=use(AVATAR_PICKER).taken.includes(avatar),
            aria_pressed=use(AVATAR_PICKER).chosen == avatar,
            on_click=handler(
                lambda: steps(read(AVATAR_PICKER).pick(avatar), close_dialog("avatars"))
            ),
        )

    return dialog(
        "avatars", "Pick an avatar", rx.el.div(*map(choice, AVATARS), class_name="picker")
    )
