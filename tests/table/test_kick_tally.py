"""The kicks made and taken, and the best moment, on a result."""

import json

from ghana_ludo.computer.review import review
from ghana_ludo.protocol.commands import Leave
from ghana_ludo.table.serialization import table_data, table_from
from ghana_ludo.table.views.places import kicks_of
from ghana_ludo.table.views.status_line import plain
from tests.harness.table_driver import TableDriver
from tests.records.games import played, retraced


def result(table):
    seating = table.seating("ama")
    return [it["kicks"] for it in seating["places"]], plain(seating["best_moment"])


def test_a_double_kick_counts_twice_and_the_kick_that_changed_the_race_most_is_the_best():
    table = TableDriver.friends(position="r:1,2,27,yard y:7,15,26,48 r")
    for face, move in (6, "2<48x"), (6, "1>7x/15x"), (1, "27<26x"):
        table.roll("ama", face)
        table.play("ama", move)
    assert result(table) == ([], "")
    table.do("kofi", Leave())
    assert result(table) == (
        [["4 kicks", "0 received"], ["0 kicks", "4 received"]],
        "Ama’s double kick set Kofi back 76 squares, and won 14 squares.",
    )
    assert table_from(json.loads(json.dumps(table_data(table.table)))) == table.table


def test_a_game_with_no_kick_says_nothing_of_kicks():
    table = TableDriver.friends()
    table.do("kofi", Leave())
    assert result(table) == ([[], []], "")


def test_the_result_and_the_review_count_alike():
    record = played(9, ("person", "beginner"))
    first, *_, last = retraced(record)
    work = review(first.game, record.steps)
    try:
        while True:
            next(work)
    except StopIteration as done:
        counts = [(it.kicks_made, it.kicks_taken) for it in done.value.players.values()]
    assert [kicks_of(last, seat) for seat in last.seats] == counts != [(0, 0)] * 2
