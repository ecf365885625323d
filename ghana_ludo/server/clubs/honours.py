"""A club's honours. They outlast cups, and stay as they were won whoever leaves."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from sqlalchemy import Connection, delete, insert, select, update

from ghana_ludo.cups import formats
from ghana_ludo.cups.model import Cup
from ghana_ludo.server.clubs.totals import period_of
from ghana_ludo.server.db.paging import Paged, read_page
from ghana_ludo.server.db.rows import CLUBS, HONOURS


class HonourWon(NamedTuple):
    key: str
    kind: Literal["month", "cup", "league"]
    date: float
    title: str
    guest: str
    name: str = ""


def keep_leaders(
    connection: Connection, club: str, month: tuple[float, float], leaders: Iterable[str]
) -> None:
    key = period_of(month[0])
    _keep(connection, club, key, [HonourWon(key, "month", month[1], "", it) for it in leaders])


def keep_champion(connection: Connection, cup: Cup, date: float) -> None:
    """Call this whenever a club's cup changes, since its final can be corrected."""
    here = HONOURS.c.club == cup.club, HONOURS.c.key == cup.code
    won, number = [], formats.champion(cup)
    if number is not None and connection.scalar(select(CLUBS.c.id).where(CLUBS.c.id == cup.club)):
        date = connection.scalar(select(HONOURS.c.date).where(*here)) or date
        champion = cup.entrants[number]
        won = [HonourWon(cup.code, cup.kind, date, cup.name, champion.guest, champion.name)]
    _keep(connection, cup.club, cup.code, won)


def of_club(connection: Connection, club: str, date: float, page: int = 0) -> Paged[HonourWon]:
    """Newest first. A month's is won when the month is over."""
    columns = (HONOURS.c[name] for name in HonourWon._fields)
    won = (HONOURS.c.kind != "month") | (HONOURS.c.date <= date)
    query = select(*columns).where(HONOURS.c.club == club, won)
    newest = query.order_by(HONOURS.c.date.desc(), HONOURS.c.key, HONOURS.c.place)
    rows, place = read_page(connection, newest, page)
    return Paged([HonourWon(*row) for row in rows], place)


def change_guest(connection: Connection, old: str, new: str) -> None:
    """`new` is empty for a deleted guest."""
    connection.execute(update(HONOURS).where(HONOURS.c.guest == old).values(guest=new))


def remove(connection: Connection, club: str, key: str) -> None:
    connection.execute(delete(HONOURS).where(HONOURS.c.club == club, HONOURS.c.key == key))


def _keep(connection: Connection, club: str, key: str, won: Sequence[HonourWon]) -> None:
    remove(connection, club, key)
    for place, honour in enumerate(won):
        connection.execute(insert(HONOURS).values(club=club, place=place, **honour._asdict()))
