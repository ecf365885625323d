"""Portraits, and the row in which a player chooses a name, a portrait and a colour."""

from collections.abc import Callable
from typing import Any, Final

import reflex as rx

from ghana_ludo.components.controls import close_dialog, dialog, open_dialog
from ghana_ludo.components.expressions import Expression, dynamic, function, handler, steps, when
from ghana_ludo.components.icons import icon
from ghana_ludo.components.store import Stored
from ghana_ludo.engine.board import COLOUR_NAMES
from ghana_ludo.table.seats import AVATARS

#: While the picker is open: `{"chosen": avatar, "pick": function}`.
_PICKING: Final = Stored("picking")
_TITLES: Final = {avatar: avatar.title() for avatar in AVATARS}

Change = Callable[[Any], Any]


def portrait(avatar: Any, colour: Any = "none", mood: Any = "calm") -> rx.Component:
    return rx.el.span(class_name=f"portrait is-{avatar} of-{colour} feels-{mood}")


def colour_name(colour: Any) -> Expression:
    return dynamic(COLOUR_NAMES)[colour]


def portrait_button(person: Expression, label: Any, change: Change) -> rx.Component:
    """Opens the picker. A name that was only the last portrait's goes with the portrait."""
    titles = dynamic(_TITLES)

    def pick(avatar: Expression) -> Any:
        name = when(person.name == titles[person.avatar], titles[avatar], person.name)
        return change({"avatar": avatar, "name": name})

    picking = {"chosen": person.avatar, "pick": function(pick)}
    return rx.el.button(
        portrait(person.avatar, person.colour),
        icon("edit"),
        type="button",
        class_name="portrait-button",
        aria_label=label,
        on_click=handler(lambda: steps(_PICKING.set(picking), open_dialog("portraits"))),
    )


def name_input(person: Expression, label: Any, change: Change, **props: Any) -> rx.Component:
    return rx.el.input(
        type="text",
        value=person.name | "",
        aria_label=label,
        auto_complete="off",
        spell_check=False,
        enter_key_hint="done",
        class_name="field",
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


def portrait_picker() -> rx.Component:
    def choice(avatar: str) -> rx.Component:
        return rx.el.button(
            portrait(avatar, mood="happy"),
            _TITLES[avatar],
            type="button",
            aria_pressed=_PICKING.value.chosen == avatar,
            on_click=handler(lambda: steps(_PICKING.now.pick(avatar), close_dialog("portraits"))),
        )

    return dialog(
        "portraits", "Pick a portrait", rx.el.div(*map(choice, AVATARS), class_name="picker")
    )
