"""Calls of pure page scripts. CPython and a browser must give the same answer to each."""

from random import Random

from ghana_ludo.browser.local_game.saves import save_text
from ghana_ludo.engine import LEVELS
from ghana_ludo.engine.rules import SWITCHES
from ghana_ludo.page_scripts.board import spoken
from ghana_ludo.page_scripts.board.taps import moves_touching
from ghana_ludo.page_scripts.lobby import rule_words, saves
from ghana_ludo.page_scripts.practice import puzzle_days
from ghana_ludo.page_scripts.table.keyboard import key_meant
from ghana_ludo.page_scripts.ui import times
from ghana_ludo.page_scripts.ui.names import name_and_number
from ghana_ludo.page_scripts.ui.people import name_fault
from ghana_ludo.page_scripts.ui.times import minutes
from ghana_ludo.protocol.groups.changes import edited
from ghana_ludo.protocol.rules_codec import rule_values
from ghana_ludo.protocol.views import Choice
from ghana_ludo.state.shared.differences import Differences
from ghana_ludo.table.views.arrows import arrow_path
from tests.harness.saves import finished
from tests.harness.server import ROOT
from tests.page_scripts import language

MEDIUM = rule_values(LEVELS["medium"])
PLACES = MEDIUM | {"play_for_places": True}
#: The words for so many hours, and for a second less.
DAYS = {
    168: ("7 days", "6 days"),
    48: ("2 days", "1 day"),
    24: ("1 day", "23 hours"),
    2: ("2 hours", "1 hour"),
    1: ("1 hour", "under an hour"),
}
DAY = 21_915
VALUES = [None, True, False, 0, 1, "", "1", "0", [], [0], [1], {}, {"length": 0}, [[]]]
TEXTS = ["", "a", "a b", " Ɛfua ", "🎲🎲 a", "constructor", "محمد (2)", "10 9 a"]
MOVES = [
    Choice("3>7", "r", 1, "3", "7", "", "", ""),
    Choice("3>7/15x", "r", 1, "3", "15", "7", "side-kick", ""),
    Choice("7>11", "r", 2, "7", "11", "", "", ""),
    Choice("r5>home", "r", 3, "r5", "home", "", "", ""),
]
SAVES = [(ROOT / f"tests/released/format-{n}/save.txt").read_text("utf-8") for n in (1, 2, 3)]
_WON = finished()
AGAINST_YAW = save_text(
    _WON._replace(table=_WON.table.with_seat(_WON.table.seat("y")._replace(computer="yaw")))
)

#: A function, its arguments, and its answer.
WORKED = [
    (minutes, [65], "1:05"),
    (minutes, [600], "10:00"),
    (name_fault, ["🎲" * 20], ""),
    (name_fault, [" " + "a" * 21], "That name is too long. Use 20 characters or fewer."),
    (name_fault, ["  "], "Please type a name."),
    (name_and_number, ["Kwame Asante (12)"], ["Kwame Asante", "\u00a0(12)"]),
    (name_and_number, ["Kwame (big)"], ["Kwame (big)", ""]),
    (key_meant, ["P", "KeyP"], "p"),
    (key_meant, ["з", "KeyP"], "p"),
    (key_meant, ["٢", "Digit2"], "2"),
    (key_meant, ["é", "Digit2"], "2"),
    # Dvorak has its own place for P.
    (key_meant, ["l", "KeyP"], "l"),
    (key_meant, ["End", "Numpad1"], ""),
    (moves_touching, ["7", "r", MOVES, []], ["3>7", "3>7/15x", "7>11"]),
    (moves_touching, ["7", "y", MOVES, ["3>7", "3>7/15x"]], ["3>7"]),
    (moves_touching, ["home", "y", MOVES, []], []),
    (
        spoken.move_words,
        [MOVES[1]._replace(threat="near")],
        "Piece 1, from square 3 to square 7, and across to square 15, 41 from home. "
        "It can then be kicked.",
    ),
    (spoken.move_words, [MOVES[3]], "Piece 3, from square 5 of red’s lane to home."),
    (
        spoken.side_words,
        ["y:30,30,home,yard"],
        "yellow, which starts on square 26: a block on square 30, 52 from home; 1 home; "
        "1 in the yard.",
    ),
    (rule_words.level, [{"back_kick": True, "side_kick": True}], "medium"),
    (rule_words.length, [{"pieces_to_win": 3}], ""),
    (
        rule_words.differences,
        [{"pieces_to_win": 3, "three_sixes": False}],
        "3 home to win · Three sixes off",
    ),
    (rule_words.differences, [{"enter_on_one": True}], "Come out on a 1"),
    (rule_words.minutes_words, ["short", "", 4, True], "about\u00a012\u00a0min"),
    (rule_words.summary, [MEDIUM, 2], "Medium: back and side kicks"),
    (rule_words.summary, [PLACES, 3], "Medium: back and side kicks · Play for places"),
    (rule_words.summary, [PLACES, 2], "Medium: back and side kicks"),
    (
        rule_words.summary,
        [PLACES | {"partners": True}, 4],
        "Medium: back and side kicks · Partners",
    ),
    (rule_words.applies, ["back_kick", MEDIUM | {"kicks": False}, 2], False),
    *((times.days, [it * 3600 - less], DAYS[it][less]) for it in DAYS for less in (0, 1)),
    (puzzle_days.streak, [{"days": [DAY - 2, DAY - 1]}, DAY], 2),
    (puzzle_days.streak, [{"days": [DAY - 3, DAY - 2]}, DAY], 0),
    # As format 2 kept it, and then gone on with.
    (puzzle_days.streak, [{"solved": DAY - 1, "streak": 5, "days": [DAY]}, DAY], 6),
    # A puzzle was solved while the clock was a year fast.
    (puzzle_days.streak, [{"days": [DAY - 1, DAY + 365, DAY]}, DAY], 2),
    (puzzle_days.extra_day, [{"days": [DAY - 2, DAY - 1, DAY]}, DAY], DAY - 3),
    (puzzle_days.extra_day, [{"extra": DAY + 100}, DAY], DAY - 1),
    *(
        (
            puzzle_days.daily_attempt,
            [{"latest": {"day": day, "daily": True, "tried": tried}}, DAY],
            {"day": given, "daily": True, "tried": kept},
        )
        for day, tried, given, kept in [
            (DAY - 1, [2], DAY - 1, [2]),
            (DAY - 1, [], DAY, []),
            (DAY - 2, [2], DAY, []),
        ]
    ),
    (arrow_path, [[(0.5, 0.5), (2.5, 0.5)], 0.5], "M0.8 0.5L2 0.5M1.58 0.836L2 0.5L1.58 0.164"),
]


def some_lists(random):
    """Of the shapes that a club's and a cup's have."""

    def numbers():
        return [random.randrange(4) for _ in range(random.randrange(5))]

    rounds = [{"title": random.choice("ab"), "matches": numbers()} for _ in numbers()]
    rows = [{"key": it} for it in numbers()]
    return {
        "here": numbers(),
        "bracket": {"rounds": rounds, "rows": rows, "won": random.random() < 0.5},
    }


def seeded():
    """More calls, with no answers."""
    random = Random(23)

    def number():
        return random.randint(-12, 12)

    def numbers():
        return [number() for _ in range(random.randrange(6))]

    calls = [
        (it, [a, b]) for it in (language.truth, language.equality) for a in VALUES for b in VALUES
    ]
    for old, new in ((some_lists(random), some_lists(random)) for _ in range(40)):
        calls.append((edited, [old, [list(it) for it in Differences().between(old, new)]]))
    calls += [(it, [a, b]) for it in (language.words, language.dicts) for a in TEXTS for b in TEXTS]
    calls += [
        (saves.summary, ["key", text])
        for text in (*SAVES, AGAINST_YAW, "", "9 0\n{}", "1 0\n[", "x")
    ]
    for _ in range(60):
        by_numbers = (
            language.arithmetic,
            language.numbers_as_text,
            language.records,
            language.statements,
        )
        calls += [(it, [number(), number()]) for it in by_numbers]
        calls.append((language.lists, [numbers(), numbers()]))
        rules = {name: random.random() < 0.5 for name in SWITCHES if random.random() < 0.5}
        rules |= random.choice([{}, {"pieces_to_win": 2, "turn_limit": 40}, {"turn_limit": 300}])
        of_rules = (
            rule_words.level,
            rule_words.length,
            rule_words.differences,
            rule_words.race_steps,
        )
        calls += [(it, [rules]) for it in of_rules]
        progress = {"days": [DAY + it for it in numbers()], "extra": DAY + number()}
        calls += [(it, [progress, DAY]) for it in (puzzle_days.streak, puzzle_days.extra_day)]
    return calls
