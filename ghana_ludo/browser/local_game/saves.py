"""Games saved on this device: one storage key each, so that a new game never overwrites one."""

import json
import zlib
from collections.abc import Iterable
from contextlib import suppress
from typing import Final, NamedTuple, Protocol

from ghana_ludo.engine.steps import Step
from ghana_ludo.protocol.saves import DAMAGED_SAVE, NEWER_SAVE, SAVE_PREFIX, save_parts
from ghana_ludo.records.format import steps_in
from ghana_ludo.table.model import FORMAT, Recent, Table
from ghana_ludo.table.serialization import NewerFormat, table_data, table_from
from ghana_ludo.table.upgrade import record_format

#: Finished games are kept for their replays, but only the latest.
FINISHED_KEPT: Final = 3


class Storage(Protocol):
    def keys(self) -> Iterable[str]: ...
    def get(self, key: str) -> str | None: ...
    def remove(self, key: str) -> None: ...
    def put(self, key: str, text: str) -> bool:
        """Whether it will outlast the page."""


class UnreadableSave(ValueError):
    """A save that this release cannot open. Its message is for the player."""


class Save(NamedTuple):
    table: Table
    steps: tuple[Step, ...] = ()
    #: The table before a person's last choice, and the number of steps until then. A person's
    #: next roll clears it, so that taking back never rolls again.
    undo: tuple[Table, int] | None = None
    #: A game's record has the format in which the game began.
    record_format: int = FORMAT

    @property
    def key(self) -> str:
        return SAVE_PREFIX + self.table.code

    def advanced(self, table: Table) -> "Save":
        """With the table that a command made of this one."""
        before, undo = self.table, self.undo
        if before.ended:
            # It is the game's date, which a phrase at the result must not change.
            table = table._replace(written=before.written)
        steps = steps_in(table.events_after(before.last_event))
        if steps and not before.mover.computer:
            undo = (before, len(self.steps)) if before.game_in_play.moves else None
        return Save(table, (*self.steps, *steps), None if table.ended else undo, self.record_format)

    def taken_back(self, now: float) -> "Save":
        """Back at the last choice, with the same die. The computer's throws since will repeat."""
        if self.undo is None:
            return self
        earlier, steps = self.undo
        # A screen ignores versions and events whose numbers don't rise.
        table = earlier._replace(
            version=self.table.version + 1,
            revision=self.table.revision + 1,
            recent=Recent(self.table.recent.events, earlier.recent.game_event),
            written=now,
        ).with_clock(auto_action_at=None, hurried=False)
        return Save(table, self.steps[:steps], None, self.record_format)


def save_text(save: Save) -> str:
    """The format and a checksum on one line, then the game as JSON."""
    undo = save.undo and (table_data(save.undo[0]), save.undo[1])
    table = table_data(save.table) | {"record_format": save.record_format}
    body = json.dumps({"table": table, "steps": save.steps, "undo": undo}, separators=(",", ":"))
    return f"{FORMAT} {zlib.crc32(body.encode())}\n{body}"


def read_save(text: str) -> Save:
    try:
        format_, checksum, body = save_parts(text)
        if format_ > FORMAT:
            raise NewerFormat
        if int(checksum) != zlib.crc32(body.encode()):
            raise ValueError
        data = json.loads(body)
        steps, undo = tuple(Step(*step) for step in data["steps"]), data.get("undo")
        undo = undo and (table_from(undo[0]), undo[1])
        return Save(table_from(data["table"]), steps, undo, record_format(data["table"]))
    except NewerFormat:
        raise UnreadableSave(NEWER_SAVE) from None
    except (ValueError, TypeError, LookupError, AttributeError, RecursionError):
        raise UnreadableSave(DAMAGED_SAVE) from None


def drop_old_saves(storage: Storage) -> None:
    """Removes the finished games beyond those that are kept."""
    finished = []
    for key in list(storage.keys()):
        with suppress(UnreadableSave):
            if (
                key.startswith(SAVE_PREFIX)
                and (save := read_save(storage.get(key) or "")).table.ended
            ):
                finished.append((save.table.written, key))
    for _, key in sorted(finished)[:-FINISHED_KEPT]:
        storage.remove(key)
