"""A league's fixtures and standings, with no server."""

import json
from itertools import combinations

import pytest

from ghana_ludo.cups import decisions, entries, formats, league
from ghana_ludo.cups.model import Cup, cup_data, cup_from
from ghana_ludo.protocol.groups.cups import FEWEST_PLAYERS, LEAGUE_DAYS, MOST_IN_A_LEAGUE
from ghana_ludo.protocol.refusal import Refusal

DAY = 24 * 3600


def entered(players):
    cup = Cup("3ACDEFHJKMNP", "00" * 32, "organiser", kind="league")
    for number in range(players):
        cup = entries.enter(cup, f"guest{number}", f"{number:016x}")
    return cup


def fixture(cup, *players):
    return next(at for at, match in cup.matches.items() if set(match.seated) == set(players))


def after(players, *results):
    """Each result is a winner and a loser, and perhaps the kicks that each made."""
    cup = entries.start(entered(players), 0)
    for winner, loser, *kicks in results:
        at, made = fixture(cup, winner, loser), dict(zip((winner, loser), kicks, strict=False))
        cup = cup.with_match(at, kicks=tuple(made.get(it, 0) for it in cup.match(at).seated))
        cup = formats.with_result(cup, at, "played", winner)
    return cup


def order(cup):
    return [row["player"] for row in league.standings(cup)]


@pytest.mark.parametrize("players", range(FEWEST_PLAYERS, MOST_IN_A_LEAGUE + 1))
def test_everybody_meets_everybody_once_and_nobody_twice_in_a_round(players):
    rounds = league.schedule(players)
    pairs = sorted(tuple(sorted(pair)) for pairs in rounds for pair in pairs)
    assert pairs == list(combinations(range(players), 2))
    assert {len({it for pair in pairs for it in pair}) for pairs in rounds} == {players // 2 * 2}


def test_ties_go_by_wins_against_each_other_then_kicks_then_the_draw():
    by_meeting = after(4, (0, 2, 9, 0), (0, 3, 9, 0), (1, 0), (1, 2), (3, 1), (2, 3, 0, 5))
    assert order(by_meeting) == [1, 0, 2, 3]
    assert formats.champion(by_meeting) == 1
    assert order(after(3, (0, 1, 1, 4), (1, 2, 2, 2), (2, 0, 1, 0))) == [1, 2, 0]
    ring = after(3, (0, 1), (1, 2), (2, 0))
    assert tuple(order(ring)) == ring.drawn
    assert cup_from(json.loads(json.dumps(cup_data(by_meeting)))) == by_meeting


def test_unplayed_and_void_fixtures_count_for_nobody():
    cup = after(4, (0, 1, 3, 0), (2, 3), (2, 1))
    cup = league.closed(decisions.void(cup, fixture(cup, 0, 1)))
    rows = {it["player"]: (it["won"], it["played"], it["kicks"]) for it in league.standings(cup)}
    assert rows == {0: (0, 0, 0), 1: (0, 1, 0), 2: (2, 2, 0), 3: (0, 1, 0)}
    assert (cup.stage, formats.champion(cup)) == ("ended", 2)
    assert formats.champion(league.closed(after(3))) is None
    with pytest.raises(Refusal):
        decisions.decide(cup, fixture(cup, 0, 3), 0)


def test_a_withdrawn_leader_comes_last_and_their_results_stand():
    cup = formats.advanced(entries.withdraw(after(4, (0, 1), (0, 2), (3, 1)), 0))
    assert (order(cup)[0], order(cup)[-1]) == (3, 0)
    assert cup.match(fixture(cup, 0, 3)).outcome == "unplayed"
    assert next(it["played"] for it in league.standings(cup) if it["player"] == 2) == 1
    with pytest.raises(Refusal, match="out of this match"):
        decisions.decide(cup, fixture(cup, 0, 3), 0)


def test_it_takes_twenty_and_ends_when_its_organiser_says():
    with pytest.raises(Refusal, match="20 players"):
        entered(MOST_IN_A_LEAGUE + 1)
    cup = entered(3)
    assert entries.start(cup, 50).ends == 50 + LEAGUE_DAYS * DAY
    for date in 999, 1000 + 366 * DAY:
        with pytest.raises(Refusal, match="within 365 days"):
            entries.set_date(cup, date, today=1000, now=50)
    cup = entries.set_date(cup, 1000 + DAY, today=1000, now=50)
    assert entries.start(cup, 60).ends == 50 + DAY
    with pytest.raises(Refusal, match="has passed"):
        entries.start(cup, 2 * DAY)
