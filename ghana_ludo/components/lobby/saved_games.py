"""The games saved on this device."""

from functools import partial

import reflex as rx

from ghana_ludo.components.app.offline import ios_storage_note
from ghana_ludo.components.lobby.game_list import game_row
from ghana_ludo.components.ui.controls import button, card, confirmation, icon_button, link
from ghana_ludo.components.ui.icons import icon
from ghana_ludo.page_scripts.lobby import saves
from ghana_ludo.reflex_adapter.scripts import Value, action, effect, either, live


def save_link(save: Value) -> rx.Component:
    go_on = action(saves.open_save, save.key)
    row = rx.el.a(*_row(save), icon("next"), href="/play", on_click=go_on, data_testid="saved-game")
    return rx.el.li(row, key=save.key)


def saves_card(title: str, on_play_page: bool) -> rx.Component:
    """Every save, to go on with or to delete."""

    def row(save: Value) -> rx.Component:
        label, go_on = either(save.ended, "Open", "Continue"), action(saves.open_save, save.key)
        opener = button if on_play_page else partial(link, href="/play")
        delete = action(saves.ask_to_delete, save.key)
        return rx.el.li(
            *_row(save),
            rx.cond(save.opens, opener(label, on_click=go_on, data_testid="continue")),
            icon_button("bin", f"Delete {save.title}", on_click=delete),
            key=save.key,
            data_testid="save",
        )

    listed = rx.el.ul(rx.foreach(live(saves.SAVES), row), class_name="seats saves")
    question = "Delete this saved game?", "It cannot be brought back."
    return rx.fragment(
        rx.cond(live(saves.SAVES), card(title, listed, ios_storage_note())),
        confirmation("delete", *question, "Delete", action(saves.delete_save)),
        effect(saves.follow_saves),
    )


def _row(save: Value) -> list[rx.Component]:
    return game_row(save.avatars, save.title, live(saves.note_of, save))
