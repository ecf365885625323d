"""A game saved on this device, and its text. Each has its own key, so none overwrites another."""

import binascii
import json
import zlib
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Final, NamedTuple

from ghana_ludo.engine import Colour
from ghana_ludo.engine.steps import Step
from ghana_ludo.protocol.players import PlayerChoice
from ghana_ludo.protocol.saves import DAMAGED_SAVE, NEWER_SAVE, SAVE_PREFIX, save_parts
from ghana_ludo.records.format import steps_in
from ghana_ludo.table.model import FORMAT, Recent, Table
from ghana_ludo.table.serialization import NewerFormat, table_data, table_from
from ghana_ludo.table.upgrade import record_format

#: Several times the steps of a game that reaches the most throws allowed.
_MOST_UNPACKED_BYTES: Final = 5_000_000
_DAMAGE: Final = (ValueError, TypeError, LookupError, AttributeError, RecursionError, zlib.error)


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
    #: The colour that the first person in the set-up chose. Formats 1 and 2 lack it.
    first_person: Colour | None = None

    @property
    def key(self) -> str:
        return SAVE_PREFIX + self.table.code

    @property
    def my_colour(self) -> Colour | None:
        """Whose results count in the totals, if that is known."""
        people = self.table.people
        # A person who is alone may have been moved off the computer's side.
        return people[0].colour if len(people) == 1 else self.first_person

    def followed_by(self, table: Table) -> "Save":
        """The save of its rematch or its restart."""
        return Save(table, first_person=self.first_person)

    def advanced(self, table: Table) -> "Save":
        """With the table that a command made of this one."""
        before, undo = self.table, self.undo
        if before.ended:
            # It is the game's date, which a phrase at the result must not change.
            table = table._replace(written=before.written)
        steps = steps_in(table.events_after(before.last_event))
        if steps and not before.mover.computer:
            undo = (before, len(self.steps)) if before.game_in_play.moves else None
        return self._replace(
            table=table, steps=(*self.steps, *steps), undo=None if table.ended else undo
        )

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
        return self._replace(table=table, steps=self.steps[:steps], undo=None)


def new_save(table: Table, players: Sequence[PlayerChoice]) -> Save:
    """`players` are the set-up form's rows, from which the table was made."""
    people = (it["colour"] for it in players if it["who"] == "person")
    return Save(table, first_person=next(people, None))


def save_text(save: Save) -> str:
    """The format and a checksum on one line, then the game as JSON.

    An ended game's steps are compressed. One in play is written at every step, so must be quick.
    """
    undo = save.undo and (table_data(save.undo[0]), save.undo[1])
    table = table_data(save.table) | {"record_format": save.record_format}
    steps = _packed(save.steps) if save.table.ended else save.steps
    body = _json({"table": table, "steps": steps, "undo": undo, "first_person": save.first_person})
    return f"{FORMAT} {zlib.crc32(body.encode())}\n{body}"


def read_save(text: str) -> Save:
    try:
        format_, checksum, body = save_parts(text)
        if format_ > FORMAT:
            raise NewerFormat
        if int(checksum) != zlib.crc32(body.encode()):
            raise ValueError
        data = json.loads(body)
        table, rows, undo = data["table"], data["steps"], data.get("undo")
        steps = tuple(Step(*row) for row in (_unpacked(rows) if isinstance(rows, str) else rows))
        undo = undo and (table_from(undo[0]), undo[1])
        return Save(table_from(table), steps, undo, record_format(table), data.get("first_person"))
    except NewerFormat:
        raise UnreadableSave(NEWER_SAVE) from None
    except _DAMAGE:
        raise UnreadableSave(DAMAGED_SAVE) from None


def ended_save(text: str) -> Save | None:
    """None if it is unreadable, or in play, which is found without building its table or steps."""
    with suppress(*_DAMAGE):
        if json.loads(save_parts(text)[2])["table"]["status"] in ("finished", "cancelled"):
            return read_save(text)
    return None


def _json(data: object) -> str:
    return json.dumps(data, separators=(",", ":"))


def _packed(steps: Sequence[Step]) -> str:
    """Field by field, which compresses better than step by step."""
    columns = _json(list(zip(*steps, strict=True)))
    # The base64 module would add to the browser's download; binascii is built in.
    return binascii.b2a_base64(zlib.compress(columns.encode()), newline=False).decode()


def _unpacked(text: str) -> Iterable[Sequence[object]]:
    columns = zlib.decompressobj().decompress(binascii.a2b_base64(text), _MOST_UNPACKED_BYTES)
    return zip(*json.loads(columns), strict=True)
