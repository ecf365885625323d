"""The games saved on this device. The page lists them itself, with no need of Pyodide."""

import json
from contextlib import suppress
from typing import Final, TypedDict

from ghana_ludo.page_scripts.dom import localStorage, sessionStorage, window
from ghana_ludo.page_scripts.effects import listen, on_leaving
from ghana_ludo.page_scripts.lobby import setup
from ghana_ludo.page_scripts.lobby.rule_words import differences, game_title, length, level
from ghana_ludo.page_scripts.router import go_to, query
from ghana_ludo.page_scripts.storage import stored_keys
from ghana_ludo.page_scripts.store import read, reset, reset_on_leaving, write
from ghana_ludo.page_scripts.ui.sheets import open_sheet
from ghana_ludo.page_scripts.ui.times import date_words
from ghana_ludo.protocol.players import AVATAR_NAMES, isolated
from ghana_ludo.protocol.rules_codec import values_in_words
from ghana_ludo.protocol.saves import (
    DAMAGED_SAVE,
    NEWER_SAVE,
    OPEN_SAVE,
    SAVE_PREFIX,
    lone_opponent,
    save_parts,
)
from ghana_ludo.protocol.store.key import Key
from ghana_ludo.protocol.store.local_game import LOCAL_PAGE_OPEN, LOCAL_REQUEST, LocalRequest
from ghana_ludo.table import upgrade
from ghana_ludo.table.model import FORMAT
from ghana_ludo.table.seats import Seat


class SaveSummary(TypedDict):
    key: str
    title: str
    note: str
    avatars: list[str]
    opens: bool
    ended: bool
    #: Seconds since 1970.
    written: float
    #: Its level, players and length, if one person plays the computer by no other house rule.
    terms: str
    #: The `Seat.computer` of the one computer player, if one person plays it alone.
    opponent: str


SAVES: Final = Key[list[SaveSummary]]("saves", [])
_TO_DELETE: Final = Key[str]("save_to_delete", "")
#: By key: a save's text and its summary. Of a hundred saves, few change between two readings.
_summarised: Final[dict[str, tuple[str, SaveSummary]]] = {}


def summary(key: str, text: str) -> SaveSummary:
    """Only opening a save checks its checksum."""
    why = DAMAGED_SAVE
    with suppress(Exception):
        format_, _, body = save_parts(text)
        if format_ <= FORMAT:
            return _summary(key, body)
        why = NEWER_SAVE if format_ > FORMAT else why
    return SaveSummary(
        key=key,
        title="A saved game",
        note=why,
        avatars=[],
        opens=False,
        ended=False,
        written=0,
        terms="",
        opponent="",
    )


def _summary(key: str, body: str) -> SaveSummary:
    table = json.loads(body)["table"]
    seats = [Seat(*it) for it in table["seats"]]
    players = [it for it in seats if not it.by_partner]
    people = [it.name for it in players if not it.computer]
    rules, ended = (
        values_in_words(upgrade.rule_words(table)),
        table["status"] in ("finished", "cancelled"),
    )
    home = "–".join(str(side.count("home")) for side in table["game"][0].split(" ")[:-1])
    title = game_title(level(rules), length(rules), rules["partners"])
    plain = len(people) == 1 and not (rules["partners"] or differences(rules))
    opponent = lone_opponent([it.computer for it in players])
    company = "" if len(people) == len(players) else " with the computer"
    return SaveSummary(
        key=key,
        title=f"You and {AVATAR_NAMES[opponent]}"
        if opponent in AVATAR_NAMES
        else ", ".join(isolated(it) for it in people) + company,
        note=f"{'Finished' if ended else f'{home} home'} · {title}",
        avatars=[it.avatar for it in players],
        opens=True,
        ended=ended,
        written=table["written"],
        terms=f"{level(rules)} {len(players)} {length(rules)}" if plain else "",
        opponent=opponent,
    )


def note_of(save: SaveSummary) -> str:
    return f"{save['note']} · {date_words(save['written'])}" if save["opens"] else save["note"]


def save_keys() -> list[str]:
    return [key for key in stored_keys() if key.startswith(SAVE_PREFIX)]


def read_saves() -> None:
    """Games in play first, the latest at the top."""
    saves = [_stored_summary(key) for key in save_keys()]
    write(SAVES, sorted(saves, key=lambda it: (it["ended"], -it["written"], it["key"])))


def _stored_summary(key: str) -> SaveSummary:
    text = localStorage.getItem(key) or ""
    if key not in _summarised or _summarised[key][0] != text:
        _summarised[key] = text, summary(key, text)
    return _summarised[key][1]


def follow_saves() -> None:
    """Reads them now, and whenever another tab saves."""
    read_saves()
    listen(window, "storage", read_saves)


def open_save(key: str) -> None:
    """Has /play go on with this game."""
    sessionStorage.setItem(OPEN_SAVE, key)
    write(LOCAL_REQUEST, LocalRequest(do="continue", key=key))


def ask_to_delete(key: str) -> None:
    write(_TO_DELETE, key)
    open_sheet("delete")


def delete_save() -> None:
    localStorage.removeItem(read(_TO_DELETE))
    read_saves()


def open_play_page() -> None:
    """A reload brings back this tab's game, unless the address asks for a new one."""
    company, left_open = query(window.location.search, "with"), sessionStorage.getItem(OPEN_SAVE)
    if company:
        close_game()
        setup.fill_seats_with(company)
        go_to("/play", True)
    elif left_open and not read(LOCAL_REQUEST):
        open_save(left_open)
    write(LOCAL_PAGE_OPEN, True)
    on_leaving(close_game)
    reset_on_leaving(LOCAL_PAGE_OPEN)


def is_opening() -> bool:
    request = read(LOCAL_REQUEST)
    return request is not None and request["do"] in ("start", "continue")


def close_game() -> None:
    reset(LOCAL_REQUEST)
    sessionStorage.removeItem(OPEN_SAVE)
