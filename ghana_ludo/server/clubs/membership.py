"""Clubs and their members. A change locks the club's row first."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any, Final

from sqlalchemy import ColumnElement, Connection, delete, func, insert, select, update

from ghana_ludo.protocol.commands import parse_rules
from ghana_ludo.protocol.refusal import Refusal
from ghana_ludo.protocol.rules_codec import changed_rules, rule_words
from ghana_ludo.server.clubs import honours, totals
from ghana_ludo.server.clubs.club import REMOVED, USUAL_RULES, Club, Move, club_in
from ghana_ludo.server.db.database import locking
from ghana_ludo.server.db.rows import CLUB_MEMBERS, CLUB_RESULTS, CLUB_TOTALS, CLUBS, HONOURS
from ghana_ludo.server.tables.repository import Entropy
from ghana_ludo.table.codes import code_from
from ghana_ludo.table.rosters import member_key
from ghana_ludo.table.seats import checked_group_name

NO_SUCH_CLUB: Final = (
    "No club has that link. The link may have been replaced. Or the club may have expired, or been "
    "removed by this site’s owner."
)
#: That one guest may be the founder of, and a member of.
MOST_FOUNDED: Final = 5
MOST_JOINED: Final = 20
#: From a member's last visit.
IDLE_DAYS: Final = 365
_DAY: Final = 24 * 3600


def create(connection: Connection, founder: str, now: float, entropy: Entropy) -> str:
    """Returns the link's code."""
    founded = [club for club in of_guest(connection, founder) if club.founder == founder]
    if len(founded) >= MOST_FOUNDED:
        raise Refusal(f"You can run {MOST_FOUNDED} clubs. Hand one over or leave one first.")
    club, code = code_from(entropy(16)), code_from(entropy(16))
    row = {"id": club, "code": code, "name": "", "founder": founder, "named_after": founder}
    rules = " ".join(rule_words(USUAL_RULES))
    expires = now + IDLE_DAYS * _DAY
    connection.execute(
        insert(CLUBS).values(**row, rules=rules, results_revision=0, expires=expires)
    )
    _add_member(connection, club, founder, now)
    return code


def load(connection: Connection, club: str, lock: bool = False) -> Club | None:
    query = select(CLUBS).where(CLUBS.c.id == club)
    row = connection.execute(locking(connection, query) if lock else query).first()
    return None if row is None else club_in(connection, row)


def find(connection: Connection, codes: Sequence[str], guest: str) -> Club | None:
    """By its link's code; or by its id, for those who are or were members."""
    query = select(CLUBS).where(CLUBS.c.code.in_(codes) | CLUBS.c.id.in_(codes))
    for row in connection.execute(query).all():
        club = club_in(connection, row)
        if club.code in codes or guest in (*club.members, *club.removed, *club.moves):
            return club
    return None


def is_member(connection: Connection, club: str, guest: str) -> bool:
    query = select(CLUB_MEMBERS.c.guest).where(
        *_row_of(club, guest), ~CLUB_MEMBERS.c.removed, CLUB_MEMBERS.c.moved_to == ""
    )
    return connection.scalar(query) is not None


def of_guest(connection: Connection, guest: str) -> list[Club]:
    own = select(CLUB_MEMBERS.c.club).where(CLUB_MEMBERS.c.guest == guest, ~CLUB_MEMBERS.c.removed)
    query = select(CLUBS).where(CLUBS.c.id.in_(own)).order_by(CLUBS.c.expires.desc())
    return [club_in(connection, row) for row in connection.execute(query).all()]


def for_member(connection: Connection, club: str, guest: str) -> Club:
    found = locked(connection, club)
    if guest not in found.members:
        raise Refusal(REMOVED if guest in found.removed else "Join the club first.")
    return found


def keep_alive(connection: Connection, club: str, now: float) -> None:
    due = CLUBS.c.id == club, CLUBS.c.expires < now + (IDLE_DAYS - 1) * _DAY
    connection.execute(update(CLUBS).where(*due).values(expires=now + IDLE_DAYS * _DAY))


def join(connection: Connection, club: str, code: str, guest: str, now: float) -> None:
    """`code` is the link that the guest came by."""
    found = locked(connection, club)
    if guest in found.members:
        return
    if found.code != code:
        raise Refusal(NO_SUCH_CLUB)
    if why := found.why_closed(guest):
        raise Refusal(why)
    _add_member(connection, club, guest, now)


def leave(connection: Connection, club: str, guest: str) -> list[str]:
    """The longest-standing member takes over from a founder, and is returned.

    A club with no members is deleted.
    """
    found = load(connection, club, lock=True)
    if found is None or guest in found.removed:
        return []
    connection.execute(delete(CLUB_MEMBERS).where(*_row_of(club, guest)))
    # A record that was joined to theirs is its first owner's again.
    moved_here = [old for old, move in found.moves.items() if move.new == guest]
    for old in moved_here:
        set_move(connection, club, old, None)
    heir = next((member for member in (*found.members, *moved_here) if member != guest), None)
    if heir is None:
        remove(connection, club)
    elif found.founder == guest:
        _update(connection, club, founder=heir, new_founder=True)
        return [heir]
    return []


def rename(connection: Connection, club: str, guest: str, name: str) -> None:
    for_founder(connection, club, guest)
    _update(connection, club, name=checked_group_name(name))


def change_rules(connection: Connection, club: str, guest: str, changes: dict[str, Any]) -> None:
    parse_rules(changes)
    rules = changed_rules(for_founder(connection, club, guest).rules, changes)
    # Partners is chosen with the players, at each table.
    _update(connection, club, rules=" ".join(rule_words(replace(rules, partners=False))))


def set_move(connection: Connection, club: str, old: str, move: Move | None) -> None:
    """`moved_records` has the rest."""
    new, date, cups = move[1:] if move else ("", 0, ())
    row = update(CLUB_MEMBERS).where(*_row_of(club, old))
    connection.execute(row.values(moved_to=new, moved=date, moved_cups=" ".join(cups)))


def mark_removed(connection: Connection, club: str, member: str) -> None:
    """`removal` has the rest."""
    connection.execute(update(CLUB_MEMBERS).where(*_row_of(club, member)).values(removed=True))
    _rename_after_founder(connection, member, CLUBS.c.id == club)


def let_back(connection: Connection, club: str, guest: str, key: str) -> None:
    """A member who was removed may join again by the link."""
    found = for_founder(connection, club, guest)
    member = other_member(found, found.removed, key)
    connection.execute(delete(CLUB_MEMBERS).where(*_row_of(club, member)))


def hand_over(connection: Connection, club: str, guest: str, key: str) -> str:
    """Returns the new founder."""
    found = for_founder(connection, club, guest)
    heir = other_member(found, found.members, key)
    _update(connection, club, founder=heir, new_founder=True)
    return heir


def mark_founder_told(connection: Connection, club: str, guest: str) -> None:
    for_founder(connection, club, guest)
    _update(connection, club, new_founder=False)


def replace_link(connection: Connection, club: str, guest: str, entropy: Entropy) -> None:
    """Members stay, and so do removals."""
    for_founder(connection, club, guest)
    _update(connection, club, code=code_from(entropy(16)))


def forget_guest(connection: Connection, guest: str) -> None:
    """A removal stays, with no name: the same browser would be the same guest again."""
    for club in _clubs_with(connection, guest):
        leave(connection, club, guest)
    _rename_after_founder(connection, guest)
    honours.change_guest(connection, guest, "")
    connection.execute(delete(CLUB_RESULTS).where(CLUB_RESULTS.c.guest == guest))
    totals.count_again(connection, guest)


def change_guest(connection: Connection, old: str, new: str) -> None:
    """For two guests who turn out to be one person. The new one's own rows stay as they are."""
    clubs = _clubs_with(connection, old)
    theirs = CLUBS.c.id.in_(clubs)
    for club in clubs:
        _join_moves(connection, locked(connection, club), old, new)
    honours.change_guest(connection, old, new)
    connection.execute(
        update(CLUBS).where(theirs).values(results_revision=CLUBS.c.results_revision + 1)
    )
    founded = connection.scalars(
        update(CLUBS)
        .where(theirs, CLUBS.c.founder == old)
        .values(founder=new)
        .returning(CLUBS.c.id)
    ).all()
    connection.execute(update(CLUBS).where(CLUBS.c.named_after == old).values(named_after=new))
    as_founder = CLUB_MEMBERS.c.guest == new, CLUB_MEMBERS.c.club.in_(founded)
    connection.execute(update(CLUB_MEMBERS).where(*as_founder).values(removed=False))
    for rows, key in (CLUB_MEMBERS, "club"), (CLUB_RESULTS, "code"):
        own = rows.alias()
        taken = select(own.c[key]).where(own.c.guest == new)
        connection.execute(delete(rows).where(rows.c.guest == old, rows.c[key].in_(taken)))
        connection.execute(update(rows).where(rows.c.guest == old).values(guest=new))
    for guest in old, new:
        totals.count_again(connection, guest)


def remove_expired(connection: Connection, now: float) -> None:
    for club in connection.scalars(select(CLUBS.c.id).where(CLUBS.c.expires < now)).all():
        remove(connection, club)


def _join_moves(connection: Connection, club: Club, old: str, new: str) -> None:
    """For two guests who become one. A move of either ends, so that none can go in a ring."""
    for moved, move in club.moves.items():
        if moved in (old, new):
            set_move(connection, club.id, moved, None)
        elif move.new == old:
            set_move(connection, club.id, moved, move._replace(new=new))


def _row_of(club: str, guest: str) -> tuple[ColumnElement[bool], ...]:
    return CLUB_MEMBERS.c.club == club, CLUB_MEMBERS.c.guest == guest


def _rename_after_founder(
    connection: Connection, namesake: str, *which: ColumnElement[bool]
) -> None:
    named = update(CLUBS).where(CLUBS.c.named_after == namesake, *which)
    connection.execute(named.values(named_after=CLUBS.c.founder))


def _clubs_with(connection: Connection, guest: str) -> Sequence[str]:
    query = select(CLUB_MEMBERS.c.club).where(CLUB_MEMBERS.c.guest == guest)
    return connection.scalars(query.order_by(CLUB_MEMBERS.c.club)).all()


def _add_member(connection: Connection, club: str, guest: str, now: float) -> None:
    own = CLUB_MEMBERS.c.guest == guest, ~CLUB_MEMBERS.c.removed
    if connection.execute(select(func.count()).where(*own)).scalar_one() >= MOST_JOINED:
        raise Refusal(f"You can be in {MOST_JOINED} clubs. Leave one first.")
    connection.execute(
        insert(CLUB_MEMBERS).values(club=club, guest=guest, joined=now, removed=False)
    )


def locked(connection: Connection, club: str) -> Club:
    if (found := load(connection, club, lock=True)) is None:
        raise Refusal(NO_SUCH_CLUB)
    return found


def for_founder(connection: Connection, club: str, guest: str) -> Club:
    if (found := locked(connection, club)).founder != guest:
        raise Refusal("Only the founder can do that.")
    return found


def other_member(club: Club, among: Iterable[str], key: str) -> str:
    for member in among:
        if member_key(club.id, member) == key and member != club.founder:
            return member
    raise Refusal("Pick another member of this club.")


def _update(connection: Connection, club: str, **values: str | bool) -> None:
    connection.execute(update(CLUBS).where(CLUBS.c.id == club).values(**values))


def remove(connection: Connection, club: str) -> None:
    for rows in HONOURS, CLUB_RESULTS, CLUB_TOTALS, CLUB_MEMBERS:
        connection.execute(delete(rows).where(rows.c.club == club))
    connection.execute(delete(CLUBS).where(CLUBS.c.id == club))
