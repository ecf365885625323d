"""Every sentence of a review agrees with the figures beside it."""

import re
from dataclasses import replace
from pathlib import Path

from hypothesis import given
from hypothesis import strategies as st

from ghana_ludo.browser.replay.timeline import Timeline
from ghana_ludo.browser.review.grades import Figures, luck_grade, skill_grade, verdict
from ghana_ludo.browser.review.report import report
from ghana_ludo.computer.review import review_at_once
from ghana_ludo.engine import LENGTHS
from ghana_ludo.engine.steps import Step
from ghana_ludo.records.parser import parse_record
from tests.records.games import played

FIGURES = st.builds(Figures, st.integers(-80, 80), st.integers(0, 90), st.integers(0, 60))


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
            assert all(luck_grade(own, 2)["level"] >= luck_grade(it, 2)["level"] for it in others)
        if re.search(f"{name} (had the best dice, and )?chose the best", said):
            assert all(it.choices >= 10 for it in figures)
            assert all(own.given_away + 5 <= it.given_away for it in others)
            assert all(skill_grade(own)["level"] >= skill_grade(it)["level"] for it in others)


@given(FIGURES, st.integers(0, 30))
def test_giving_more_away_never_earns_a_better_grade(figures, more):
    worse = figures._replace(given_away=figures.given_away + more)
    assert skill_grade(worse)["level"] <= skill_grade(figures)["level"]


def test_the_player_who_gave_more_away_is_not_called_the_better_chooser():
    shown = report_of(Path(__file__).with_name("careless-chooser.txt").read_text("utf-8"))
    assert not re.search("Kofi[^.]* chose the best", shown["verdict"])


def test_a_game_that_ended_on_time_says_so_and_grades_nobody():
    record = played(most=14)
    steps = (*record.steps, Step("r", "runs out of time"))
    shown = report_of(record._replace(steps=steps, ranking=("y", "r")))
    assert shown["verdict"].startswith("Ama ran out of time.")
    assert [player["skill"]["title"] for player in shown["players"]] == ["No grade"] * 2


def test_partners_share_a_place_and_the_chart_and_each_turning_point_has_a_reason():
    shown = report_of(played(1, ("person",) * 4, replace(LENGTHS["short"], partners=True)))
    assert [player["place"] for player in shown["players"]] == [1, 1, 2, 2]
    assert max(y for band in shown["bands"] for _, y in band["corners"]) == 100
    assert [moment["reason"].endswith(".") for moment in shown["moments"]] == [True] * 3
