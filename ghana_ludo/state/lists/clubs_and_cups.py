"""Clubs, cups and a club's tables, in the words of the lists that lead to them."""

from collections.abc import Collection, Mapping, Sequence

from sqlalchemy import Connection

from ghana_ludo.cups import formats
from ghana_ludo.cups.model import Cup
from ghana_ludo.cups.standing import is_still_in
from ghana_ludo.cups.views import champion_of, cup_name
from ghana_ludo.protocol.lobby import LinkLine
from ghana_ludo.protocol.players import isolated
from ghana_ludo.routes import PageRoute
from ghana_ludo.server.clubs import membership
from ghana_ludo.server.clubs.club import Club
from ghana_ludo.server.cups import cup_store
from ghana_ludo.server.guests import profiles
from ghana_ludo.table.create import Person
from ghana_ludo.table.model import Table
from ghana_ludo.table.views.rules_title import rules_title
from ghana_ludo.table.views.status_line import counted, listed


def groups_of(connection: Connection, guest: str) -> list[LinkLine]:
    clubs = [_club_line(club, guest) for club in membership.of_guest(connection, guest)]
    return clubs + cup_lines(connection, cup_store.of_guest(connection, guest), guest)


def _club_line(club: Club, guest: str) -> LinkLine:
    news = "Your record has gone to another phone" if guest in club.moves else ""
    if club.new_founder and club.founder == guest:
        news = "You run it now"
    return LinkLine(
        path=PageRoute.CLUB.address(club.code),
        title=club.name,
        note=f"Club · {news or counted(len(club.members), 'member')}",
        mine=bool(news),
        lively=bool(news) or not club.untouched,
    )


def cup_lines(
    connection: Connection,
    cups: Sequence[Cup],
    guest: str,
    unnamed: Collection[str] = (),
    members: Mapping[str, Person] | None = None,
) -> list[LinkLine]:
    """A champion who is among a club's `members` goes by their name there."""
    champions = (it.entrants[n].guest for it in cups if (n := formats.champion(it)) is not None)
    named = {*champions, *(it.organiser for it in cups)}.difference(unnamed)
    people = profiles.people(connection, named)

    def line(cup: Cup) -> LinkLine:
        players = counted(cup.size, "player")
        champion = champion_of(cup, {**people, **(members or {})})
        result = f"{isolated(champion.name)} won" if champion else "no champion"
        notes = {"open": f"{players} so far", "running": "being played", "ended": result}
        involved = bool(guest) and (guest == cup.organiser or is_still_in(cup, guest))
        return LinkLine(
            path=PageRoute.CUP.address(cup.code),
            title=cup_name(cup, people),
            note=f"{cup.kind.title()} · {notes[cup.stage]}",
            mine=False,
            lively=involved and cup.stage != "ended" and bool(cup.entrants or cup.name),
        )

    return [line(cup) for cup in cups]


def club_table_line(table: Table, guest: str) -> LinkLine:
    seated, free = table.seat_of(guest) is not None, table.size - len(table.seats)
    names = [isolated(it) for it in table.names(seat.colour for seat in table.seats)]
    if table.status == "waiting":
        doing = f"{counted(free, 'seat')} free" if free else "About to start"
    else:
        doing = "You are playing" if seated else "Playing: watch"
    return LinkLine(
        path=PageRoute.TABLE.address(table.code),
        title=f"{names[0]}’s table" if len(names) == 1 else listed(names),
        note=f"{doing} · {rules_title(table.rules)}",
        mine=seated or (table.status == "waiting" and free > 0),
        lively=True,
    )
