"""The fixtures that one player of a league has yet to play."""

from collections.abc import Mapping

from ghana_ludo.cups.model import Cup, match_key
from ghana_ludo.protocol.groups.cups import Fixture
from ghana_ludo.table.model import Table
from ghana_ludo.table.views.game_view import waits_for


def fixtures_of(cup: Cup, player: int, tables: Mapping[str, Table]) -> list[Fixture]:
    """Those that wait for the player come first, and then the others that have a table."""
    fixtures = []
    for at, match in cup.matches.items():
        if player in match.seated and not match.outcome:
            (opponent,) = (it for it in match.seated if it != player)
            fixture = Fixture(
                key=match_key(at), opponent=opponent, code="", stage="later", note="", mine=False
            )
            table = tables.get(match.code)
            fixtures.append(_at(table, fixture, cup.entrants[player].guest) if table else fixture)
    return sorted(fixtures, key=lambda it: (not it["mine"], not it["code"]))


def _at(table: Table, fixture: Fixture, guest: str) -> Fixture:
    pace = "Slow" if table.policy.slow else "Live"
    if table.status == "waiting":
        mine = guest != table.host
        note = f"{pace} · {'waiting for you' if mine else 'it starts when they come'}"
        return fixture | {"code": table.code, "stage": "waiting", "note": note, "mine": mine}
    mine = waits_for(table, guest)
    note = f"{pace} · {'just over' if table.ended else 'your turn' if mine else 'being played'}"
    return fixture | {"code": table.code, "stage": "playing", "note": note, "mine": mine}
