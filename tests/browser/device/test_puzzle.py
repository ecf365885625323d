"""The daily puzzle, its streak, and more on request."""

import json
import re

import pytest
from playwright.sync_api import expect

from ghana_ludo.learn.outcomes import practice_table
from ghana_ludo.puzzles.reasons import reason
from ghana_ludo.table.views.move_labels import choices
from ghana_ludo.table.views.status_line import plain
from tests.harness.browser.in_page import set_hidden, value_of
from tests.harness.browser.touch import Hand, middle_of
from tests.harness.puzzles import PUZZLES, puzzle_on
from tests.harness.sockets.tabs import get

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
    ama, puzzle = open_on(phone(light=True), DAY), puzzle_on(DAY)
    offered = choices(practice_table(puzzle.game))
    expect(ama["move"].locator(".pawn + span b")).to_have_text([plain(it.label) for it in offered])
    places = ["Front piece", "Middle piece", "Back piece", ""]
    expect(ama["move"].locator("small")).to_have_text(places)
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


def test_the_streak_follows_the_players_own_days_and_extra_puzzles_leave_it_alone(phone):
    ama = phone(light=True, timezone_id="America/New_York")
    # The hours are UTC's: one morning in New York, the next evening, and two days on.
    for day, hour, streak in (DAY, 13, 1), (DAY + 1, 26, 2), (DAY + 3, 17, 1):
        solve(open_on(ama, day, hour), day)
        expect(ama["streak"]).to_have_text(f"{streak}-day streak")
    for day in DAY + 2, DAY - 1:
        ama["another"].dblclick()
        solve(ama.shows(position=puzzle_on(day).position), day)
    expect(open_on(ama, DAY + 4)["streak"]).to_have_text("1-day streak")
    expect(open_on(ama, DAY + 5)["streak"]).to_have_count(0)


def test_a_puzzle_outlasts_midnight_and_an_older_tab_erases_no_streak(phone):
    ama = open_on(phone(light=True), DAY, 23)
    older = ama.another_tab().open("/learn#kick")
    ama["pass"].click()
    ama.page.clock.set_fixed_time((24 * DAY + 25) * 3600)
    value_of(ama, set_hidden, False)
    solve(ama, DAY)
    ama["another"].click()
    solve(ama.shows(position=puzzle_on(DAY + 1).position), DAY + 1)
    lessons = ama.open("/learn#block")
    lessons.move("3>7").click()
    expect(lessons["next-lesson"]).to_be_visible()

    older.move("3>7x").click()
    expect(older["next-lesson"]).to_be_visible()
    assert json.loads(older.recall("ludo.lessons"))["done"] == ["block", "kick"]
    expect(older.open("/puzzle")["streak"]).to_have_text("2-day streak")


@pytest.mark.slow
def test_at_the_full_table_a_piece_is_dragged_to_the_answer(phone):
    day = next(
        day
        for day in range(DAY, DAY + 400)
        if re.fullmatch(r"\d+>\d+", puzzle_on(day).answer) and puzzle_on(day).theme == "block"
    )
    ama = open_on(phone(), day).shows(renderer="canvas")
    hand = Hand(ama).ready()
    hand.slide(tuple(map(hand.square, puzzle_on(day).answer.split(">"))))
    expect(ama["reason"]).to_have_text(f"That’s it! {reason(puzzle_on(day))}")
    hand.sees(moving="no")
    expect(ama.page.locator(".piece.of-r")).to_have_count(4)


def test_a_puzzle_is_played_on_the_board_with_no_pyodide(phone):
    day = next(day for day in range(DAY, DAY + len(PUZZLES)) if "/" in puzzle_on(day).answer)
    ama, fetched = phone(light=True), []
    ama.page.on("request", lambda request: fetched.append(request.url))
    puzzle = puzzle_on(day)
    kick = next(it for it in choices(practice_table(puzzle.game)) if it.move == puzzle.answer)
    expect(open_on(ama, day).page.locator("#pieces")).to_have_attribute("data-tappable", "true")
    piece = ama.page.locator(f'.piece.of-r[data-square="{kick.origin}"] .outline').last
    Hand(ama).tap(middle_of(piece))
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
