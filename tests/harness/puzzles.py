from ghana_ludo.puzzles.mined import read_puzzles
from ghana_ludo.puzzles.schedule import puzzle_number, read_schedule, scheduled

PUZZLES = scheduled(read_puzzles(), read_schedule())


def puzzle_on(day):
    return PUZZLES[puzzle_number(day, read_schedule())]
