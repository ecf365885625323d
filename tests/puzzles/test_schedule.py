"""Each day keeps its puzzle when more are mined."""

from hashlib import sha256

from ghana_ludo.puzzles.mined import read_puzzles
from ghana_ludo.puzzles.schedule import puzzle_number, read_schedule, scheduled
from mining.scheduling import NOTICE_DAYS, extended, write_schedule

PUZZLES, SCHEDULE = read_puzzles(), read_schedule()
#: 1 January 2030.
TODAY = 21_915


def puzzles_on(days, puzzles=PUZZLES, schedule=SCHEDULE):
    order = scheduled(puzzles, schedule)
    return [order[puzzle_number(day, schedule)] for day in days]


def test_every_mined_puzzle_is_scheduled():
    assert SCHEDULE[-1].puzzles == len(PUZZLES), "python -m mining schedules the new ones"


def test_the_first_418_keep_the_days_with_which_they_were_released():
    days = range(49 * 418, 50 * 418)
    text = "\n".join(f"{it.position} {it.face}" for it in puzzles_on(days))
    released = "360774741b05321a66530fe81942beaf4b8cec32a86c2d7b8f1eb26705599c7f"
    assert sha256(text.encode()).hexdigest() == released


def test_added_puzzles_change_no_day_until_a_later_round_which_opens_with_them(tmp_path):
    puzzles, schedule = PUZZLES, SCHEDULE
    for count in 1, 30, 5:
        new = [PUZZLES[0]._replace(source=-len(puzzles) - number) for number in range(count)]
        more = [*puzzles, *new]
        write_schedule(extended(schedule, len(more), TODAY), tmp_path / "schedule.jsonl")
        longer = read_schedule(tmp_path / "schedule.jsonl")
        first = longer[-1].first_day
        assert first > TODAY + NOTICE_DAYS
        before = puzzles_on(range(-3, first), puzzles, schedule)
        assert puzzles_on(range(-3, first), more, schedule) == before
        assert puzzles_on(range(-3, first), more, longer) == before
        a_round = puzzles_on(range(first, first + len(more)), more, longer)
        assert sorted(a_round[:count]) == sorted(new)
        assert sorted(map(str, a_round)) == sorted(map(str, more))
        puzzles, schedule = more, longer
    assert extended(schedule, len(puzzles), TODAY) == schedule
