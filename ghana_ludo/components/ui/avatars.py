"""Avatars, and the controls with which a player chooses a name, an avatar and a colour."""

import reflex as rx

from ghana_ludo.components.ui.controls import sheet
from ghana_ludo.components.ui.icons import icon
from ghana_ludo.engine import Colour
from ghana_ludo.engine.board import COLOUR_NAMES
from ghana_ludo.page_scripts.ui import people
from ghana_ludo.protocol.players import AVATAR_NAMES, AVATARS
from ghana_ludo.reflex_adapter.scripts import Action, Text, Value, action, either, elements, live


def portrait(avatar: Text, colour: Text = "none", mood: Text = "calm") -> rx.Component:
    return rx.el.span(class_name=f"portrait is-{avatar} of-{colour} feels-{mood}")


def avatar_button(person: Value, label: Text, change: Action) -> rx.Component:
    """Opens the picker."""
    return rx.el.button(
        portrait(person.avatar),
        icon("edit"),
        type="button",
        class_name="portrait-button",
        aria_label=label,
        on_click=action(people.open_picker, person.avatar, change),
    )


def name_problem(person: Value) -> rx.Component:
    fault = live(people.name_fault, person.name)
    return rx.cond(fault, rx.el.p(fault, class_name="field-problem", data_testid="name-problem"))


def name_input(person: Value, label: Text, change: Action, **props: object) -> rx.Component:
    return elements.input(
        type="text",
        value=person.name,
        aria_label=label,
        auto_complete="off",
        spell_check=False,
        enter_key_hint="done",
        class_name="field",
        aria_invalid=live(people.name_fault, person.name).bool(),
        on_change=action(people.change_name, change),
        **props,
    )


def colour_choice(person: Value, change: Action, taken: Value | None = None) -> rx.Component:
    def swatch(colour: Colour, name: str) -> rx.Component:
        return rx.el.input(
            type="radio",
            name="colour",
            aria_label=name.title(),
            class_name=f"swatch of-{colour}",
            checked=person.colour == colour,
            disabled=taken is not None and taken.contains(colour),
            on_change=action(change, {"colour": colour}),
        )

    return rx.el.div(
        *(swatch(colour, name) for colour, name in COLOUR_NAMES.items()),
        role="radiogroup",
        aria_label="Colour",
        class_name="swatches",
    )


def avatar_choice(chosen: Value, pick: Action, taken: Value | None = None) -> rx.Component:
    def choice(avatar: Value) -> rx.Component:
        return rx.el.button(
            portrait(avatar[0], mood=either(chosen == avatar[0], "happy", "calm")),
            type="button",
            aria_label=avatar[1],
            disabled=taken is not None and taken.contains(avatar[0]),
            aria_pressed=chosen == avatar[0],
            on_click=action(pick, avatar[0]),
        )

    avatars = rx.foreach([[it, AVATAR_NAMES[it]] for it in AVATARS], choice)
    return rx.el.div(avatars, role="group", aria_label="Avatar", class_name="picker")


def avatar_picker() -> rx.Component:
    choice = avatar_choice(live(people.AVATAR_PICKER).chosen, action(people.pick_avatar))
    return sheet("avatars", "Pick an avatar", choice)
