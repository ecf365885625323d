"""Games saved on this device: one storage key each, so that a new game never overwrites one."""

import json
import zlib
from collections.abc import Iterable
from typing import Final, NamedTuple, Protocol, TypedDict

from ghana_ludo.table.record import Step
from ghana_ludo.table.stored import NewerFormat, table_data, table_from
from ghana_ludo.table.table import Table
from ghana_ludo.table.words import prompt

PREFIX: Final = "ludo.game."
FORMAT: Final = 1
#: Finished games are kept for their replays, but only the latest.
FINISHED_KEPT: Final = 3

DAMAGED: Final = "This save is damaged and can’t be opened. It is kept until you delete it."
NEWER: Final = "A newer Ghana Ludo made this save. Update the app to go on with it."


class Storage(Protocol):
    def keys(self) -> Iterable[str]: ...
    def get(self, key: str) -> str | None: ...
    def remove(self, key: str) -> None: ...
    def put(self, key: str, text: str) -> bool:
        """Whether it will outlast the page."""


class Unreadable(ValueError):
    """A save that this release cannot open. Its message is for the player."""


class Save(NamedTuple):
    table: Table
    steps: tuple[Step, ...] = ()

    @property
    def key(self) -> str:
        return PREFIX + self.table.code


class Summary(TypedDict):
    key: str
    title: str
    note: str
    avatars: list[str]
    opens: bool
    ended: bool


def save_text(save: Save) -> str:
    """The format and a checksum on one line, then the game as JSON."""
    body = json.dumps({"table": table_data(save.table), "steps": save.steps}, separators=(",", ":"))
    return f"{FORMAT} {zlib.crc32(body.encode())}\n{body}"


def read_save(text: str) -> Save:
    head, _, body = text.partition("\n")
    format_, _, checksum = head.partition(" ")
    try:
        if int(format_) > FORMAT:
            raise NewerFormat
        if int(checksum) != zlib.crc32(body.encode()):
            raise ValueError
        data = json.loads(body)
        return Save(table_from(data["table"]), tuple(Step(*step) for step in data["steps"]))
    except NewerFormat:
        raise Unreadable(NEWER) from None
    except (ValueError, TypeError, LookupError):
        raise Unreadable(DAMAGED) from None


def summaries(storage: Storage) -> list[Summary]:
    """Games in play first, the latest at the top. Drops finished games beyond those kept."""
    saves, unreadable = [], []
    for key in sorted(key for key in storage.keys() if key.startswith(PREFIX)):  # noqa: SIM118
        try:
            saves.append(read_save(storage.get(key) or ""))
        except Unreadable as why:
            unreadable.append(
                Summary(
                    key=key,
                    title="A saved game",
                    note=str(why),
                    avatars=[],
                    opens=False,
                    ended=False,
                )
            )
    saves.sort(key=lambda save: -save.table.written)
    finished = [save for save in saves if save.table.ended]
    for old in finished[FINISHED_KEPT:]:
        storage.remove(old.key)
    in_play = [save for save in saves if not save.table.ended]
    return [*map(_summary, in_play), *unreadable, *map(_summary, finished[:FINISHED_KEPT])]


def _summary(save: Save) -> Summary:
    table = save.table
    return Summary(
        key=save.key,
        title=", ".join(seat.name for seat in table.seats),
        note=f"{prompt(table, None)} · {(table.rules.level or 'house rules').capitalize()}",
        avatars=[seat.avatar for seat in table.seats],
        opens=True,
        ended=table.ended,
    )
