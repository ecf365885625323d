"""The daily puzzle, its streak, and more on request."""

import re

from playwright.sync_api import expect

from ghana_ludo.learn.outcomes import practice_table
from ghana_ludo.puzzles.reasons import reason
from ghana_ludo.table.views.move_labels import choices
from ghana_ludo.table.views.status_line import plain
from tests.harness.puzzles import PUZZLES, puzzle_on
from tests.harness.tabs import get

#: 1 January 2030.
DAY = 21_915


def open_on(player, day, hour=12):
    player.page.clock.set_fixed_time((24 * day + hour) * 3600)
    return player.open("/puzzle").shows(position=puzzle_on(day).position)


def solve(player, day):
    puzzle = puzzle_on(day)
    player.move(puzzle.answer).dblclick()
    expect(player["reason"]).to_have_text(f"That’s it! {reason(puzzle)}")


def test_a_wrong_try_is_kept_and_the_result_is_shared_with_no_spoiler(server, phone):
    ama, puzzle = open_on(phone(), DAY), puzzle_on(DAY)
    offered = choices(practice_table(puzzle.game))
    expect(ama["move"]).to_have_text(
        [f"Piece {it.number}{plain(it.label)}{it.detail}" for it in offered]
    )
    ama["pass"].dblclick()
    wrong = f"that wins {round(100 * puzzle.wins['pass'] / puzzle.trials)}% of the time"
    expect(ama["story"]).to_contain_text(wrong)
    expect(open_on(ama, DAY)["story"]).to_contain_text(wrong)
    solve(ama, DAY)
    ama["share"].dblclick()
    expect(ama["puzzle-message"]).to_have_text(
        "Ghana Ludo puzzle, 1 Jan: 🟥🟩 2 tries, 1-day streak. "
        f"Can you find the best move? {server.url}/puzzle"
    )


def test_the_streak_follows_ghanas_days_and_extra_puzzles_leave_it_alone(phone):
    ama = phone(timezone_id="America/Los_Angeles")
    for day, hour, streak in (DAY, 23, 1), (DAY + 1, 0, 2), (DAY + 3, 12, 1):
        solve(open_on(ama, day, hour), day)
        expect(ama["streak"]).to_have_text(f"{streak}-day streak")
    for day in DAY + 2, DAY + 1:
        ama["another"].dblclick()
        solve(ama.shows(position=puzzle_on(day).position), day)
    expect(open_on(ama, DAY + 4)["streak"]).to_have_text("1-day streak")
    expect(open_on(ama, DAY + 5)["streak"]).to_have_count(0)


def test_a_puzzle_is_played_on_the_board_with_no_pyodide(phone):
    day = next(day for day in range(DAY, DAY + len(PUZZLES)) if "/" in puzzle_on(day).answer)
    ama, fetched = phone(), []
    ama.page.on("request", lambda request: fetched.append(request.url))
    puzzle = puzzle_on(day)
    kick = next(it for it in choices(practice_table(puzzle.game)) if it.move == puzzle.answer)
    expect(open_on(ama, day).page.locator("#pieces")).to_have_attribute("data-tappable", "true")
    ama.page.locator(f'.piece.of-r[data-square="{kick.origin}"] .outline').last.click()
    if kick.question:
        expect(ama["question"]).to_be_visible()
        solve(ama, day)
    expect(ama["puzzle"]).to_have_attribute("data-done", "true")
    assert [url for url in fetched if "/py/" in url] == []


def test_its_link_has_a_preview_of_its_own(server):
    tags = dict(re.findall(r'"og:(\w+)" content="([^"]*)"', get(server, "/puzzle").text))
    assert tags["title"] == "Today’s Ghana Ludo puzzle"
    assert "best move" in tags["description"]
    assert (tags["url"][-7:], tags["image"][-11:]) == ("/puzzle", "preview.png")
