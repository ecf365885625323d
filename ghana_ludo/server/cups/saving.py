"""Locks a cup, and saves it with its tables following it.

The cup's row is locked first, and then its tables'. A list that is returned holds the codes of the
tables that changed.
"""

from collections.abc import Iterable, Iterator, Mapping
from typing import Final

from sqlalchemy import Connection

from ghana_ludo.cups import bracket, formats
from ghana_ludo.cups.decision_words import round_title
from ghana_ludo.cups.model import Cup, Match, MatchId, match_key
from ghana_ludo.cups.views import cup_name
from ghana_ludo.protocol.commands import Award, CallOff, Command, EndBy, Leave, Withdraw
from ghana_ludo.protocol.refusal import Refusal
from ghana_ludo.server.alerts.cup_alerts import call_to_board, call_to_match
from ghana_ludo.server.clubs import honours, standings
from ghana_ludo.server.cups import cup_store
from ghana_ludo.server.guests import profiles
from ghana_ludo.server.tables import repository
from ghana_ludo.server.tables.repository import Moment
from ghana_ludo.table.codes import code_from
from ghana_ludo.table.create import Person, cup_table
from ghana_ludo.table.dice import SECRET_BYTES
from ghana_ludo.table.model import REFEREE, Group, Table
from ghana_ludo.table.rosters import former_player

NOT_ORGANISER: Final = "Only the organiser can do that."


def locked(connection: Connection, code: str, organiser: str | None = None) -> Cup:
    if (cup := cup_store.load(connection, code, lock=True)) is None:
        raise Refusal(cup_store.NO_SUCH_CUP)
    if organiser not in (None, cup.organiser):
        raise Refusal(NOT_ORGANISER)
    return cup


def match_with(cup: Cup, key: str) -> MatchId:
    if (at := next((it for it in cup.matches if match_key(it) == key), None)) is None:
        raise Refusal(f"This {cup.kind} has no such match.")
    return at


def seated_as(guests: Iterable[str], people: Mapping[str, Person]) -> list[Person]:
    return [people.get(guest) or former_player()._replace(guest=guest) for guest in guests]


def save(connection: Connection, before: Cup, cup: Cup, moment: Moment) -> list[str]:
    if cup == before:
        return []
    cup = formats.advanced(cup)
    changed = _tell_tables(connection, before, cup, moment)
    if cup.kind == "cup":
        cup = _call_matches(connection, before, cup, moment)
    cup_store.save(connection, before, cup, moment.now)
    for at, was in before.matches.items():
        if was.outcome == "played" and cup.match(at).outcome != "played":
            standings.strike(connection, cup.club, was.code)
    if cup.club and "ended" in (before.stage, cup.stage):
        honours.keep_champion(connection, cup, moment.date)
    return changed


def _tell_tables(connection: Connection, before: Cup, cup: Cup, moment: Moment) -> list[str]:
    changed = []
    for at, was in sorted(before.matches.items(), key=lambda it: it[1].code):
        match = cup.match(at)
        gone = [
            n for n in was.seated if cup.entrants[n].withdrawn_by != before.entrants[n].withdrawn_by
        ]
        if was.live_code and (gone or match.live_code != was.code or cup.ends != before.ends):
            table = repository.load(connection, was.code, lock=True)
            if table and not table.ended:
                for actor, command in list(_commands(cup, match, table, gone)):
                    table = repository.apply(connection, table, actor, command, moment)
                changed.append(was.code)
    return changed


def _commands(
    cup: Cup, match: Match, table: Table, gone: list[int]
) -> Iterator[tuple[str, Command]]:
    """Each with its actor. `gone` are the match's players who have just been withdrawn."""
    if match.outcome == "awarded" and match.winner is not None:
        yield REFEREE, Award(match.colour_of(match.winner))
    elif match.live_code != table.code:
        yield REFEREE, CallOff()
    elif not gone:
        yield REFEREE, EndBy(cup.ends)
    else:
        for seat in (it for it in table.seats if match.players[it.colour] in gone):
            put_out = cup.entrants[match.players[seat.colour]].withdrawn_by == "organiser"
            yield (REFEREE, Withdraw(seat.colour)) if put_out else (seat.guest, Leave())


def _call_matches(connection: Connection, before: Cup, cup: Cup, moment: Moment) -> Cup:
    called = before.matches
    ready = {
        at: tuple(players)
        for at, players in bracket.ready(cup).items()
        if not cup.match(at).seated or cup.match(at) != called.get(at)
    }
    people, tables = profiles.people(connection, cup.guests if ready else ()), []
    for at, players in ready.items():
        guests = [cup.entrants[player].guest for player in players]
        words = cup_name(cup, people), round_title(cup, at[0])
        if cup.match(at).seated:
            call_to_board(connection, cup.code, filter(None, guests), *words, moment.now)
            continue
        code, secret = code_from(moment.entropy(16)), moment.entropy(SECRET_BYTES)
        table = cup_table(code, secret, cup.rules, seated_as(guests, people), moment.now)
        tables.append(table._replace(group=Group(cup.club, cup.code)))
        cup = cup.with_match(at, code=code, seated=players)
        call_to_match(connection, tables[-1], *words)
    repository.add(connection, *tables)
    return cup
