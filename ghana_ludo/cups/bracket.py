"""Pairing and advancing: who meets whom, and who goes through."""

from functools import cache
from itertools import pairwise

from ghana_ludo.cups.draw import drawn_order
from ghana_ludo.cups.model import Cup, Match, MatchId, Outcome


@cache
def pairings(players: int, table_size: int) -> tuple[tuple[range, ...], ...]:
    """For each match of each round, the places that feed it: in the draw, or in the round before.

    At tables of two, all byes are in the first round, spread as far apart as they can be. Tables
    of four need none: each round has as few tables as will do, and they differ by one seat at most.
    """
    rounds = []
    while players > 1:
        tables = 2 ** ((players - 1).bit_length() - 1) if table_size == 2 else -(-players // 4)
        bounds = [players * place // tables for place in range(tables + 1)]
        rounds.append(tuple(range(first, last) for first, last in pairwise(bounds)))
        players = tables
    return tuple(rounds)


def with_draw(cup: Cup) -> Cup:
    players = cup.in_the_draw
    order = drawn_order(cup.secret, [cup.entrants[number].value for number in players])
    rounds = tuple((Match(),) * len(it) for it in pairings(len(players), cup.table_size))
    return advanced(cup._replace(drawn=tuple(players[place] for place in order), rounds=rounds))


def line_up(cup: Cup, at: MatchId) -> list[int | None]:
    """A match's players, withdrawn or not, with None for each that is not yet known."""
    number, place = at
    places = pairings(len(cup.drawn), cup.table_size)[number][place]
    if number == 0:
        return [cup.drawn[it] for it in places]
    feeders = [cup.rounds[number - 1][it] for it in places]
    return [it.winner for it in feeders if it.winner is not None or not it.outcome]


def ready(cup: Cup) -> dict[MatchId, list[int]]:
    """The matches that wait for no other and have no table, with those who are left to play."""
    found = {}
    for at, match in cup.matches.items():
        if not (match.outcome or match.code) and None not in (players := line_up(cup, at)):
            found[at] = [n for n in players if n is not None and not cup.entrants[n].withdrawn_by]
    return found


def advanced(cup: Cup) -> Cup:
    """With every match decided that has too few players for a game."""
    while unplayable := {at: players for at, players in ready(cup).items() if len(players) < 2}:
        for at, players in unplayable.items():
            bye = at[0] == 0 and len(line_up(cup, at)) == 1
            outcome = "bye" if bye else "walkover"
            cup = cup.with_match(at, outcome=outcome, winner=next(iter(players), None))
    return cup


def with_result(cup: Cup, at: MatchId, outcome: Outcome, winner: int | None) -> Cup:
    """A match keeps its first result, so giving one again changes nothing."""
    if cup.match(at).outcome:
        return cup
    return advanced(cup.with_match(at, outcome=outcome, winner=winner))


def match_at_table(cup: Cup, code: str) -> MatchId | None:
    return next((at for at, match in cup.matches.items() if code and match.code == code), None)
