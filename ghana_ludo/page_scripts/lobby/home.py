"""The home page, and the lists of a guest's games."""

from collections.abc import Callable
from typing import Final, TypedDict

from ghana_ludo.page_scripts.connection import CONNECTED, CONNECTION_PROBLEM
from ghana_ludo.page_scripts.dom import Event
from ghana_ludo.page_scripts.lobby.rule_words import game_title
from ghana_ludo.page_scripts.lobby.saves import SAVES, SaveSummary
from ghana_ludo.page_scripts.store import read
from ghana_ludo.page_scripts.table.talk import muted_at
from ghana_ludo.page_scripts.ui.notices import notify
from ghana_ludo.page_scripts.ui.times import date_words
from ghana_ludo.protocol.lobby import GameLine, LinkLine
from ghana_ludo.protocol.players import AVATAR_NAMES
from ghana_ludo.protocol.store.page import SETTINGS

_GAMES_SHOWN: Final = 3
_GROUPS_SHOWN: Final = 2


class InProgress(TypedDict):
    online: list[GameLine]
    saved: list[SaveSummary]
    groups: list[LinkLine]
    #: Of all three kinds, and whether some have no room.
    count: int
    more: bool


def in_progress(open_games: list[GameLine], all_groups: list[LinkLine]) -> InProgress:
    online = open_games if read(CONNECTED) else []
    groups = [it for it in all_groups if it["lively"] and read(CONNECTED)]
    saved = [it for it in read(SAVES) if it["opens"] and not it["ended"]]
    # A saved game always has a row, however many are open online.
    first = online[: _GAMES_SHOWN - min(1, len(saved))]
    return InProgress(
        online=first,
        saved=saved[: _GAMES_SHOWN - len(first)],
        groups=groups[:_GROUPS_SHOWN],
        count=len(online) + len(saved) + len(groups),
        more=len(online) + len(saved) > _GAMES_SHOWN or len(groups) > _GROUPS_SHOWN,
    )


def opponents(game: GameLine) -> str:
    if game["quick"] and (read(SETTINGS)["hide_names"] or muted_at(game["code"])):
        return ", ".join(AVATAR_NAMES[it] for it in game["avatars"])
    return game["title"]


def terms(game: GameLine, dated: bool) -> str:
    title = game_title(game["level"], game["length"], game["partners"])
    return f" · {title} · {date_words(game['date'])}" if dated else f" · {title}"


def refuse_offline(click: Event) -> None:
    if not read(CONNECTED):
        click.preventDefault()
        notify(read(CONNECTION_PROBLEM) or "That needs a connection.")


def submit(send: Callable[[str], object], field: str, form: dict[str, str]) -> None:
    send(form[field])
