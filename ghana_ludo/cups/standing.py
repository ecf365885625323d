"""How each entrant stands. The bracket, the calls and the organiser's choices all read this."""

from collections.abc import Iterable
from typing import Final, Literal, NamedTuple

from ghana_ludo.cups import formats
from ghana_ludo.cups.model import Cup, MatchId
from ghana_ludo.table.model import Table

#: To come is to have a match that is ready, and to be through is to wait for one. An absent player
#: didn't come in time.
Stage = Literal[
    "entered", "to_come", "playing", "through", "champion", "out", "absent", "withdrawn"
]
_STILL_IN: Final = "entered", "to_come", "playing", "through"


class Standing(NamedTuple):
    stage: Stage
    #: The match that they are in, wait for, went out in or won the cup with. None if not drawn.
    #: In a league it is any that they have left to play, or else their last.
    at: MatchId | None

    @property
    def still_in(self) -> bool:
        """Whether they have more to play, or to be drawn."""
        return self.stage in _STILL_IN


def standings(cup: Cup) -> list[Standing]:
    """By entrant."""
    places = sorted(cup.matches, key=lambda at: not cup.match(at).outcome)
    latest = {player: at for at in places for player in formats.line_up(cup, at)}
    champion = formats.champion(cup)
    return [
        Standing("champion" if n == champion else _stage(cup, n, latest.get(n)), latest.get(n))
        for n in range(len(cup.entrants))
    ]


def is_still_in(cup: Cup, guest: str) -> bool:
    number = cup.number_of(guest)
    return number is not None and standings(cup)[number].still_in


def with_tables(cup: Cup, tables: Iterable[Table]) -> Cup:
    """With what has happened at these tables of its matches: who never came, and who has gone."""
    places = {match.code: at for at, match in cup.matches.items() if not match.outcome}
    for table in tables:
        if at := places.get(table.code):
            players = cup.match(at).players
            seats = {players[seat.colour]: seat for seat in table.seats}
            cup = cup.with_match(
                at,
                started=table.game is not None,
                absent=tuple(player for player in players.values() if player not in seats),
                gone=tuple(player for player, seat in seats.items() if seat.departure),
            )
    return cup


def _stage(cup: Cup, player: int, at: MatchId | None) -> Stage:
    if cup.entrants[player].withdrawn_by:
        return "withdrawn"
    if at is None:
        return "entered"
    match = cup.match(at)
    if cup.kind == "league":
        return "out" if match.outcome else "to_come"
    if player in match.absent or match.outcome == "no_show":
        return "absent"
    if player in match.gone or match.outcome:
        return "out"
    return "playing" if match.started else "to_come" if match.seated else "through"
