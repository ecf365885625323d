"""A guest's rivals: listing them, removing one, and following a guest who is deleted or moved."""

from collections.abc import Collection

from sqlalchemy import ColumnElement, Connection, delete, select, text, update

from ghana_ludo.protocol.lobby import Page, Rival
from ghana_ludo.server.db.database import upsert
from ghana_ludo.server.db.paging import Paged, read_page
from ghana_ludo.server.db.rows import GUESTS, INVITED, RIVALS, SEATS, RivalRow
from ghana_ludo.server.guests import profiles
from ghana_ludo.server.rivals import invitations, scores
from ghana_ludo.server.tables import repository
from ghana_ludo.table.rosters import member_key


def of_guest(connection: Connection, guest: str, page: int = 0) -> Paged[Rival]:
    """Those who invite the guest come first, and then the most recently played."""
    listed, place = _listed(connection, guest, ~RIVALS.c.removed, page)
    return Paged(list(listed.values()), place)


def invited_to(connection: Connection, code: str, host: str) -> dict[str, Rival]:
    """The host's rivals who are invited to this table, by guest."""
    theirs = RIVALS.alias()
    guests = select(theirs.c.guest).where(
        text(INVITED), theirs.c.invitation == code, theirs.c.rival == host
    )
    return _listed(connection, host, RIVALS.c.rival.in_(guests), 0)[0]


def find(connection: Connection, guest: str, key: str) -> str | None:
    """The id of the guest's rival who has this key, unless either has removed the other."""
    query = select(RIVALS.c.rival).where(RIVALS.c.guest == guest, ~RIVALS.c.removed)
    rivals = connection.scalars(query).all()
    return next((rival for rival in rivals if member_key(guest, rival) == key), None)


def rows_between(guest: str, rivals: Collection[str]) -> ColumnElement[bool]:
    """Both rows of each pair."""
    own = (RIVALS.c.guest == guest) & RIVALS.c.rival.in_(rivals)
    return own | (RIVALS.c.guest.in_(rivals) & (RIVALS.c.rival == guest))


def lock(connection: Connection, guest: str, rivals: Collection[str]) -> list[RivalRow]:
    """Both rows of each pair, locked in the order that every transaction uses."""
    query = select(RIVALS).where(rows_between(guest, rivals)).order_by(*RIVALS.primary_key)
    return [RivalRow(**row._asdict()) for row in connection.execute(query.with_for_update())]


def remove(connection: Connection, guest: str, key: str) -> set[str]:
    """Returns the guests whose lists have changed. The score is kept, in case they play again."""
    if (rival := find(connection, guest, key)) is None:
        return set()
    lock(connection, guest, [rival])
    both = rows_between(guest, [rival])
    invitations.end(connection, both)
    connection.execute(update(RIVALS).where(both).values(removed=True))
    return {guest, rival}


def everyone_met(connection: Connection, guest: str) -> set[str]:
    """The guest's rivals, removed ones included."""
    return set(connection.scalars(select(RIVALS.c.rival).where(RIVALS.c.guest == guest)))


def forget_guest(connection: Connection, guest: str) -> None:
    theirs = rows_between(guest, everyone_met(connection, guest))
    invitations.end(connection, theirs)
    connection.execute(delete(RIVALS).where(theirs))


def uncount_shared_games(connection: Connection, old: str, new: str) -> None:
    """Before two guests become one: a game that both played is to count once, as the new one's."""
    played = select(SEATS.c.code).where(SEATS.c.standing.in_(("won", "lost")))
    by_old, by_new = (
        played.where(SEATS.c.guest.in_(profiles.ids_of(connection, it))) for it in (old, new)
    )
    shared = connection.scalars(by_old.intersect(by_new)).all()
    for table in filter(scores.makes_rivals, repository.load_all(connection, shared)):
        for outcome in scores.outcomes(table, scores.current_seats(connection, table)):
            if old in (outcome.guest, outcome.rival):
                scores.uncount(connection, outcome)


def change_guest(connection: Connection, old: str, new: str) -> None:
    """For two guests who turn out to be one person. Scores add up, and any removal holds."""
    invitations.end(connection, rows_between(old, [new]))
    met = everyone_met(connection, old)
    kept = {(row.guest, row.rival): row for row in lock(connection, new, met)}
    merged = []
    for row in lock(connection, old, met):
        guest, rival = (new if it == old else it for it in (row.guest, row.rival))
        if guest != rival:
            rows = [row, kept[guest, rival]] if (guest, rival) in kept else [row]
            merged.append(_merged(rows) | {"guest": guest, "rival": rival})
    connection.execute(delete(RIVALS).where(rows_between(old, met)))
    upsert(connection, RIVALS, *merged)
    invitations.end(connection, rows_between(new, met), RIVALS.c.removed)


def _merged(rows: Collection[RivalRow]) -> dict[str, object]:
    latest = max(rows, key=lambda row: row.played)
    return latest.model_dump() | {
        "won": sum(row.won for row in rows),
        "lost": sum(row.lost for row in rows),
        "removed": any(row.removed for row in rows),
        "invitation": max(row.invitation for row in rows),
        "alerts": max(row.alerts for row in rows),
        "alerted": max(row.alerted for row in rows),
    }


def _listed(
    connection: Connection, guest: str, which: ColumnElement[bool], page: int
) -> tuple[dict[str, Rival], Page]:
    theirs, at_my_tables = RIVALS.alias(), SEATS.c.code.in_(profiles.open_codes(connection, guest))
    seated = select(SEATS.c.guest).where(at_my_tables, SEATS.c.standing == "open")
    playing = set(connection.scalars(seated))
    query = (
        select(RIVALS, GUESTS.c.name, GUESTS.c.avatar, theirs.c.invitation.label("asked"))
        .join_from(RIVALS, GUESTS, GUESTS.c.id == RIVALS.c.rival)
        .join(theirs, (theirs.c.guest == RIVALS.c.rival) & (theirs.c.rival == guest))
        .where(RIVALS.c.guest == guest, which)
        .order_by(RIVALS.c.invitation == "", RIVALS.c.played.desc(), RIVALS.c.rival)
    )
    rows, place = read_page(connection, query, page)
    return {
        row.rival: Rival(
            key=member_key(guest, row.rival),
            name=row.name,
            avatar=row.avatar,
            won=row.won,
            lost=row.lost,
            code=row.invitation,
            asked=row.asked,
            playing=row.rival in playing,
        )
        for row in rows
    }, place
