"""A record as a replay and a review."""

import json

import pytest

from ghana_ludo.browser.replay.timeline import Timeline
from ghana_ludo.browser.review.chart import pin_rows
from ghana_ludo.browser.review.report import report
from ghana_ludo.computer.review import review_at_once
from ghana_ludo.engine import LEVELS, Rules
from ghana_ludo.records.parser import UnreadableRecord, parse_record
from tests.harness.pyodide import run_in_bundle
from tests.records.games import played

SHORT = Rules(back_kick=True, side_kick=True, pieces_to_win=2)
VIEWS = """
import json

from ghana_ludo.records.parser import parse_record
from ghana_ludo.records.validate import validate
from ghana_ludo.table.views.seating_view import seating_view
from ghana_ludo.table.views.game_view import game_view

for text in json.loads(open("records.json").read()):
    seen = 0
    for table in validate(parse_record(text.encode("utf-8"))):
        mover = table.game.position.turn
        result = table.ended and seating_view(table, "", ())
        print(json.dumps([game_view(table, mover, 0, seen), result]))
        seen = table.last_event
"""


def timeline_of(record):
    return Timeline(parse_record(str(record).encode()))


def report_of(record):
    timeline = timeline_of(record)
    return report(timeline, review_at_once(timeline.opening, timeline.record.steps))


def test_recorded_games_give_the_same_views_in_pyodide(capsys, tmp_path, monkeypatch):
    games = [
        played(seed, ("person",) * (2 + seed), rules, mishaps=True, most=500)
        for seed, rules in enumerate(LEVELS.values())
    ]
    files = {"records.json": json.dumps(list(map(str, games)))}
    (tmp_path / "records.json").write_text(files["records.json"])
    monkeypatch.chdir(tmp_path)
    exec(VIEWS, {})
    here = capsys.readouterr().out.splitlines()
    assert len(here) > 500
    assert run_in_bundle(VIEWS, files).splitlines() == here


def test_each_kick_can_be_jumped_to():
    timeline = timeline_of(played())
    kicks = [
        frame
        for frame in range(timeline.last)
        if timeline.tables[frame + 1].recent.game_event.kicked
    ]
    assert timeline.kicks == kicks != []


def test_a_frame_carries_its_own_events_numbered_on_from_the_screens():
    timeline = timeline_of(played())
    view = timeline.view(40, version=7, last_event=900)
    assert (view.version, view.events[0][0], view.mine) == (7, 901, 0)
    assert timeline.view(timeline.last, 8).status == "finished"


def test_a_game_with_no_roll_has_nothing_to_replay():
    with pytest.raises(UnreadableRecord, match="nothing to replay"):
        timeline_of(played(most=0))


def test_the_review_tells_the_master_from_the_beginner_in_words():
    # A full game, since a beginner may get through a short one with few costly slips.
    record = played(4, ("master", "beginner"), LEVELS["medium"])
    shown = report_of(record)
    master, beginner = sorted(shown["players"], key=lambda player: player["colour"])
    assert master["skill"]["title"] == "Masterly"
    assert beginner["skill"]["level"] < master["skill"]["level"]
    assert [moment["colour"] for moment in shown["moments"]] == ["y"] * 3
    assert all(moment["played"] != moment["better"] for moment in shown["moments"])
    assert master["kicks"][:2] == beginner["kicks"][1::-1]
    faces = [step.face for step in record.steps if (step.colour, step.verb) == ("r", "rolls")]
    assert master["faces"] == [faces.count(face) for face in range(1, 7)]
    assert master["fair"] == round(len(faces) / 6, 1)


@pytest.mark.parametrize(
    ("places", "rows"),
    [
        ([], []),
        ([10, 50, 90], [0, 0, 0]),
        ([73, 93, 96], [0, 0, 1]),
        ([40, 40, 41], [0, 1, 2]),
        ([40, 46, 52], [0, 1, 0]),
    ],
)
def test_pins_that_would_cover_each_other_on_the_chart_take_different_rows(places, rows):
    assert pin_rows(places) == rows


@pytest.mark.parametrize("most", [1, 2, 60, None])
def test_a_game_with_mishaps_or_cut_short_is_reviewed_too(most):
    shown = report_of(played(7, ("person",) * 3, SHORT, mishaps=True, most=most))
    assert (shown["headline"] == "Not played to the end") == bool(most)
    heights = [y for band in shown["bands"] for _, y in band["corners"]]
    assert (min(heights), max(heights)) == (0, 100)
