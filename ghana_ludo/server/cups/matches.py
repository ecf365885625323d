"""Changes a cup and its tables together. Each function is one transaction's work.

The cup's row is locked first, and then its tables'. A list that is returned holds the codes of the
tables that changed.
"""

from collections.abc import Callable
from typing import Final

from sqlalchemy import Connection

from ghana_ludo.cups import bracket, entries
from ghana_ludo.cups.model import Cup, Decision, MatchId, Outcome
from ghana_ludo.cups.standing import standings, with_tables
from ghana_ludo.cups.views import cup_name, round_title
from ghana_ludo.protocol.commands import Award, Leave, WaitLonger, Withdraw
from ghana_ludo.protocol.refusal import Refusal
from ghana_ludo.server.alerts.cup_alerts import call_to_match
from ghana_ludo.server.clubs import membership
from ghana_ludo.server.cups import cup_store
from ghana_ludo.server.guests import profiles
from ghana_ludo.server.tables import repository
from ghana_ludo.server.tables.repository import Moment
from ghana_ludo.table.codes import code_from
from ghana_ludo.table.create import cup_table
from ghana_ludo.table.dice import SECRET_BYTES
from ghana_ludo.table.model import REFEREE, Group, Table
from ghana_ludo.table.policy import CUP_ARRIVAL_SECONDS
from ghana_ludo.table.referee import cup_match
from ghana_ludo.table.rosters import former_player, member_key

MOST_EXTENSIONS: Final = 20
_NOT_ORGANISER: Final = "Only the organiser can do that."
_DECIDED: Final = "That match has just been decided."


def change(
    connection: Connection, code: str, edit: Callable[[Cup], Cup], moment: Moment
) -> list[str]:
    """Save what `edit` makes of the cup, and have its tables follow."""
    before = _locked(connection, code)
    return _save(connection, before, edit(before), moment)


def organise(
    connection: Connection, code: str, guest: str, edit: Callable[[Cup], Cup], moment: Moment
) -> list[str]:
    before = _locked(connection, code, organiser=guest)
    return _save(connection, before, edit(before), moment)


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
    return _save(connection, before, cup, moment)


def expel(connection: Connection, code: str, guest: str, founder: str, moment: Moment) -> list[str]:
    """For a member whom the club has removed. A cup that was theirs alone is deleted."""
    before = _locked(connection, code)
    if before.stage == "open" and before.guests == {guest}:
        cup_store.remove(connection, code)
        return []
    return _save(connection, before, entries.expel(before, guest, founder), moment)


def change_guest(connection: Connection, old: str, new: str, moment: Moment) -> None:
    for cup in sorted(cup_store.of_guest(connection, old)):
        change(connection, cup.code, lambda it: entries.with_guest_changed(it, old, new), moment)


def withdraw(connection: Connection, code: str, guest: str, key: str, moment: Moment) -> list[str]:
    return organise(
        connection, code, guest, lambda cup: entries.withdraw(cup, _player(cup, key)), moment
    )


def award(
    connection: Connection, code: str, guest: str, table_code: str, key: str, moment: Moment
) -> list[str]:
    before = _locked(connection, code, organiser=guest)
    at, player = bracket.match_at_table(before, table_code), _player(before, key)
    if at is None or player not in before.matches[at].seated:
        raise Refusal("That player is not in that match.")
    match, table = before.matches[at], repository.load(connection, table_code, lock=True)
    if (match.outcome, match.winner) == ("awarded", player):
        return []
    if table is None or table.ended:
        raise Refusal(_DECIDED)
    cup = with_tables(before, [table])
    if not standings(cup)[player].still_in:
        raise Refusal("That player is out of this match.")
    repository.apply(connection, table, REFEREE, Award(match.colour_of(player)), moment)
    after = bracket.with_result(cup, at, "awarded", player)
    after = after.with_decision(Decision("awarded", player, (at,)))
    return [table_code, *_save(connection, before, after, moment)]


def extend_wait(
    connection: Connection, code: str, guest: str, table_code: str, moment: Moment
) -> list[str]:
    """Of one table; with no code, of every table that is waiting."""
    cup = before = _locked(connection, code, organiser=guest)
    extended: dict[MatchId, str] = {}
    for at, match in sorted(before.matches.items(), key=lambda it: it[1].code):
        if match.outcome or not match.code or table_code not in ("", match.code):
            continue
        table = repository.load(connection, match.code, lock=True)
        if table and table.status == "waiting" and match.extensions < MOST_EXTENSIONS:
            repository.apply(connection, table, REFEREE, WaitLonger(), moment)
            cup = cup.with_match(at, extensions=match.extensions + 1)
            extended[at] = match.code
    if not extended:
        hours = MOST_EXTENSIONS * CUP_ARRIVAL_SECONDS / 3600
        raise Refusal(f"No wait was extended. It is over, or has had its extra {hours:g} hour.")
    cup = cup.with_decision(Decision("extended", matches=tuple(sorted(extended))))
    return [*extended.values(), *_save(connection, before, cup, moment)]


def delete(connection: Connection, code: str, guest: str) -> None:
    """Its organiser may, and so may its club's founder."""
    cup = _locked(connection, code)
    club = membership.load(connection, cup.club)
    if guest not in (cup.organiser, club and club.founder):
        raise Refusal(_NOT_ORGANISER)
    if cup.stage != "open":
        raise Refusal("The cup has started, so it can’t be deleted.")
    cup_store.remove(connection, code)


def take_result(connection: Connection, table: Table, moment: Moment) -> None:
    """Send the winner of a table that has ended through, and open the match that waited for it."""
    before = cup_store.load(connection, table.group.cup, lock=True)
    if before and (at := bracket.match_at_table(before, table.code)):
        cup, colour = with_tables(before, [table]), cup_match.winner(table)
        winner = None if colour is None else cup.match(at).players[colour]
        after = bracket.with_result(cup, at, _outcome(cup, at, table, winner), winner)
        _save(connection, before, after, moment)


def _outcome(cup: Cup, at: MatchId, table: Table, winner: int | None) -> Outcome:
    if table.status == "finished":
        return "played"
    losers = (cup.entrants[player] for player in cup.matches[at].seated if player != winner)
    return "walkover" if all(loser.withdrawn_by for loser in losers) else "no_show"


def _locked(connection: Connection, code: str, organiser: str | None = None) -> Cup:
    if (cup := cup_store.load(connection, code, lock=True)) is None:
        raise Refusal(cup_store.NO_SUCH_CUP)
    if organiser not in (None, cup.organiser):
        raise Refusal(_NOT_ORGANISER)
    return cup


def _player(cup: Cup, key: str) -> int:
    for number, entrant in enumerate(cup.entrants):
        if entrant.guest and member_key(cup.code, entrant.guest) == key:
            return number
    raise Refusal("That player is no longer in this cup.")


def _save(connection: Connection, before: Cup, cup: Cup, moment: Moment) -> list[str]:
    if cup == before:
        return []
    left = _unseat_withdrawn(connection, before, cup, moment)
    cup = _open_tables(connection, bracket.advanced(cup), moment)
    cup_store.save(connection, before, cup, moment.now)
    return left


def _unseat_withdrawn(connection: Connection, before: Cup, cup: Cup, moment: Moment) -> list[str]:
    codes = []
    for match in cup.matches.values():
        for player in () if match.outcome else match.seated:
            by, was = cup.entrants[player].withdrawn_by, before.entrants[player]
            if by and not was.withdrawn_by:
                table = repository.load(connection, match.code, lock=True)
                if table and not table.ended and (seat := table.seat_of(was.guest)):
                    put_out = by == "organiser"
                    actor, command = (
                        (REFEREE, Withdraw(seat.colour)) if put_out else (was.guest, Leave())
                    )
                    repository.apply(connection, table, actor, command, moment)
                    codes.append(match.code)
    return codes


def _open_tables(connection: Connection, cup: Cup, moment: Moment) -> Cup:
    if not (ready := bracket.ready(cup)):
        return cup
    people, tables = profiles.people(connection, cup.guests), []
    for at, players in ready.items():
        code, guests = code_from(moment.entropy(16)), [cup.entrants[it].guest for it in players]
        seated = [people.get(guest) or former_player()._replace(guest=guest) for guest in guests]
        secret = moment.entropy(SECRET_BYTES)
        table = cup_table(code, secret, cup.level, seated, moment.now, cup.length)
        tables.append(table._replace(group=Group(cup.club, cup.code)))
        cup = cup.with_match(at, code=code, seated=tuple(players))
        call_to_match(connection, tables[-1], cup_name(cup, people), round_title(cup, at[0]))
    repository.add(connection, *tables)
    return cup
