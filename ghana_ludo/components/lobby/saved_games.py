"""The games saved on this device. The page lists them itself, with no need of Python."""

from functools import partial
from typing import Any, TypedDict

import reflex as rx

from ghana_ludo.components.client.local_storage import stored_keys
from ghana_ludo.components.client.store import read, use, write
from ghana_ludo.components.lobby.game_list import date_words, game_row
from ghana_ludo.components.lobby.rule_words import game_title, level_of
from ghana_ludo.components.pwa.install import ios_storage_note
from ghana_ludo.components.ui.controls import (
    button,
    card,
    confirmation,
    icon_button,
    link,
    open_dialog,
)
from ghana_ludo.components.ui.icons import icon
from ghana_ludo.engine import LENGTHS
from ghana_ludo.protocol.store.local_game import (
    DAMAGED_SAVE,
    LOCAL_REQUEST,
    NEWER_SAVE,
    OPEN_SAVE,
    SAVE_PREFIX,
    SAVE_TO_DELETE,
    SAVES,
    SaveSummary,
)
from ghana_ludo.protocol.views import Status
from ghana_ludo.reflex_adapter.expressions import (
    JSON,
    Expression,
    Object,
    attempt,
    dynamic,
    each,
    effect,
    function,
    handler,
    let,
    listen,
    named,
    shared,
    steps,
    when,
    window,
)
from ghana_ludo.table.model import FORMAT
from ghana_ludo.table.seats import Seat


class _SavedTable(TypedDict):
    """What this list reads of `serialization.table_data`, in every format."""

    seats: list[Seat]
    status: Status
    written: float
    rules: list[Any]
    #: The position comes first.
    game: list[Any]


def _summary(key: Expression, table: Expression) -> Expression:
    players = table.seats.filter(lambda seat: ~seat.by_partner)
    people = players.filter(lambda seat: ~seat.computer)
    against = when(people.length == players.length, "", " with the computer")
    home = table.game[0].split(" ").slice(0, -1).map(lambda it: it.split("home").length.to(int) - 1)
    rules = Object.fromEntries(table.rules.map(lambda word: [word, True]))
    length = when(rules[f"turn_limit={LENGTHS['short'].turn_limit}"], "short")
    title = f"{game_title(level_of(rules), length)}{when(rules.partners, ', partners', '')}"
    ended = (table.status == "finished") | (table.status == "cancelled")
    progress = f"{home.join('–')} home"
    summary = SaveSummary(
        key=key,
        title=f"{people.map(lambda seat: seat.name).join(', ')}{against}",
        note=f"{when(ended, 'Finished', progress)} · {title} · {date_words(table.written)}",
        avatars=players.map(lambda seat: seat.avatar),
        opens=True,
        ended=ended,
        written=table.written,
    )
    return dynamic(summary)


@shared
def read_saves() -> Expression:
    """Games in play first, the latest at the top. Only opening one checks its checksum."""

    def summarise(key: Expression) -> Expression:
        lines = window.localStorage.getItem(key).split("\n")
        newer = window.parseInt(lines[0]).to(int) > FORMAT
        why = when(newer, NEWER_SAVE, DAMAGED_SAVE)
        unreadable = SaveSummary(
            key=key, title="A saved game", note=why, avatars=[], opens=False, ended=False, written=0
        )
        table = dynamic(JSON.parse(lines[1]).table, _SavedTable)
        read_it = let(table, lambda it: when(it.seats, _summary(key, it), None))
        return let(
            unreadable,
            lambda row: steps(when(~newer, attempt(Object.assign(row, read_it))), row),
        )

    def order(one: Expression, other: Expression) -> Any:
        by_end = named("Number")(one.ended).to(int) - named("Number")(other.ended).to(int)
        by_time = other.written.to(float) - one.written.to(float)
        return by_end | by_time | one.key.localeCompare(other.key)

    saves = stored_keys().filter(lambda key: key.startsWith(SAVE_PREFIX)).map(summarise)
    return write(SAVES, dynamic(saves, list[SaveSummary]).sort(order))


def follow_saves() -> rx.Component:
    """Reads them now, and whenever another tab saves."""
    return effect(read_saves(), undo=listen(window, "storage", function(lambda: read_saves())))


def open_save(key: Any) -> Expression:
    """Has /play go on with this game."""
    return steps(
        window.sessionStorage.setItem(OPEN_SAVE, key),
        write(LOCAL_REQUEST, {"do": "continue", "key": key}),
    )


def save_link(save: Expression) -> rx.Component:
    return rx.el.li(
        rx.el.a(
            *game_row(save.avatars, save.title, save.note),
            icon("next"),
            href="/play",
            on_click=handler(lambda: open_save(save.key)),
            data_testid="saved-game",
        ),
        key=save.key,
    )


def saves_card(title: str, on_play_page: bool) -> rx.Component:
    """Every save, to go on with or to delete."""

    def row(save: Expression) -> rx.Component:
        label, go_on = when(save.ended, "Open", "Continue"), handler(lambda: open_save(save.key))
        opener = button if on_play_page else partial(link, href="/play")
        ask = steps(write(SAVE_TO_DELETE, save.key), open_dialog("delete"))
        return rx.el.li(
            *game_row(save.avatars, save.title, save.note),
            rx.cond(save.opens, opener(label, on_click=go_on, data_testid="continue")),
            icon_button("bin", f"Delete {save.title}", on_click=handler(lambda: ask)),
            key=save.key,
            data_testid="save",
        )

    delete = steps(window.localStorage.removeItem(read(SAVE_TO_DELETE)), read_saves())
    return rx.fragment(
        rx.cond(
            use(SAVES).length,
            card(
                title, rx.el.ul(each(use(SAVES), row), class_name="seats saves"), ios_storage_note()
            ),
        ),
        confirmation(
            "delete", "Delete this saved game?", "It cannot be brought back.", "Delete", delete
        ),
        follow_saves(),
    )
