"""The sheet of phrases and pictures, and the row of the likeliest three."""

import reflex as rx

from ghana_ludo.components.ui.avatars import portrait
from ghana_ludo.components.ui.controls import icon_button, opens, sheet
from ghana_ludo.components.ui.icons import icon
from ghana_ludo.components.ui.names import typed_name
from ghana_ludo.page_scripts.talk import mutes, saying
from ghana_ludo.protocol.talk.phrases import PHRASES, PICTURES
from ghana_ludo.reflex_adapter.scripts import Text, Value, action, either, live
from ghana_ludo.sitebuild.addresses import art

_in_hand = live(saying.IN_HAND)


def talk_button() -> rx.Component:
    return icon_button(
        "say", "Say something", on_click=action(saying.open_talk), data_testid="talk"
    )


def talk_sheet() -> rx.Component:
    phrases = [[key, line.text, line.meaning] for key, line in PHRASES.items()]
    pictures = [[key, picture.name] for key, picture in PICTURES.items()]
    mute = rx.el.button(
        icon("mute"),
        "Mute",
        type="button",
        class_name="mute",
        on_click=opens("players"),
        data_testid="players",
    )
    at_whom = rx.el.div(
        rx.el.b("At whom?", role="status"),
        rx.foreach(live(saying.targets), _target),
        class_name="targets",
    )
    return rx.fragment(
        _picture_styles(),
        sheet(
            "talk",
            "Say something",
            rx.el.div(
                rx.foreach(pictures, _picture_button),
                rx.cond(live(mutes.other_players), mute),
                class_name="pictures",
            ),
            rx.cond(
                _in_hand, at_whom, rx.el.div(rx.foreach(phrases, _phrase), class_name="phrases")
            ),
        ),
    )


def likeliest() -> rx.Component:
    def suggestion(it: Value) -> rx.Component:
        return rx.el.button(
            rx.cond(it.at, _picture(it.key), it.label),
            type="button",
            aria_label=it.label,
            class_name="button quiet",
            custom_attrs={"translate": "no"},
            on_click=action(saying.say, it.key, it.at),
            key=it.key,
            data_testid="likely",
        )

    return rx.foreach(live(saying.likeliest), suggestion)


def _picture(key: Text) -> rx.Component:
    return rx.el.span(class_name=f"picture picture-{key}")


def _picture_styles() -> rx.Component:
    """Here, and not in the stylesheet of an invite. The unseen one has the strip fetched."""
    strip = f".picture{{background:url({art('reactions.svg')}) 0/{len(PICTURES)}00% 100%}}"
    frames = (
        f".picture-{key}{{background-position:{100 * frame // (len(PICTURES) - 1)}%}}"
        for frame, key in enumerate(PICTURES)
    )
    return rx.fragment(
        rx.el.style(strip + "".join(frames)), rx.el.span(class_name="picture unseen")
    )


def _picture_button(picture: Value) -> rx.Component:
    return rx.el.button(
        _picture(picture[0]),
        type="button",
        aria_label=f"Throw {picture[1]}",
        aria_pressed=_in_hand == picture[0],
        on_click=action(saying.pick_picture, picture[0]),
        # Where it only asks at whom, no shield may cover the answer.
        data_repeats=either(live(saying.targets).length() == 1, None, True),
    )


def _target(seat: Value) -> rx.Component:
    return rx.el.button(
        portrait(seat.avatar, seat.colour),
        typed_name(seat.name),
        type="button",
        class_name="phrase",
        on_click=action(saying.say, _in_hand, seat.colour),
    )


def _phrase(phrase: Value) -> rx.Component:
    return rx.el.button(
        rx.el.b(phrase[1], custom_attrs={"translate": "no"}),
        rx.el.small(phrase[2]),
        type="button",
        class_name="phrase",
        on_click=action(saying.say, phrase[0], None),
    )
