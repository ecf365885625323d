"""The database's rows. A change here needs a migration; a test compares the two."""

from typing import Any, Final

from sqlalchemy import BigInteger, Double, Index, false, text
from sqlmodel import Field, SQLModel


def _time(**options: Any) -> Any:
    """In the tables' time, unless it is said to be a date: see server/clock.py."""
    return Field(sa_type=Double, **options)


def _index_of_some(name: str, which: str, column: str) -> Index:
    """Of only the rows for which the condition holds. A query must repeat that word for word."""
    return Index(name, column, sqlite_where=text(which), postgresql_where=text(which))


#: The seats that are listed among a guest's open games.
OPEN_SEAT: Final = "(standing = 'open' OR rematch_asked)"
INVITED: Final = "invitation <> ''"


class TableRow(SQLModel, table=True):
    __tablename__ = "tables"
    __table_args__ = (
        _index_of_some("ix_tables_log_expires", "log_expires IS NOT NULL", "log_expires"),
    )

    code: str = Field(primary_key=True)
    revision: int
    deadline: float | None = _time(index=True)
    #: `serialization.table_data`, as JSON.
    data: str
    #: Once it has ended, and while it has a log: when its record is to take the log's place.
    log_expires: float | None = _time()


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
    __table_args__ = (
        _index_of_some("ix_seats_open", OPEN_SEAT, "guest"),
        # It holds all that a guest's totals need.
        Index("ix_seats_history", "guest", "since", "standing", "level"),
    )

    guest: str = Field(primary_key=True)
    code: str = Field(primary_key=True, index=True)
    #: A `repository.Standing`, and since when.
    standing: str
    since: float = _time()
    level: str
    #: How many of the table's log rows, other than moves, this guest has caused.
    changes: int = Field(sa_column_kwargs={"server_default": "0"})
    #: At a slow table: the last revision that this guest's page said it had shown.
    seen: int = Field(sa_column_kwargs={"server_default": "0"})
    #: The date on which the guest won, lost or left.
    date: float = _time(sa_column_kwargs={"server_default": "0"})
    #: At a slow table: whether the offer of a rematch waits for this guest's answer.
    rematch_asked: bool = Field(sa_column_kwargs={"server_default": false()})


class RecordRow(SQLModel, table=True):
    __tablename__ = "records"

    code: str = Field(primary_key=True)
    gzipped: bytes


class GuestRow(SQLModel, table=True):
    __tablename__ = "guests"

    #: The hash of the cookie of the guest's first browser.
    id: str = Field(primary_key=True)
    name: str
    avatar: str
    seen: float = _time()
    #: A `player_link.Progress`, as JSON. Empty unless the guest has a link.
    progress: str = Field(sa_column_kwargs={"server_default": ""})
    #: The day, counted from 1970, on which the guest was last counted among the players.
    counted: int = Field(sa_column_kwargs={"server_default": "0"})


class BrowserRow(SQLModel, table=True):
    """A browser that has made or opened a player's link. Any other is its own guest."""

    __tablename__ = "browsers"

    #: The hash of its cookie.
    id: str = Field(primary_key=True)
    guest: str = Field(index=True)
    #: While it is borrowed: the guest to whom it goes back.
    owner: str = Field(index=True, sa_column_kwargs={"server_default": ""})
    since: float = _time(sa_column_kwargs={"server_default": "0"})
    #: By another browser, which replaced the link.
    signed_out: bool = Field(sa_column_kwargs={"server_default": false()})


class FormerIdRow(SQLModel, table=True):
    """A guest who became another. Their finished games keep the old id."""

    __tablename__ = "former_ids"

    id: str = Field(primary_key=True)
    guest: str = Field(index=True)


class PlayerLinkRow(SQLModel, table=True):
    __tablename__ = "player_links"

    secret_hash: str = Field(primary_key=True)
    guest: str = Field(index=True)
    #: The browser that made it. Only its cookie and the salt together give the secret.
    browser: str
    salt: str


class TicketRow(SQLModel, table=True):
    __tablename__ = "tickets"

    guest: str = Field(primary_key=True)
    avatar: str
    #: Like "easy-2-full"; empty once cancelled.
    queue: str
    since: float = _time()
    seen: float = _time()
    #: The table at which it was seated; empty while it waits.
    code: str = Field(index=True)
    #: The other queues whose games the guest has accepted, with spaces between.
    accepted: str = Field(sa_column_kwargs={"server_default": ""})


class AvoidedRow(SQLModel, table=True):
    """A guest's wish not to be matched with another."""

    __tablename__ = "avoided"

    guest: str = Field(primary_key=True)
    other: str = Field(primary_key=True, index=True)
    #: The other's, at the table where they met.
    avatar: str
    date: float = _time()


class RivalRow(SQLModel, table=True):
    """How a guest stands with one rival. Each pair has two rows, one for each of them."""

    __tablename__ = "rivals"
    __table_args__ = (
        _index_of_some("ix_rivals_invitation", INVITED, "invitation"),
        {"sqlite_with_rowid": False},
    )

    guest: str = Field(primary_key=True)
    rival: str = Field(primary_key=True)
    won: int = Field(sa_column_kwargs={"server_default": "0"})
    lost: int = Field(sa_column_kwargs={"server_default": "0"})
    #: The code of the last game that they finished together, and when it ended.
    last_table: str = Field(sa_column_kwargs={"server_default": ""})
    played: float = _time(sa_column_kwargs={"server_default": "0"})
    #: By either of them.
    removed: bool = Field(sa_column_kwargs={"server_default": false()})
    #: The code of the waiting table to which the rival invites the guest; empty for none.
    invitation: str = Field(sa_column_kwargs={"server_default": ""})
    #: How many alerts the rival has caused the guest since that game, and when the last one.
    alerts: int = Field(sa_column_kwargs={"server_default": "0"})
    alerted: float = _time(sa_column_kwargs={"server_default": "0"})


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


class LastContactRow(SQLModel, table=True):
    """The one row that says when any server last reached the database."""

    __tablename__ = "pulse"

    id: int = Field(primary_key=True, sa_column_kwargs={"autoincrement": False})
    at: float | None = _time()


class OutageRow(SQLModel, table=True):
    __tablename__ = "outages"

    until: float = _time(primary_key=True)
    since: float = _time()


class PushKeyRow(SQLModel, table=True):
    """The one row that holds the key with which every worker signs its alerts."""

    __tablename__ = "push_keys"

    id: int = Field(primary_key=True, sa_column_kwargs={"autoincrement": False})
    #: In PEM.
    private_key: str


class PushSubscriptionRow(SQLModel, table=True):
    """A browser that has turned alerts on."""

    __tablename__ = "push_subscriptions"

    #: Its address at its push service, and the two keys that encrypt for it.
    endpoint: str = Field(primary_key=True)
    p256dh: str
    auth: str
    guest: str = Field(index=True)
    #: The site's address, as that browser knows it.
    origin: str
    since: float = _time()
    #: Its push service asked for no post before this.
    quiet_until: float = _time(sa_column_kwargs={"server_default": "0"})


class PushOutboxRow(SQLModel, table=True):
    """An alert that is still to be sent to one browser. A newer one of its tag replaces it."""

    __tablename__ = "push_outbox"

    endpoint: str = Field(primary_key=True)
    tag: str = Field(primary_key=True)
    title: str
    body: str
    path: str
    #: When a worker may next take it.
    due: float = _time(index=True)
    held_until: float = _time()
    attempts: int
    #: After this it is no longer worth sending.
    expires: float = _time(sa_column_kwargs={"server_default": "0"})


class ClubRow(SQLModel, table=True):
    __tablename__ = "clubs"

    id: str = Field(primary_key=True)
    #: The code in its link, which its founder can replace.
    code: str = Field(index=True, unique=True)
    name: str
    founder: str
    #: `rules_codec.rule_words`, with spaces between.
    rules: str
    #: Counts the changes to its results.
    results_revision: int
    expires: float = _time(index=True)
    #: The guest whose name it goes by until it has its own.
    named_after: str = Field(index=True, sa_column_kwargs={"server_default": ""})
    #: Whether the founder took it over, and has not opened its page since.
    new_founder: bool = Field(sa_column_kwargs={"server_default": false()})


class ClubMemberRow(SQLModel, table=True):
    __tablename__ = "club_members"

    club: str = Field(primary_key=True)
    guest: str = Field(primary_key=True, index=True)
    joined: float = _time()
    #: By the founder. The row stays until the founder lets them back.
    removed: bool
    #: The member to whom the founder has joined this one's record, and on what date.
    moved_to: str = Field(sa_column_kwargs={"server_default": ""})
    moved: float = _time(sa_column_kwargs={"server_default": "0"})
    #: The codes of the cups whose places went with it, with spaces between.
    moved_cups: str = Field(sa_column_kwargs={"server_default": ""})


class HonourRow(SQLModel, table=True):
    """A month's leader so far, or the champion of a cup or a league."""

    __tablename__ = "honours"

    club: str = Field(primary_key=True)
    #: A cup's code, or a month such as "2027-03".
    key: str = Field(primary_key=True)
    #: Tells apart the leaders who share a month.
    place: int = Field(primary_key=True, sa_column_kwargs={"autoincrement": False})
    kind: str
    #: The date on which it was won, or on which the month ends.
    date: float = _time()
    #: A cup's own name, if it has one.
    title: str
    #: Empty for a player who has been deleted, or who has no phone and so has a name here.
    guest: str = Field(index=True)
    name: str


class ClubResultRow(SQLModel, table=True):
    """How one member did in one of the club's games."""

    __tablename__ = "club_results"
    __table_args__ = (Index("ix_club_results_guest_club", "guest", "club"),)

    club: str = Field(primary_key=True)
    code: str = Field(primary_key=True)
    guest: str = Field(primary_key=True)
    #: The date on which it ended.
    at: float = _time()
    #: 1 or 0, so that it can be summed.
    won: int
    kicks: int


class ClubTotalRow(SQLModel, table=True):
    """The sum of a guest's rows in `club_results`."""

    __tablename__ = "club_totals"

    club: str = Field(primary_key=True)
    #: A month such as "2027-03", or "ever".
    period: str = Field(primary_key=True)
    guest: str = Field(primary_key=True, index=True)
    wins: int
    games: int
    kicks: int


class CupRow(SQLModel, table=True):
    __tablename__ = "cups"

    code: str = Field(primary_key=True)
    club: str = Field(index=True)
    changed: float = _time()
    expires: float = _time(index=True)
    #: When a league that is being played ends.
    deadline: float | None = _time(index=True)
    #: `cups.model.cup_data`, as JSON.
    data: str


class CupGuestRow(SQLModel, table=True):
    """Finds the cups that a guest organises or has entered."""

    __tablename__ = "cup_guests"

    cup: str = Field(primary_key=True)
    guest: str = Field(primary_key=True, index=True)


class GroupTableRow(SQLModel, table=True):
    """A table of a club, a cup or both, until its result has been taken."""

    __tablename__ = "group_tables"

    code: str = Field(primary_key=True)
    club: str = Field(index=True)
    cup: str = Field(index=True)
    status: str = Field(index=True)


class VoiceNoteRow(SQLModel, table=True):
    """On PostgreSQL the table is unlogged, which keeps it out of the log and of replicas."""

    __tablename__ = "voice_notes"

    id: str = Field(primary_key=True)
    code: str = Field(index=True)
    #: Who spoke, and from which seat.
    guest: str = Field(index=True)
    colour: str
    #: The letters of the colours whose players have yet to hear it.
    unheard: str
    sent: float = _time()
    expires: float = _time(index=True)
    media_type: str
    audio: bytes


class BarredRow(SQLModel, table=True):
    """A guest whom the site's host has barred."""

    __tablename__ = "barred"

    guest: str = Field(primary_key=True)


class TakedownRow(SQLModel, table=True):
    """Tells running servers what the site's host has just changed."""

    __tablename__ = "takedowns"

    id: str = Field(primary_key=True)
    at: float = _time()
    #: A `takedowns.news.Takedown`, as JSON.
    data: str


class CountRow(SQLModel, table=True):
    """For `ghana-ludo stats`. It names no guest and no table."""

    __tablename__ = "counts"

    #: Empty for a day's sum. Any other row has yet to be added to one.
    batch: str = Field(primary_key=True)
    day: int = Field(primary_key=True, sa_column_kwargs={"autoincrement": False})
    name: str = Field(primary_key=True)
    amount: int = Field(sa_type=BigInteger)


# Statements are built on the bare tables: nothing here needs a session's bookkeeping.
METADATA: Final = SQLModel.metadata
TABLES: Final = METADATA.tables["tables"]
LOG: Final = METADATA.tables["log"]
SEATS: Final = METADATA.tables["seats"]
RECORDS: Final = METADATA.tables["records"]
GUESTS: Final = METADATA.tables["guests"]
BROWSERS: Final = METADATA.tables["browsers"]
FORMER_IDS: Final = METADATA.tables["former_ids"]
PLAYER_LINKS: Final = METADATA.tables["player_links"]
TICKETS: Final = METADATA.tables["tickets"]
AVOIDED: Final = METADATA.tables["avoided"]
RIVALS: Final = METADATA.tables["rivals"]
WORKERS: Final = METADATA.tables["workers"]
PRESENCE: Final = METADATA.tables["presence"]
LAST_CONTACT: Final = METADATA.tables["pulse"]
OUTAGES: Final = METADATA.tables["outages"]
PUSH_KEYS: Final = METADATA.tables["push_keys"]
PUSH_SUBSCRIPTIONS: Final = METADATA.tables["push_subscriptions"]
PUSH_OUTBOX: Final = METADATA.tables["push_outbox"]
CLUBS: Final = METADATA.tables["clubs"]
CLUB_MEMBERS: Final = METADATA.tables["club_members"]
CLUB_RESULTS: Final = METADATA.tables["club_results"]
CLUB_TOTALS: Final = METADATA.tables["club_totals"]
HONOURS: Final = METADATA.tables["honours"]
CUPS: Final = METADATA.tables["cups"]
CUP_GUESTS: Final = METADATA.tables["cup_guests"]
GROUP_TABLES: Final = METADATA.tables["group_tables"]
VOICE_NOTES: Final = METADATA.tables["voice_notes"]
BARRED: Final = METADATA.tables["barred"]
TAKEDOWNS: Final = METADATA.tables["takedowns"]
COUNTS: Final = METADATA.tables["counts"]
