"""What is done to a cup or a league. Each function is one transaction's work.

A list that is returned holds the codes of the tables that changed.
"""

from collections import Counter
from collections.abc import Callable
from typing import Final

from sqlalchemy import Connection

from ghana_ludo.cups import bracket, decisions, entries, formats
from ghana_ludo.cups.model import Cup, Decision, MatchId, Outcome
from ghana_ludo.cups.name_list import names_in
from ghana_ludo.cups.standing import with_tables
from ghana_ludo.protocol.commands import GiveSeat, WaitLonger
from ghana_ludo.protocol.refusal import Refusal
from ghana_ludo.server.clubs import membership
from ghana_ludo.server.cups import cup_store, fixtures
from ghana_ludo.server.cups.saving import NOT_ORGANISER, locked, match_with, save
from ghana_ludo.server.guests import profiles
from ghana_ludo.server.tables import repository
from ghana_ludo.server.tables.repository import Moment
from ghana_ludo.table.model import REFEREE, Table
from ghana_ludo.table.policy import CUP_ARRIVAL_SECONDS
from ghana_ludo.table.referee import cup_match

MOST_EXTENSIONS: Final = 20


def change(
    connection: Connection, code: str, edit: Callable[[Cup], Cup], moment: Moment
) -> list[str]:
    """Save what `edit` makes of the cup, and have its tables follow."""
    before = locked(connection, code)
    return save(connection, before, edit(before), moment)


def organise(
    connection: Connection, code: str, guest: str, edit: Callable[[Cup], Cup], moment: Moment
) -> list[str]:
    before = locked(connection, code, organiser=guest)
    return save(connection, before, edit(before), moment)


def leave(connection: Connection, code: str, guest: str, moment: Moment) -> list[str]:
    return change(connection, code, lambda cup: entries.leave(cup, guest), moment)


def forget_guest(connection: Connection, code: str, guest: str, moment: Moment) -> list[str]:
    """A cup that is left with nobody to start it is deleted."""
    if (before := cup_store.load(connection, code, lock=True)) is None:
        return []
    cup = entries.without_guest(before, guest)
    if cup.stage == "open" and not cup.organiser:
        cup_store.remove(connection, code)
        return []
    return save(connection, before, cup, moment)


def expel(connection: Connection, code: str, guest: str, founder: str, moment: Moment) -> list[str]:
    """For a member whom the club has removed. A cup that was theirs alone is deleted."""
    before = locked(connection, code)
    if before.stage == "open" and before.guests == {guest}:
        cup_store.remove(connection, code)
        return []
    return save(connection, before, entries.expel(before, guest, founder), moment)


def change_guest(connection: Connection, old: str, new: str, moment: Moment) -> None:
    for cup in sorted(cup_store.of_guest(connection, old)):
        change(connection, cup.code, lambda it: entries.with_guest_changed(it, old, new), moment)


def withdraw(connection: Connection, code: str, guest: str, key: str, moment: Moment) -> list[str]:
    return organise(
        connection, code, guest, lambda cup: entries.withdraw(cup, _player(cup, key)), moment
    )


def add_names(
    connection: Connection, code: str, guest: str, text: str, value: str, moment: Moment
) -> tuple[list[str], list[str]]:
    """Enters people who have no phone. Returns the names added, and those that were repeats."""
    before, names = locked(connection, code, organiser=guest), names_in(text)
    guests = [it.guest for it in before.entrants if not it.withdrawn_by]
    entered = [person.name for person in profiles.people(connection, guests).values()]
    added = entries.new_names(before, names, entered)
    save(connection, before, entries.enter_without_phones(before, added, value), moment)
    return added, list(Counter(names) - Counter(added))


def give_place(connection: Connection, code: str, old: str, new: str, moment: Moment) -> list[str]:
    """With its seats. Unlike `change_guest`, it leaves the two guests apart."""
    before = cup_store.load(connection, code, lock=True)
    if before is None or new in before.guests:
        return []
    player = before.number_of(old)
    codes = sorted(
        it.code for it in before.matches.values() if it.live_code and player in it.seated
    )
    for each in codes:
        if table := repository.load(connection, each, lock=True):
            repository.apply(connection, table, REFEREE, GiveSeat(old, new), moment)
    return codes + save(connection, before, entries.with_guest_changed(before, old, new), moment)


def decide(
    connection: Connection, code: str, guest: str, match: str, winner: str, moment: Moment
) -> list[str]:
    before, at = _held_still(connection, code, guest, match)
    return save(connection, before, decisions.decide(before, at, _player(before, winner)), moment)


def void(connection: Connection, code: str, guest: str, match: str, moment: Moment) -> list[str]:
    before, at = _held_still(connection, code, guest, match)
    return save(connection, before, decisions.void(before, at), moment)


def extend_wait(
    connection: Connection, code: str, guest: str, table_code: str, moment: Moment
) -> list[str]:
    """Of one table; with no code, of every table that is waiting."""
    cup = before = locked(connection, code, organiser=guest)
    extended: dict[MatchId, str] = {}
    for at, match in sorted(before.matches.items(), key=lambda it: it[1].code):
        if match.outcome or not match.code or table_code not in ("", match.code):
            continue
        table = repository.load(connection, match.code, lock=True)
        if (
            table
            and table.status == "waiting"
            and table.policy.knockout
            and match.extensions < MOST_EXTENSIONS
        ):
            repository.apply(connection, table, REFEREE, WaitLonger(), moment)
            cup = cup.with_match(at, extensions=match.extensions + 1)
            extended[at] = match.code
    if not extended:
        hours = MOST_EXTENSIONS * CUP_ARRIVAL_SECONDS / 3600
        raise Refusal(f"No wait was extended. It is over, or has had its extra {hours:g} hour.")
    cup = cup.with_decision(Decision("extended", matches=tuple(sorted(extended))))
    return [*extended.values(), *save(connection, before, cup, moment)]


def delete(connection: Connection, code: str, guest: str) -> None:
    """Its organiser may, and so may its club's founder."""
    cup = locked(connection, code)
    club = membership.load(connection, cup.club)
    if guest not in (cup.organiser, club and club.founder):
        raise Refusal(NOT_ORGANISER)
    if cup.stage != "open":
        raise Refusal(f"The {cup.kind} has started, so it can’t be deleted.")
    cup_store.remove(connection, code)


def take_result(connection: Connection, table: Table, moment: Moment) -> None:
    """Count the winner of a table that has ended, and open any match that waited for it."""
    before = cup_store.load(connection, table.group.cup, lock=True)
    if before is None or (at := formats.match_at_table(before, table.code)) is None:
        return
    if before.kind == "league":
        after = fixtures.with_result(before, at, table)
    else:
        cup, colour = with_tables(before, [table]), cup_match.winner(table)
        winner = None if colour is None else cup.match(at).players[colour]
        after = formats.with_result(cup, at, _outcome(cup, at, table, winner), winner)
    save(connection, before, after, moment)


def _held_still(connection: Connection, code: str, guest: str, match: str) -> tuple[Cup, MatchId]:
    """Locks the match's table and the next one's, so that neither starts or ends meanwhile."""
    cup = locked(connection, code, organiser=guest)
    at = match_with(cup, match)
    places = [at, *(bracket.fed_by(cup, at) if cup.kind == "cup" else ())]
    codes = sorted(filter(None, (cup.match(it).live_code for it in places)))
    tables = list(filter(None, (repository.load(connection, it, lock=True) for it in codes)))
    if any(table.ended for table in tables):
        raise Refusal(decisions.DECIDED if cup.match(at).live_code else decisions.TOO_LATE)
    return with_tables(cup, tables), at


def _outcome(cup: Cup, at: MatchId, table: Table, winner: int | None) -> Outcome:
    if table.status == "finished":
        return "played"
    losers = (cup.entrants[player] for player in cup.matches[at].seated if player != winner)
    return "walkover" if all(loser.withdrawn_by for loser in losers) else "no_show"


def _player(cup: Cup, key: str) -> int:
    for number, entrant in enumerate(cup.entrants):
        if (entrant.guest or entrant.name) and cup.key_of(number) == key:
            return number
    raise Refusal(f"That player is no longer in this {cup.kind}.")
