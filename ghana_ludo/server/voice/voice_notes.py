"""Voice notes in the database. One goes when all have heard it, or when it expires."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Final, NamedTuple
from uuid import uuid4

from sqlalchemy import ColumnElement, Connection, bindparam, delete, func, insert, select, update

from ghana_ludo.protocol.refusal import Refusal
from ghana_ludo.server.db.among import among
from ghana_ludo.server.db.rows import VOICE_NOTES
from ghana_ludo.server.guests.profiles import guest_of
from ghana_ludo.server.ops.limits import Limits, OverLimit
from ghana_ludo.server.tables import repository
from ghana_ludo.server.voice.audio import media_type_of
from ghana_ludo.table.model import Table
from ghana_ludo.table.seats import Seat

#: A note is gone within this time; at a slow table, within the second.
KEPT_MINUTES: Final = 10
SLOW_KEPT_DAYS: Final = 7
#: It expires so much sooner, which leaves two clean-ups to delete it.
_MARGIN_SECONDS: Final = 150
_NOT_YOURS: Final = "Voice notes are for the players of a game among friends."
_GONE: Final = "That voice note is no longer kept."

_NOTE: Final = VOICE_NOTES.c.code == bindparam("table"), VOICE_NOTES.c.id == bindparam("note")
_FETCH: Final = select(VOICE_NOTES).where(*_NOTE)
_DELETE: Final = delete(VOICE_NOTES).where(*_NOTE)
_MARK_HEARD: Final = (
    update(VOICE_NOTES)
    .where(*_NOTE)
    .values(unheard=func.replace(VOICE_NOTES.c.unheard, bindparam("listener"), ""))
    .returning(VOICE_NOTES.c.unheard)
)


class NotAPlayer(Refusal):
    """A refusal for whoever has no voice at a table. It doesn't say if the table exists."""


class NoSuchNote(Refusal):
    """A refusal for a note that has expired, or that all have heard."""


class WaitingNote(NamedTuple):
    id: str
    colour: str
    unheard: str
    expires: float


_WAITING: Final = (
    select(VOICE_NOTES.c.code, *(VOICE_NOTES.c[name] for name in WaitingNote._fields))
    .where(among(VOICE_NOTES.c.code))
    .order_by(VOICE_NOTES.c.sent)
)


def speakers(table: Table) -> list[Seat]:
    """The people who can talk to each other: none, or at least two."""
    if not (table.policy.patient and table.game) or table.status == "cancelled":
        return []
    seats = [it for it in table.people if not it.departure and (table.ended or not it.away)]
    return seats if len(seats) > 1 else []


def add(
    connection: Connection, code: str, guest: str, audio: bytes, now: float, limits: Limits
) -> list[WaitingNote]:
    """Returns the notes that now wait at the table."""
    table, seat = _speaker(connection, code, guest, lock=True)
    media_type = media_type_of(audio)
    _refuse_if_full(connection, code, guest, limits)
    kept = SLOW_KEPT_DAYS * 24 * 3600 if table.policy.slow else KEPT_MINUTES * 60
    connection.execute(
        insert(VOICE_NOTES).values(
            id=uuid4().hex,
            code=code,
            guest=guest,
            colour=seat.colour,
            unheard="".join(it.colour for it in speakers(table) if it != seat),
            sent=now,
            expires=now + kept - _MARGIN_SECONDS,
            media_type=media_type,
            audio=audio,
        )
    )
    return waiting_at(connection, [code])[code]


def fetch(
    connection: Connection, code: str, browser: str, note: str, now: float
) -> tuple[bytes, str]:
    """The audio, and its media type."""
    _speaker(connection, code, guest_of(connection, browser))
    row = connection.execute(_FETCH, {"table": code, "note": note}).first()
    if row is None or row.expires <= now:
        raise NoSuchNote(_GONE)
    return bytes(row.audio), row.media_type


def mark_heard(connection: Connection, code: str, browser: str, note: str) -> list[WaitingNote]:
    """Returns the notes that still wait at the table."""
    table, seat = _speaker(connection, code, guest_of(connection, browser))
    which = {"table": code, "note": note}
    unheard = connection.scalar(_MARK_HEARD, which | {"listener": seat.colour}) or ""
    if not any(it.colour in unheard for it in speakers(table)):
        connection.execute(_DELETE, which)
    return waiting_at(connection, [code])[code]


def waiting_at(connection: Connection, codes: Sequence[str]) -> dict[str, list[WaitingNote]]:
    """By table, oldest first."""
    found: dict[str, list[WaitingNote]] = defaultdict(list)
    for code, *note in connection.execute(_WAITING, {"texts": codes}):
        found[code].append(WaitingNote(*note))
    return found


def remove_expired(connection: Connection, now: float) -> None:
    connection.execute(delete(VOICE_NOTES).where(VOICE_NOTES.c.expires <= now))


def forget_guest(connection: Connection, guest: str) -> None:
    connection.execute(delete(VOICE_NOTES).where(VOICE_NOTES.c.guest == guest))


def change_guest(connection: Connection, old: str, new: str) -> None:
    connection.execute(update(VOICE_NOTES).where(VOICE_NOTES.c.guest == old).values(guest=new))


def _speaker(
    connection: Connection, code: str, guest: str, lock: bool = False
) -> tuple[Table, Seat]:
    table = repository.load(connection, code, lock)
    seat = table.seat_of(guest) if table else None
    if table is None or seat is None or seat not in speakers(table):
        raise NotAPlayer(_NOT_YOURS)
    return table, seat


def _refuse_if_full(connection: Connection, code: str, guest: str, limits: Limits) -> None:
    def held(*which: ColumnElement[bool]) -> int:
        return connection.scalar(select(func.count()).select_from(VOICE_NOTES).where(*which)) or 0

    if held(VOICE_NOTES.c.code == code) >= limits.notes_held_a_table:
        raise OverLimit("This table has too many voice notes that nobody has heard yet.")
    if held(VOICE_NOTES.c.guest == guest) >= limits.notes_held_a_guest:
        raise OverLimit("Too many of your voice notes have not been heard yet.")
    if held() >= limits.notes_held:
        raise OverLimit("The server has no room for more voice notes just now.")
