"""Removing a club's member, and all that they have put on its page."""

from sqlalchemy import Connection

from ghana_ludo.server.clubs import membership, moved_records
from ghana_ludo.server.cups import cup_store, matches
from ghana_ludo.server.tables.repository import Moment


def remove_member(
    connection: Connection, club: str, founder: str, key: str, moment: Moment
) -> list[str]:
    """Returns the codes of the tables that changed."""
    found = membership.for_founder(connection, club, founder)
    member, tables = membership.other_member(found, found.members, key), []
    for old, move in found.moves.items():
        if move.new == member:
            tables += moved_records.give_back(connection, found, old, moment)
    membership.mark_removed(connection, club, member)
    cups = sorted(it.code for it in cup_store.of_guest(connection, member) if it.club == club)
    return tables + [
        table for cup in cups for table in matches.expel(connection, cup, member, founder, moment)
    ]
