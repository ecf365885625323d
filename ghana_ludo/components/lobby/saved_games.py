"""The games saved on this device, to go on with, look back at or delete."""

import reflex as rx

from ghana_ludo.components.app.offline import ios_storage_note
from ghana_ludo.components.lobby.game_list import game_row
from ghana_ludo.components.ui.controls import card, confirmation, folded, icon_button
from ghana_ludo.components.ui.icons import icon
from ghana_ludo.page_scripts.lobby import home, next_up, saves
from ghana_ludo.reflex_adapter.scripts import Value, action, effect, live


def latest_save() -> rx.Component:
    """For /play."""

    def go_on(save: Value) -> rx.Component:
        words = game_row(save.avatars, "Continue", save.title)
        return rx.el.button(
            *words,
            icon("next"),
            type="button",
            class_name="button summary",
            on_click=action(saves.open_save, save.key),
            data_testid="continue",
        )

    return rx.fragment(rx.foreach(live(next_up.unfinished)[:1], go_on), effect(saves.follow_saves))


def saves_in_play() -> rx.Component:
    """With those that can't be opened."""
    listed, question = (
        live(home.saves_listed, False),
        ("Delete this saved game?", "It cannot be brought back."),
    )
    return rx.fragment(
        rx.cond(listed, card("On this device", _rows(listed), ios_storage_note())),
        confirmation("delete", *question, "Delete", action(saves.delete_save)),
        effect(saves.follow_saves),
    )


def finished_saves() -> rx.Component:
    listed = live(home.saves_listed, True)
    title = f"On this device: {listed.length()}"
    return rx.cond(listed, folded(title, _rows(listed), data_testid="finished-saves"))


def _rows(listed: Value) -> rx.Component:
    def row(save: Value) -> rx.Component:
        words = game_row(save.avatars, save.title, live(saves.note_of, save))
        go_on = action(saves.open_save, save.key)
        opener = rx.el.a(*words, href="/play", on_click=go_on, data_testid="continue")
        delete = action(saves.ask_to_delete, save.key)
        return rx.el.li(
            rx.cond(save.opens, opener, rx.fragment(*words)),
            icon_button("bin", f"Delete {save.title}", on_click=delete),
            key=save.key,
            data_testid="save",
        )

    return rx.el.ul(rx.foreach(listed, row), class_name="games")
