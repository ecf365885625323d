"""Finds the club, cup or table that the host has named, and says what is in it."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from sqlalchemy import Connection

from ghana_ludo.cups.model import Cup
from ghana_ludo.cups.views import cup_name
from ghana_ludo.protocol.refusal import Refusal
from ghana_ludo.server.clubs import membership
from ghana_ludo.server.clubs.club import Club
from ghana_ludo.server.cups import cup_store
from ghana_ludo.server.guests import profiles
from ghana_ludo.server.tables import club_and_cup_tables, repository
from ghana_ludo.table.create import Person
from ghana_ludo.table.model import Table
from ghana_ludo.table.views.status_line import counted, listed


class Target(NamedTuple):
    kind: Literal["club", "cup", "table"]
    #: A club's id, or a cup's or a table's code.
    key: str
    #: What it is, and what would go with it.
    description: str
    #: None if the server made it, or if its maker has been deleted.
    maker: Person | None


def find(connection: Connection, codes: Sequence[str]) -> Target:
    for code in codes:
        if table := repository.load(connection, code):
            return _table(connection, table)
        if club := membership.load(connection, code) or membership.find(connection, [code], ""):
            return _club(connection, club)
        if cup := cup_store.load(connection, code):
            return _cup(connection, cup)
    raise Refusal("No club, cup or table has that code.")


def describe_guest(connection: Connection, person: Person) -> str:
    """With what a bar would take them out of."""
    tables = len(profiles.codes_of(connection, person.guest))
    clubs = len(membership.of_guest(connection, person.guest))
    cups = len(cup_store.of_guest(connection, person.guest))
    places = listed([counted(tables, "table"), counted(clubs, "club"), counted(cups, "cup")])
    return f"the guest “{person.name}”, whose name is deleted, and who leaves {places}"


def _table(connection: Connection, table: Table) -> Target:
    names = listed([f"“{seat.name}”" for seat in table.seats if not seat.by_partner] or ["nobody"])
    words = f"the table of {names} ({table.status}), with its moves, record and voice notes"
    maker = _person(connection, table.host) if table.policy.hosted else None
    return Target("table", table.code, words, maker)


def _club(connection: Connection, club: Club) -> Target:
    members, cups = len(club.members), len(cup_store.codes_in_club(connection, club.id))
    inside = f"{counted(members, 'member')}, its standings and {counted(cups, 'cup')}"
    maker = club.namesake or _person(connection, club.founder)
    return Target("club", club.id, f"the club “{club.name}”, with {inside}", maker)


def _cup(connection: Connection, cup: Cup) -> Target:
    name = cup_name(cup, profiles.people(connection, [cup.organiser]))
    tables = len(club_and_cup_tables.in_cup(connection, cup.code))
    inside = f"{counted(cup.size, 'player')} and {counted(tables, 'table')} in play"
    maker = _person(connection, cup.organiser)
    return Target("cup", cup.code, f"the {cup.kind} “{name}”, with {inside}", maker)


def _person(connection: Connection, guest: str) -> Person | None:
    guest = profiles.present_id(connection, guest)
    return profiles.people(connection, [guest]).get(guest)
