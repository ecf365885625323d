"""A league's tables: setting one, counting its result, and the league's end."""

from sqlalchemy import Connection

from ghana_ludo.cups import formats, league
from ghana_ludo.cups.model import Cup, Match, MatchId
from ghana_ludo.protocol.refusal import Refusal
from ghana_ludo.server.alerts.table_alerts import queue_alerts
from ghana_ludo.server.cups import cup_store
from ghana_ludo.server.cups.saving import locked, match_with, save, seated_as
from ghana_ludo.server.guests import profiles
from ghana_ludo.server.tables import repository
from ghana_ludo.server.tables.repository import Moment
from ghana_ludo.table.codes import code_from
from ghana_ludo.table.create import league_table
from ghana_ludo.table.dice import SECRET_BYTES
from ghana_ludo.table.model import Group, Table
from ghana_ludo.table.views.places import kicks_of


def find_or_set(
    connection: Connection, code: str, guest: str, key: str, slow: bool, moment: Moment
) -> Table:
    """If both players tap, the second gets the first one's table."""
    cup = before = locked(connection, code)
    match = cup.match(at := match_with(cup, key))
    if cup.kind != "league" or cup.number_of(guest) not in match.seated:
        raise Refusal("That isn’t a fixture of yours.")
    if table := repository.load(connection, match.live_code, lock=True):
        if not table.ended:
            return table
        cup = with_result(cup, at, table)
    if cup.match(at).outcome:
        raise Refusal("That fixture has been decided.")
    guests = [cup.entrants[player].guest for player in match.seated]
    people = seated_as(guests, profiles.people(connection, guests))
    made = code_from(moment.entropy(16)), moment.entropy(SECRET_BYTES)
    table = league_table(*made, cup.rules, people, moment.now, guest, slow)
    repository.add(
        connection, table := table._replace(group=Group(cup.club, cup.code), ends_by=cup.ends)
    )
    queue_alerts(connection, [(None, table)])
    save(connection, before, cup.with_match(at, code=table.code), moment)
    return table


def with_result(cup: Cup, at: MatchId, table: Table) -> Cup:
    """If its table ended with no winner, the fixture is still to be played."""
    match = cup.match(at)
    if match.outcome:
        return cup
    if table.status != "finished" or table.game is None or table.game.winner is None:
        return formats.advanced(cup.with_match(at, **Match(seated=match.seated)._asdict()))
    kicks = tuple(kicks_of(table, table.seat(colour))[0] for colour in match.players)
    winner = match.players[table.game.winner]
    return formats.with_result(cup.with_match(at, kicks=kicks), at, "played", winner)


def close(connection: Connection, code: str, moment: Moment) -> list[str]:
    """At the league's end. Returns the codes of the tables that were called off."""
    before = cup_store.load(connection, code, lock=True)
    if before is None or before.ends > moment.now:
        return []
    cup = before
    for at, match in sorted(cup.matches.items(), key=lambda it: it[1].code):
        table = repository.load(connection, match.code, lock=True) if match.live_code else None
        if table and table.ended:
            cup = with_result(cup, at, table)
    return save(connection, before, league.closed(cup), moment)
