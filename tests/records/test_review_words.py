"""Every sentence of a review agrees with the figures beside it."""

import re
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ghana_ludo.browser.replay.timeline import Timeline
from ghana_ludo.browser.review.grades import Figures, luck_grade, skill_grade, verdict
from ghana_ludo.browser.review.report import report
from ghana_ludo.computer.review import review_at_once
from ghana_ludo.engine import LENGTHS
from ghana_ludo.engine.steps import Step
from ghana_ludo.records.parser import parse_record
from ghana_ludo.table.views.places import places
from tests.records.games import played, retraced
from tests.records.online_games import online_game

FIGURES = st.builds(
    Figures,
    st.integers(-80, 80),
    st.integers(0, 90),
    st.integers(0, 60),
    st.just(2),
    st.integers(1, 20),
)


def report_of(text):
    timeline = Timeline(parse_record(str(text).encode()))
    return report(timeline, review_at_once(timeline.opening, timeline.record.steps))


@given(st.lists(FIGURES, min_size=2, max_size=4))
def test_whoever_is_named_has_the_best_figure_and_no_worse_grade(figures):
    players = dict(zip(("Ama", "Kofi", "Efua", "Yaw"), figures, strict=False))
    said = verdict(players)
    for name, own in players.items():
        others = [it for other, it in players.items() if other != name]
        if f"{name} had the best dice" in said:
            assert all(own.luck >= it.luck + 5 for it in others)
            assert "nlucky" not in luck_grade(own, len(figures))["title"]
            assert all(luck_grade(own, 2)["level"] >= luck_grade(it, 2)["level"] for it in others)
        if re.search(f"{name} (had the best dice, and )?chose the best", said):
            assert all(it.choices >= 10 for it in figures)
            assert all(own.given_away / own.choices < it.given_away / it.choices for it in others)
            assert all(skill_grade(own)["level"] >= skill_grade(it)["level"] for it in others)


def test_the_best_chooser_is_whoever_lost_least_for_each_choice_and_not_in_all():
    players = {"Ama": Figures(0, 12, 10, 4, 4), "Kofi": Figures(-20, 42, 60, 12, 4)}
    assert verdict(players) == "Nobody was lucky. Kofi chose the best moves."
    players["Ama"] = Figures(0, 7, 10, 4, 4)
    assert verdict(players) == "Nobody was lucky. Nobody chose clearly the best moves."


def numbers(words):
    return [float(it) for it in re.findall(r"\d+(?:\.\d+)?", words)]


def luck_of(player):
    words = player["luck"]["points"]
    return numbers(words)[0] * (-1 if words.startswith("Cost") else 1)


def assert_skill_agrees_with_turning_points(player, moments):
    skill = player["skill"]
    costs = [numbers(it["cost"])[0] for it in moments if it["colour"] == player["colour"]]
    total, choices, *each = numbers(skill["points"])
    assert sum(costs) <= total
    assert len(costs) <= choices
    assert bool(skill["level"]) == bool(each) == (choices >= 10)
    if not each:
        return
    assert each[0] == pytest.approx(total / choices, abs=0.0051)
    slips, worst = {"No": (0, 0), "One": (1, *numbers(skill["words"]))}.get(
        skill["words"].split()[0], numbers(skill["words"])
    )
    assert len(costs) <= slips <= choices
    assert worst <= total
    if costs:
        assert worst == max(costs)
    else:
        # Somebody who slipped has no turning point only if three others were costlier.
        assert not slips or sum(numbers(it["cost"])[0] >= worst for it in moments) == 3
    most = {"Masterly": (0.25, 5), "Very good": (0.65, 15)}.get(skill["title"], (100, 101))
    assert (each[0] < most[0], worst < most[1]) == (True, True)


def assert_verdict_agrees_with_grades(said, players):
    for player in players:
        others = [it for it in players if it is not player]
        name = f"(^|\\. ){re.escape(player['name'])}"
        if re.search(f"{name} had the best dice", said):
            assert luck_of(player) > max(0, *map(luck_of, others))
            assert "nlucky" not in player["luck"]["title"]
        if re.search(f"{name} (had the best dice, and )?chose the best", said):
            own, *rest = (numbers(it["skill"]["points"])[2] for it in (player, *others))
            assert own < min(rest)
            assert player["skill"]["level"] >= max(it["skill"]["level"] for it in others)
    assert ("Nobody was lucky" in said) == (max(map(luck_of, players)) <= 0)


@pytest.mark.parametrize(
    "seeds",
    [
        range(7),
        *(pytest.param(range(n, n + 30), marks=pytest.mark.slow) for n in range(7, 210, 30)),
    ],
    ids=str,
)
def test_in_games_of_every_kind_each_sentence_follows_from_the_figures_shown(seeds):
    blamed = 0
    for seed in seeds:
        online = online_game(seed)
        if not online.table.dice.throws:
            continue
        shown, tables = report_of(online.record), retraced(online.record)
        players = {player["colour"]: player for player in shown["players"]}
        assert_verdict_agrees_with_grades(shown["verdict"], shown["players"])
        for player in players.values():
            assert_skill_agrees_with_turning_points(player, shown["moments"])
        for moment in shown["moments"]:
            table, blamed = tables[moment["frame"]], blamed + 1
            assert moment["played"] == "Pass" or len(table.game.moves) > 1
            assert moment["played"] != moment["better"]
            assert moment["title"].startswith(players[moment["colour"]]["name"])
            assert table.player(moment["colour"]) == table.mover
        for place in places(online.table):
            assert players[place["colour"]]["place"] == place["place"]
    assert blamed > len(seeds)


@given(FIGURES, st.integers(0, 30))
def test_giving_more_away_never_earns_a_better_grade(figures, more):
    worse = figures._replace(given_away=figures.given_away + more)
    assert skill_grade(worse)["level"] <= skill_grade(figures)["level"]


def test_the_player_who_gave_more_away_is_not_called_the_better_chooser():
    shown = report_of(Path(__file__).with_name("careless-chooser.txt").read_text("utf-8"))
    assert not re.search("Kofi[^.]* chose the best", shown["verdict"])


def test_a_game_that_ended_on_time_says_so_and_grades_nobody():
    record = played(most=14)
    steps = (*record.steps, Step("r", "leaves", why="forfeit"))
    shown = report_of(record._replace(steps=steps, ranking=("y", "r")))
    assert shown["verdict"].startswith("Ama ran out of time.")
    assert [player["skill"]["title"] for player in shown["players"]] == ["No grade"] * 2


def test_partners_share_a_place_and_the_chart_and_each_turning_point_has_a_reason():
    shown = report_of(played(1, ("person",) * 4, replace(LENGTHS["short"], partners=True)))
    assert [player["place"] for player in shown["players"]] == [1, 1, 2, 2]
    assert max(y for band in shown["bands"] for _, y in band["corners"]) == 100
    assert [moment["reason"].endswith(".") for moment in shown["moments"]] == [True] * 3
