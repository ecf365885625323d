"""A record as a replay and a review."""

import json

import pytest

from ghana_ludo.browser.afterwards.chart import pin_rows
from ghana_ludo.browser.afterwards.reel import Reel
from ghana_ludo.browser.afterwards.report import report
from ghana_ludo.computer.review import review_at_once
from ghana_ludo.engine import LEVELS, Rules
from ghana_ludo.table.reading import Unreadable, read_record
from tests.harness.pyodide import run_in_bundle
from tests.records.games import played

SHORT = Rules(back_kick=True, side_kick=True, pieces_to_win=2)
VIEWS = """
import json

from ghana_ludo.table.reading import read_record
from ghana_ludo.table.retrace import retrace
from ghana_ludo.table.sitting import sitting_of
from ghana_ludo.table.view import view_of

for text in json.loads(open("records.json").read()):
    seen = 0
    for table in retrace(read_record(text.encode("utf-8"))):
        mover = table.game.position.turn
        result = table.ended and sitting_of(table, "", ())
        print(json.dumps([view_of(table, mover, 0, seen), result]))
        seen = table.last_event
"""


def reel_of(record):
    return Reel(read_record(str(record).encode()))


def report_of(record):
    reel = reel_of(record)
    return report(reel, review_at_once(reel.review_steps()))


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
    reel = reel_of(played())
    kicks = [frame for frame in range(reel.last) if reel.tables[frame + 1].news.kicked]
    assert reel.kicks == kicks != []


def test_a_frame_carries_its_own_events_numbered_on_from_the_screens():
    reel = reel_of(played())
    view = reel.view(40, version=7, told=900)
    assert (view.version, view.events[0][0], view.mine) == (7, 901, 0)
    assert reel.view(reel.last, 8).status == "finished"


def test_a_game_with_no_roll_has_nothing_to_replay():
    with pytest.raises(Unreadable, match="nothing to replay"):
        reel_of(played(most=0))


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
    assert (shown["headline"] == "No winner") == bool(most)
    heights = [y for band in shown["bands"] for _, y in band["corners"]]
    assert (min(heights), max(heights)) == (0, 100)
