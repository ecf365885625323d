"""Opening a player's link: the browser's guest becomes one with the link's, or steps aside."""

from typing import NamedTuple

from sqlalchemy import Connection, update

from ghana_ludo.cups.standing import is_still_in
from ghana_ludo.cups.views import cup_name
from ghana_ludo.protocol.commands import Handover
from ghana_ludo.protocol.players import isolated
from ghana_ludo.protocol.refusal import Refusal
from ghana_ludo.server.alerts import subscriptions
from ghana_ludo.server.clubs import membership
from ghana_ludo.server.cups import cup_store, matches
from ghana_ludo.server.db.database import upsert
from ghana_ludo.server.db.rows import FORMER_IDS
from ghana_ludo.server.guests import browsers, player_links, profiles, progress
from ghana_ludo.server.guests.browsers import Browser
from ghana_ludo.server.quick_match import avoiding
from ghana_ludo.server.rivals import rival_list
from ghana_ludo.server.tables import repository
from ghana_ludo.server.tables.repository import Moment
from ghana_ludo.server.voice import voice_notes
from ghana_ludo.table.create import Person
from ghana_ludo.table.model import REFEREE, Table
from ghana_ludo.table.views.status_line import seat_names


class TransferPlan(NamedTuple):
    maker: Person
    #: The browser's own guest, and not one who has borrowed it.
    taker: str
    #: Empty unless that guest is stored, and is not the maker.
    taker_name: str
    #: Why the two can't be one player yet, as sentences.
    clashes: list[str]


def plan(connection: Connection, link: str, browser: str) -> TransferPlan:
    maker, found = player_links.whose(connection, link), browsers.load(connection, browser)
    taker = found.owner or found.guest
    profiles.refuse_if_barred(connection, taker)
    if taker == maker.guest:
        return TransferPlan(maker, taker, "", [])
    own = profiles.people(connection, [taker]).get(taker)
    return TransferPlan(maker, taker, own.name if own else "", _clashes(connection, taker, maker))


def borrow(connection: Connection, link: str, browser: str, now: float) -> None:
    """The browser is the link's guest until it is given back, and nothing of its own changes."""
    maker, taker, *_ = plan(connection, link, browser)
    owner = "" if taker == maker.guest else taker
    browsers.add(connection, Browser(browser, maker.guest, owner, now))


def claim(connection: Connection, link: str, browser: str, moment: Moment) -> list[str]:
    """Make this browser's guest one with the link's. Returns the tables that changed.

    Only open tables change hands now: see `old_seat`.
    """
    maker, old, _, clashes = plan(connection, link, browser)
    if clashes:
        raise Refusal(clashes[0])
    new = maker.guest
    browsers.change_guest(connection, old, new)
    browsers.add(connection, Browser(browser, new, since=moment.now))
    if old == new:
        return []
    rival_list.uncount_shared_games(connection, old, new)
    connection.execute(update(FORMER_IDS).where(FORMER_IDS.c.guest == old).values(guest=new))
    upsert(connection, FORMER_IDS, {"id": old, "guest": new})
    for rows in subscriptions, player_links, progress, membership, avoiding, voice_notes:
        rows.change_guest(connection, old, new)
    profiles.remove_guest(connection, old)
    codes = sorted(profiles.open_revisions(connection, [old])[old])
    matches.change_guest(connection, old, new, moment)
    for code in codes:
        if table := repository.load(connection, code, lock=True):
            repository.apply(connection, table, REFEREE, Handover(old, new), moment)
    # Last, when no other worker can still end one of these games under the old id.
    rival_list.change_guest(connection, old, new)
    return codes


def old_seat(connection: Connection, table: Table, guest: str) -> Handover | None:
    """What gives a guest the seat that they had, under another id, at a table that they open."""
    former = (it for it in profiles.ids_of(connection, guest) if table.seat_of(it))
    return next((Handover(old, guest) for old in former), None)


def _clashes(connection: Connection, taker: str, maker: Person) -> list[str]:
    """One person can hold neither two seats at a table, nor two places in a cup."""
    both, clashes = f"This browser and {isolated(maker.name)} both have", []
    for table in repository.load_all(connection, profiles.open_codes(connection, taker)):
        if table.seat_of(taker) and table.seat_of(maker.guest):
            others = seat_names(table, table.others(taker))
            clashes.append(f"{both} a seat at the table with {others}. Finish or leave it first.")
    for cup in cup_store.of_guest(connection, taker):
        if is_still_in(cup, taker) and is_still_in(cup, maker.guest):
            name = isolated(cup_name(cup, profiles.people(connection, [cup.organiser])))
            clashes.append(f"{both} a place in {name}. Finish or leave it first.")
    for club in membership.of_guest(connection, taker):
        if maker.guest in club.removed and club.founder != taker:
            name, removed = isolated(club.name), isolated(maker.name)
            clashes.append(
                f"This browser is in {name}, which has removed {removed}. Leave it first."
            )
    return clashes
