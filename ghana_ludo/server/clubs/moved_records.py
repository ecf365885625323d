"""A member comes back on a new phone, and the founder joins them to their old record.

No result is rewritten, so the old member can always take the record back. Each function returns the
codes of the tables that changed.
"""

from typing import Final

from sqlalchemy import Connection

from ghana_ludo.protocol.players import isolated
from ghana_ludo.protocol.refusal import Refusal
from ghana_ludo.routes import PageRoute
from ghana_ludo.server.alerts.outbox import Alert, add_alert
from ghana_ludo.server.clubs import membership, standings
from ghana_ludo.server.clubs.club import Club, Move
from ghana_ludo.server.cups import cup_store, matches
from ghana_ludo.server.tables.repository import Moment
from ghana_ludo.table.rosters import member_key

#: For so long the club's page tells everybody.
TOLD_SECONDS: Final = 30 * 24 * 3600


def join(
    connection: Connection, club_id: str, founder: str, old_key: str, new_key: str, moment: Moment
) -> list[str]:
    club = membership.for_founder(connection, club_id, founder)
    new = membership.other_member(club, club.members, new_key)
    if any(member_key(club.id, it) == old_key and club.holder_of(it) == new for it in club.moves):
        return []
    old = membership.other_member(club, club.members.keys() - {new}, old_key)
    if new in standings.head_to_head(connection, club, old, moment.date):
        raise Refusal("Those two have played each other here, so they are two people.")
    cups = [
        cup.code
        for cup in sorted(cup_store.of_guest(connection, old))
        if cup.club == club.id and cup.stage != "ended" and new not in cup.guests
    ]
    _set(connection, club, old, Move(club.members[old], new, moment.date, cups), moment.date)
    title = f"{isolated(club.name)}: your record has moved"
    body = "The founder has given it to a new phone. If that isn’t you, take it back."
    path = PageRoute.CLUB.address(club.id)
    add_alert(connection, Alert(old, club.id, title, body, path, moment.now + TOLD_SECONDS))
    return [it for cup in cups for it in matches.give_place(connection, cup, old, new, moment)]


def undo(connection: Connection, club_id: str, guest: str, key: str, moment: Moment) -> list[str]:
    """The old member may, and so may the founder."""
    club = membership.locked(connection, club_id)
    old = next((it for it in club.moves if member_key(club.id, it) == key), None)
    if old is None:
        return []
    if guest not in (old, club.founder):
        raise Refusal("Only the founder, or the member whose record it is, can undo that.")
    return give_back(connection, club, old, moment)


def give_back(connection: Connection, club: Club, old: str, moment: Moment) -> list[str]:
    move, holder = club.moves[old], club.holder_of(old)
    _set(connection, club, old, None, move.date)
    return [
        it for cup in move.cups for it in matches.give_place(connection, cup, holder, old, moment)
    ]


def _set(connection: Connection, club: Club, old: str, move: Move | None, date: float) -> None:
    membership.set_move(connection, club.id, old, move)
    standings.note_change(connection, membership.locked(connection, club.id), date)
