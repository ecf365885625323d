"""Finds or sets the table at which a guest plays a rival again."""

from collections.abc import Collection
from typing import Final, NamedTuple

from sqlalchemy import Connection, select

from ghana_ludo.computer import STRENGTHS
from ghana_ludo.engine import COLOURS, Colour
from ghana_ludo.protocol.commands import AddComputer, Sit
from ghana_ludo.protocol.refusal import Refusal
from ghana_ludo.server.clubs import membership
from ghana_ludo.server.db.rows import RIVALS
from ghana_ludo.server.guests import profiles
from ghana_ludo.server.rivals import invitations, rival_list, scores
from ghana_ludo.server.tables import repository
from ghana_ludo.server.tables.repository import Entropy
from ghana_ludo.table.codes import code_from
from ghana_ludo.table.create import Person, friends_table
from ghana_ludo.table.dice import SECRET_BYTES
from ghana_ludo.table.model import Group, Table
from ghana_ludo.table.referee import seating

NO_SUCH_RIVAL: Final = "That player is no longer on your list. Set a table and send them its link."


class NextGame(NamedTuple):
    code: str
    #: The guest's colour in the last game.
    colour: Colour | None
    #: The guests whose lists may have changed.
    news: Collection[str] = ()


def find_or_set(
    connection: Connection, guest: str, key: str, now: float, entropy: Entropy
) -> NextGame:
    """A table that already waits for both, or a new one for the rivals who sat at their last."""
    person = profiles.stored_person(connection, guest)
    if person is None or (rival := rival_list.find(connection, guest, key)) is None:
        raise Refusal(NO_SUCH_RIVAL)
    last_code = connection.scalar(select(RIVALS.c.last_table).where(scores.pair_row(guest, rival)))
    last = repository.load(connection, last_code or "")
    seats = scores.current_seats(connection, last) if last else {}
    colour, company = seats[guest].colour if guest in seats else None, {guest, rival, *seats}
    # Of two who tap at once, the second waits here, and then finds the first one's invitation.
    rows = rival_list.lock(connection, guest, company)
    invited_to = {it.guest: it.invitation for it in rows if it.rival == guest and not it.removed}
    if rival not in invited_to:
        raise Refusal(NO_SUCH_RIVAL)
    if table := _waiting_for_both(connection, guest, rival, company):
        if invited_to[rival] == table.code:
            invitations.invite(connection, table, rival, now)
        return NextGame(table.code, colour)

    table = friends_table(code_from(entropy(16)), entropy(SECRET_BYTES), person, now, size=2)
    if last and colour:
        table = _set_like(table, last, colour)
        if all(membership.is_member(connection, last.group.club, it) for it in (guest, rival)):
            table = table._replace(group=Group(last.group.club))
    repository.add(connection, table)
    # The others keep any invitation to another table of this guest's.
    invited = [other for other, code in invited_to.items() if other == rival or not code]
    for other in invited:
        invitations.invite(connection, table, other, now)
    return NextGame(table.code, colour, [guest, *invited])


def sitting_down(table: Table, person: Person, colour: Colour | None) -> Sit | None:
    """What seats the guest, in this colour if it is free; None if they have a seat."""
    if table.seat_of(person.guest):
        return None
    free = colour in seating.free_colours(table)
    return Sit(person.name, person.avatar, colour if free else None)


def _waiting_for_both(
    connection: Connection, guest: str, rival: str, hosts: Collection[str]
) -> Table | None:
    """A table of one of these hosts, at which each of the two sits or is invited to."""
    invited = invitations.codes_for(connection, [guest, rival])
    own, theirs = (invited[it].union(profiles.open_codes(connection, it)) for it in (guest, rival))
    tables = repository.load_all(connection, sorted(own & theirs))
    waiting = [it for it in tables if it.status == "waiting" and it.policy.hosted]
    suitable = (table for table in waiting if table.host in hosts)
    return max(suitable, key=lambda table: (table.touched, table.code), default=None)


def _set_like(table: Table, last: Table, colour: Colour) -> Table:
    """With the last table's rules, pace, number of players and computers, and the host's colour."""
    players = sum(bool(seat.guest or seat.computer) for seat in last.seats)
    size = len(COLOURS) if last.rules.partners and players > 2 else players
    seats = (table.seats[0]._replace(colour=colour),)
    table = table._replace(policy=last.policy, rules=last.rules, size=size, seats=seats)
    for seat in last.seats:
        if strength := next((it for it in STRENGTHS if it == seat.computer), None):
            table = seating.add_computer(table, table.host, AddComputer(seat.colour, strength))
    return table
