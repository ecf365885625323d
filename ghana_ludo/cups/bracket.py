"""A knockout's pairing and advancing: who meets whom, and who goes through."""

from functools import cache
from itertools import pairwise

from ghana_ludo.cups.model import Cup, Match, MatchId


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


def first_rounds(cup: Cup) -> tuple[tuple[Match, ...], ...]:
    return tuple((Match(),) * len(it) for it in pairings(len(cup.drawn), cup.table_size))


def line_up(cup: Cup, at: MatchId) -> list[int | None]:
    """A match's players, withdrawn or not, with None for each that is not yet known."""
    number, place = at
    places = pairings(len(cup.drawn), cup.table_size)[number][place]
    if number == 0:
        late = cup.match(at).latecomer
        return [*(cup.drawn[it] for it in places), *([] if late is None else [late])]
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
    """With every match decided that has too few players, and those for a real board called."""
    while unplayable := {at: players for at, players in ready(cup).items() if len(players) < 2}:
        for at, players in unplayable.items():
            bye = at[0] == 0 and len(line_up(cup, at)) == 1
            outcome = "bye" if bye else "walkover"
            cup = cup.with_match(at, outcome=outcome, winner=next(iter(players), None))
    for at, players in ready(cup).items():
        if any(cup.entrants[it].name for it in players) and not cup.match(at).seated:
            cup = cup.with_match(at, seated=tuple(players))
    return cup


def champion(cup: Cup) -> int | None:
    return cup.rounds[-1][0].winner


def next_match(cup: Cup, at: MatchId) -> MatchId | None:
    """Where this one's winner goes."""
    later = pairings(len(cup.drawn), cup.table_size)[at[0] + 1 :]
    places = (place for place, feeders in enumerate(later[0] if later else ()) if at[1] in feeders)
    return next(((at[0] + 1, place) for place in places), None)


def fed_by(cup: Cup, at: MatchId) -> list[MatchId]:
    """The next match, and any that its winner has since reached by a walkover."""
    if (following := next_match(cup, at)) is None:
        return []
    return [following, *(fed_by(cup, following) if cup.match(following).outcome else ())]


def can_correct(cup: Cup, at: MatchId) -> bool:
    """Whether the organiser entered this result, and its winner's next match has not begun."""
    if cup.match(at).outcome != "entered":
        return False
    later = (cup.match(it) for it in fed_by(cup, at))
    return all(not it.started and it.outcome in (None, "walkover") for it in later)


def unused_bye(cup: Cup) -> MatchId | None:
    """The first whose holder has not been called to their next match."""
    for place, match in enumerate(cup.rounds[0] if cup.rounds else ()):
        if match.outcome == "bye" and match.winner is not None:
            uncalled = cup.match(fed_by(cup, (0, place))[0]) == Match()
            if uncalled and not cup.entrants[match.winner].withdrawn_by:
                return 0, place
    return None
