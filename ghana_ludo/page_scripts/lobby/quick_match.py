"""Waiting for a quick match, and a game against the computer meanwhile."""

from collections.abc import Callable
from typing import Final, TypedDict

from ghana_ludo.engine import LEVELS
from ghana_ludo.engine.rules import LENGTHS
from ghana_ludo.page_scripts.connection import CONNECTED
from ghana_ludo.page_scripts.dom import window
from ghana_ludo.page_scripts.effects import every, on_leaving
from ghana_ludo.page_scripts.lobby.rule_words import game_title, length_rules, level_rules
from ghana_ludo.page_scripts.lobby.saves import SAVES, open_save, read_saves
from ghana_ludo.page_scripts.lobby.setup import SETUP
from ghana_ludo.page_scripts.router import go_to, query
from ghana_ludo.page_scripts.sound import chime
from ghana_ludo.page_scripts.store import read, write
from ghana_ludo.page_scripts.ui.notices import notify
from ghana_ludo.protocol.players import PlayerChoice
from ghana_ludo.protocol.rules_codec import RuleValues
from ghana_ludo.protocol.store.local_game import LOCAL_REQUEST, LocalRequest

_HEARTBEAT_MS: Final = 5000


class Queue(TypedDict):
    level: str
    size: int
    length: str


class BusyQueue(TypedDict):
    words: str
    address: str


_QUEUES: Final = [
    Queue(level=level, size=size, length=length)
    for level in LEVELS
    for size in (2, 4)
    for length in LENGTHS
]


def asked_queue(search: str) -> Queue:
    """The one in a page's address. Its level is empty if there is none."""
    size, short = 4 if query(search, "size") == "4" else 2, query(search, "length") == "short"
    return Queue(level=query(search, "level"), size=size, length="short" if short else "full")


def queue_query(level: str, size: int, length: str) -> str:
    return f"?level={level}&size={size}&length={length}"


def waiting_in(counts: dict[str, int], queue: Queue) -> int:
    return counts.get(f"{queue['level']}-{queue['size']}-{queue['length']}", 0)


def busy_queues(counts: dict[str, int], search: str) -> list[BusyQueue]:
    """Each queue in which somebody waits, but for this page's own."""
    return [
        BusyQueue(
            words=f"{waiting_in(counts, it)} waiting on {game_title(it['level'], it['length'])}"
            + (", for four" if it["size"] == 4 else ""),
            address=f"/quick{queue_query(it['level'], it['size'], it['length'])}",
        )
        for it in _QUEUES
        if read(CONNECTED) and waiting_in(counts, it) and it != asked_queue(search)
    ]


def keep_ticket(heartbeat: Callable[[], object], words_on_a_match: str) -> None:
    """Keeps the ticket alive, and calls the player when it has led to a table."""

    def left() -> None:
        if window.location.pathname.startswith("/t/"):
            chime()
            if words_on_a_match:
                notify(words_on_a_match)

    every(_HEARTBEAT_MS, heartbeat)
    on_leaving(left)


def leave_queue(cancel: Callable[[], object], path: str) -> None:
    cancel()
    go_to(path, True)


def play_the_computer(queue: Queue) -> None:
    """On the queue's terms, whatever the form holds. A game that a match cut short goes on."""
    level, size, length = queue["level"], queue["size"], queue["length"]
    read_saves()
    begun = [
        it for it in read(SAVES) if it["terms"] == f"{level} {size} {length}" and not it["ended"]
    ]
    if begun:
        open_save(begun[0]["key"])
        return
    players: list[PlayerChoice] = [
        {**it, "who": "regular" if place else "person"}
        for place, it in enumerate(read(SETUP)["players"][:size])
    ]
    rules: RuleValues = {**level_rules(level), **length_rules(length)}
    write(LOCAL_REQUEST, LocalRequest(do="start", rules=rules, players=players))
