"""The draw, pairing and advancing, with no server."""

import hashlib
import json
import random
from collections import Counter

import pytest

from ghana_ludo.cups import bracket, decisions, entries, formats
from ghana_ludo.cups.model import Cup, cup_data, cup_from
from ghana_ludo.cups.standing import standings
from ghana_ludo.cups.views import CupViews
from ghana_ludo.protocol.groups.cups import FEWEST_PLAYERS, MOST_PLAYERS
from ghana_ludo.protocol.refusal import Refusal

SIZES = range(FEWEST_PLAYERS, MOST_PLAYERS + 1)


def entered(players, table_size=2, secret="00" * 32):
    cup = Cup("3ACDEFHJKMNP", secret, "organiser", table_size=table_size)
    for number in range(players):
        cup = entries.enter(cup, f"guest{number}", f"{number:016x}")
    return cup


def started(cup):
    return entries.start(cup, 0)


def opened(cup):
    """As the server leaves a cup: each match that is ready has a table."""
    cup = bracket.advanced(cup)
    for at, players in bracket.ready(cup).items():
        cup = cup.with_match(at, code=f"table{at}", seated=tuple(players))
    return cup


def in_play(cup):
    return {at: match for at, match in cup.matches.items() if match.code and not match.outcome}


def test_at_tables_of_two_byes_come_in_the_first_round_alone_and_are_spread_evenly():
    for players in SIZES:
        first, *later = bracket.pairings(players, 2)
        assert [place for match in first for place in match] == list(range(players))
        assert {len(match) for match in first} <= {1, 2}
        assert {len(match) for matches in later for match in matches} == {2}
        byes = [len(match) == 1 for match in first]
        width = 2
        while width < len(byes):
            shares = [sum(byes[start : start + width]) for start in range(0, len(byes), width)]
            assert max(shares) - min(shares) <= 1
            width *= 2


def test_tables_of_four_need_no_byes_and_differ_by_one_seat_at_most():
    for players in SIZES:
        for matches in bracket.pairings(players, 4):
            sizes = [len(match) for match in matches]
            assert 2 <= min(sizes) >= max(sizes) - 1
            assert max(sizes) <= 4
            assert sum(sizes) == players
            players = len(matches)
        assert players == 1


def test_every_player_is_as_likely_to_have_the_bye():
    draws, byes = 3000, Counter()
    for seed in range(draws):
        cup = started(entered(3, secret=f"{seed:064x}"))
        byes.update(it.winner for it in cup.rounds[0] if it.outcome == "bye")
    assert byes.total() == draws
    assert all(abs(byes[player] - draws / 3) < 80 for player in range(3))


def test_the_draw_follows_the_published_scheme_and_each_value_changes_it():
    cup = entered(16, secret="ab" * 32)
    values = ",".join(entrant.value for entrant in cup.entrants)

    def ticket(number):
        return hashlib.sha256(f"ghana-ludo-draw-1:{'ab' * 32}:{values}:{number}".encode()).digest()

    drawn = started(cup).drawn
    assert drawn == tuple(sorted(range(16), key=ticket))
    for number, entrant in enumerate(cup.entrants):
        other = cup.with_entrant(number, entrant._replace(value="f" * 16))
        assert started(other).drawn != drawn


def test_the_secret_and_the_values_stay_hidden_until_the_draw():
    cup = entered(3, secret="ab" * 32)
    before, after = (CupViews(it, {}, {}, 0, 0).overview() for it in (cup, started(cup)))
    assert (before["secret"], before["values"]) == ("", [])
    assert "abab" not in repr(cup)
    assert hashlib.sha256(after["secret"].encode()).hexdigest() == before["commitment"]


@pytest.mark.parametrize("table_size", [2, 4])
@pytest.mark.parametrize("players", [3, 4, 5, 7, 9, 17, 33, 128])
def test_any_order_of_results_and_withdrawals_ends_with_nobody_beaten_twice(players, table_size):
    rng = random.Random(f"{players} {table_size}")
    cup, beaten = opened(started(entered(players, table_size))), Counter()
    while cup.stage == "running":
        seated = [player for match in in_play(cup).values() for player in match.seated]
        assert len(seated) == len(set(seated))
        assert not beaten.keys() & set(seated)
        waiting = [n for n, it in enumerate(standings(cup)) if it.stage == "through"]
        if waiting and rng.random() < 0.15:
            beaten[gone := rng.choice(waiting)] += 1
            cup = opened(entries.withdraw(cup, gone))
            continue
        at, match = rng.choice(list(in_play(cup).items()))
        winner = rng.choice(match.seated) if rng.random() < 0.9 else None
        beaten.update(player for player in match.seated if player != winner)
        cup = opened(formats.with_result(cup, at, "played", winner))
        assert formats.with_result(cup, at, "awarded", match.seated[0]) == cup
        assert cup_from(json.loads(json.dumps(cup_data(cup)))) == cup
    assert beaten == Counter(player for player in range(players) if player != formats.champion(cup))
    assert CupViews(cup, {}, {}, 0, 0).bracket(())["still_in"] == []


def test_a_match_opens_as_soon_as_its_own_players_are_known():
    cup = opened(started(entered(8)))
    for place in 0, 1:
        cup = formats.with_result(cup, (0, place), "played", cup.rounds[0][place].seated[0])
    assert list(bracket.ready(cup)) == [(1, 0)]


@pytest.mark.parametrize(
    ("cup", "guest", "message"),
    [
        (entered(MOST_PLAYERS), "late", "full"),
        (started(entered(4)), "late", "has started"),
        (entered(3), "guest1", "already in"),
        (entries.withdraw(entered(3), 1), "guest1", "has withdrawn you"),
    ],
)
def test_an_entry_is_refused_with_its_reason(cup, guest, message):
    with pytest.raises(Refusal, match=message):
        entries.enter(cup, guest, "f" * 16)


def test_a_resent_entry_changes_nothing_and_two_players_are_too_few():
    cup = entered(2)
    assert entries.enter(cup, "guest1", f"{1:016x}") == cup
    with pytest.raises(Refusal, match="3 players"):
        started(entries.withdraw(entries.enter(cup, "third", "f" * 16), 0))


def test_a_cup_stored_before_decisions_had_an_order_keeps_them_all():
    cup = opened(started(entered(4)))
    cup = entries.withdraw(cup, cup.match((0, 1)).seated[0]).with_match((0, 0), extensions=2)
    cup = formats.with_result(cup, (0, 0), "awarded", cup.match((0, 0)).seated[1])
    data = json.loads(json.dumps(cup_data(cup))) | {"format": 1}
    data |= {"level": "medium", "length": "short"}
    del data["decisions"], data["rules"]
    data["rounds"] = [[match[:5] for match in matches] for matches in data["rounds"]]
    upgraded = cup_from(data)
    assert upgraded._replace(decisions=cup.decisions) == cup
    assert [it.what for it in upgraded.decisions] == ["withdrew", "extended", "extended", "awarded"]


def on_boards(players):
    names = [f"Name {number}" for number in range(players)]
    return started(entries.enter_without_phones(entered(0), names, "f" * 16))


def test_a_result_from_a_board_can_be_corrected_until_the_next_match_begins():
    cup = on_boards(4)
    (one, two), (three, _) = (match.seated for match in cup.rounds[0])
    cup = decisions.decide(decisions.decide(cup, (0, 0), one), (0, 1), three)
    assert decisions.decide(cup, (0, 0), one) == cup
    cup = decisions.decide(cup, (0, 0), two)
    assert cup.match((1, 0)).seated == (two, three)
    for begun in cup.with_match((1, 0), started=True), decisions.decide(cup, (1, 0), two):
        with pytest.raises(Refusal, match="has begun"):
            decisions.decide(begun, (0, 0), one)
    assert formats.champion(decisions.decide(begun, (1, 0), three)) == three


def test_a_correction_undoes_the_walkovers_that_followed():
    cup = on_boards(4)
    (one, two), others = (match.seated for match in cup.rounds[0])
    for other in others:
        cup = entries.withdraw(cup, other)
    cup = decisions.decide(formats.advanced(cup), (0, 0), one)
    assert formats.champion(cup) == one
    assert formats.champion(decisions.decide(cup, (0, 0), two)) == two


@pytest.mark.parametrize(("players", "free"), [(3, 1), (4, 0), (5, 1), (6, 2), (12, 4)])
def test_latecomers_take_the_byes_of_those_who_have_not_been_called(players, free):
    cup = before = opened(started(entered(players)))
    for number in range(free):
        cup = opened(entries.enter(cup, f"late{number}", "f" * 16))
    assert (cup.drawn, cup.size) == (before.drawn, players + free)
    assert in_play(cup).items() >= in_play(before).items()
    assert len(in_play(cup)) == len(in_play(before)) + free
    assert "has started" in entries.why_closed(cup, "later still")
    with pytest.raises(Refusal, match="Nobody was added" if free else "has started"):
        entries.enter_without_phones(before, [f"Name {n}" for n in range(free + 1)], "f" * 16)
