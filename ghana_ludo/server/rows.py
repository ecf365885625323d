"""The database's rows. A change here needs a migration; a test compares the two."""

from typing import Any, Final

from sqlalchemy import Double
from sqlmodel import Field, SQLModel


def _time(**options: Any) -> Any:
    """Seconds since 1970."""
    return Field(sa_type=Double, **options)


class TableRow(SQLModel, table=True):
    __tablename__ = "tables"

    code: str = Field(primary_key=True)
    revision: int
    deadline: float | None = _time(index=True)
    #: `table.stored.table_data`, as JSON.
    data: str


class LogRow(SQLModel, table=True):
    """The command that made one revision. A table's first row holds the table as it opened."""

    __tablename__ = "log"
    __table_args__ = ({"sqlite_with_rowid": False},)

    code: str = Field(primary_key=True)
    revision: int = Field(primary_key=True)
    actor: str
    at: float = _time()
    command: str
    events: str


class SeatRow(SQLModel, table=True):
    """Finds every table at which a guest ever sat."""

    __tablename__ = "seats"

    guest: str = Field(primary_key=True)
    code: str = Field(primary_key=True)
    #: A `store.Standing`, and since when.
    standing: str
    since: float = _time()
    level: str


class GuestRow(SQLModel, table=True):
    __tablename__ = "guests"

    #: The hash of the cookie of the guest's first browser.
    id: str = Field(primary_key=True)
    name: str
    avatar: str
    seen: float = _time(index=True)


class BrowserRow(SQLModel, table=True):
    """A browser that became another's guest through a carry link."""

    __tablename__ = "browsers"

    #: The hash of its cookie, which is also the id of the guest that it was.
    id: str = Field(primary_key=True)
    guest: str = Field(index=True)


class CarryRow(SQLModel, table=True):
    __tablename__ = "carries"

    guest: str = Field(primary_key=True)
    token_hash: str = Field(index=True)
    expires: float = _time()


class TicketRow(SQLModel, table=True):
    __tablename__ = "tickets"

    guest: str = Field(primary_key=True)
    name: str
    avatar: str
    #: Like "easy-2"; empty once cancelled.
    queue: str
    since: float = _time()
    seen: float = _time()
    #: The table at which it was seated; empty while it waits.
    code: str = Field(index=True)


class WorkerRow(SQLModel, table=True):
    __tablename__ = "workers"

    id: str = Field(primary_key=True)
    seen: float = _time()


class PresenceRow(SQLModel, table=True):
    """A guest with a table or a queue open. It counts only while its worker is seen."""

    __tablename__ = "presence"

    place: str = Field(primary_key=True)
    guest: str = Field(primary_key=True)
    worker: str = Field(primary_key=True)


class PulseRow(SQLModel, table=True):
    """The one row that says when any server last reached the database."""

    __tablename__ = "pulse"

    id: int = Field(primary_key=True, sa_column_kwargs={"autoincrement": False})
    at: float | None = _time()


class OutageRow(SQLModel, table=True):
    __tablename__ = "outages"

    until: float = _time(primary_key=True)
    since: float = _time()


# Statements are built on the bare tables: nothing here needs a session's bookkeeping.
METADATA: Final = SQLModel.metadata
TABLES: Final = METADATA.tables["tables"]
LOG: Final = METADATA.tables["log"]
SEATS: Final = METADATA.tables["seats"]
GUESTS: Final = METADATA.tables["guests"]
BROWSERS: Final = METADATA.tables["browsers"]
CARRIES: Final = METADATA.tables["carries"]
TICKETS: Final = METADATA.tables["tickets"]
WORKERS: Final = METADATA.tables["workers"]
PRESENCE: Final = METADATA.tables["presence"]
PULSE: Final = METADATA.tables["pulse"]
OUTAGES: Final = METADATA.tables["outages"]
