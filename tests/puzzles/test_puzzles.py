"""The mined puzzles: their evidence, their reasons and their size."""

import json
import re
from collections import Counter
from random import Random

import brotli
import pytest

from ghana_ludo.engine import Position, Rules, legal_moves
from ghana_ludo.engine.board import DISTANCE, FACES, HOME, SQUARE_NAMES, YARD
from ghana_ludo.puzzles.mined import Puzzle, read_puzzles
from ghana_ludo.puzzles.reasons import reason, rival
from ghana_ludo.puzzles.shown import shown_puzzles
from mining.options import after_each_option, theme_of
from mining.rollouts import LOOKS, is_proven, proven, rolled_out

PUZZLES = read_puzzles()


def unproven(puzzle):
    return puzzle._replace(trials=0, wins={}, differing={})


def test_there_are_400_different_puzzles_of_all_four_themes_within_20_kb():
    assert len({(it.position, it.face) for it in PUZZLES}) == len(PUZZLES) >= 400
    themes = Counter(theme_of(it.game, it.game.move_named(it.answer)) for it in PUZZLES)
    assert themes == Counter(it.theme for it in PUZZLES)
    assert themes.keys() == {"kick", "block", "spare", "decline"}
    # As the build writes them, and the server sends them.
    script = json.dumps(shown_puzzles(), ensure_ascii=False, separators=(",", ":"))
    assert len(brotli.compress(script.encode())) <= 20_000


def test_every_answer_leads_every_other_legal_option_by_5_points_and_clear_of_zero():
    for puzzle in PUZZLES:
        assert puzzle.wins.keys() == after_each_option(puzzle.game).keys()
        assert puzzle.trials in LOOKS
        assert is_proven(puzzle), puzzle
        best, second, *_ = sorted(puzzle.wins.values(), reverse=True)
        assert puzzle.wins[puzzle.answer] == best >= second + puzzle.trials // 20


@pytest.mark.parametrize(
    ("trials", "lead", "differing", "kept"),
    [
        (800, 40, 200, True),
        (800, 39, 41, False),
        (800, 40, 400, False),
        (200, 20, 40, False),
        (200, 30, 40, True),
    ],
)
def test_a_lead_must_be_large_and_sure_and_surer_to_stop_early(trials, lead, differing, kept):
    evidence = {"a": 100 + lead, "b": 100}, {"a": 0, "b": differing}
    assert is_proven(Puzzle("kick", 0, "", "", "", 0, 1, "a", trials, *evidence)) == kept


@pytest.mark.parametrize(
    "theme", ["kick", "decline", pytest.param("block", marks=pytest.mark.slow)]
)
def test_a_sample_played_out_again_gives_its_stored_evidence(theme):
    quick = [it for it in PUZZLES if it.theme == theme and it.trials == LOOKS[0]]
    puzzle = Random(theme).choice(quick)
    assert proven(unproven(puzzle)) == puzzle


def test_a_wrong_answer_is_not_proven():
    puzzle = next(it for it in PUZZLES if it.length == "short" and it.trials == LOOKS[0])
    assert not is_proven(rolled_out(unproven(puzzle)._replace(answer=rival(puzzle)), 20))


def can_be_kicked(game, square, rolls=3):
    """By yellow in its next turn, found by playing every roll."""
    game = game._replace(position=game.position._replace(turn="y"), sixes=0)
    return _reaches(game, square, rolls)


def _reaches(game, square, rolls):
    for face in FACES:
        rolled = game.roll(face)
        for move in rolled.moves:
            after = rolled.play(move)
            if square in move.kicked_squares or (
                face == 6 and rolls > 1 and not after.over and _reaches(after, square, rolls - 1)
            ):
                return True
    return False


def can_get_home(game, square):
    """Whether a lone yellow piece can walk home from here, past red's pieces as they stand."""
    red = ",".join(SQUARE_NAMES[it] for it in game.position.squares("r"))
    while square != HOME:
        position = Position.parse(f"r:{red} y:{SQUARE_NAMES[square]},yard,yard,yard y")
        if not (moves := legal_moves(position, 1, Rules())):
            return False
        square = moves[0].end
    return True


def test_no_reason_is_empty_of_fact_or_counts_nothing():
    for puzzle in PUZZLES:
        words = reason(puzzle)
        assert not re.search(r"\b0 (squares?|fewer)|-\d|(’s|from|of) 0%", words), words
        if puzzle.theme in ("spare", "decline"):
            assert re.search(r"\. .*kick", words), words


def test_what_a_reason_says_of_squares_and_risks_happens_on_the_board():
    checked = Counter()

    def number(pattern, words):
        found = re.search(pattern, words)
        checked[pattern] += bool(found)
        return found and int(found[1])

    for puzzle in PUZZLES:
        game, words = puzzle.game, reason(puzzle)
        options = after_each_option(game)
        kicked = options[puzzle.answer if puzzle.theme == "kick" else rival(puzzle)]
        gained, lost = (
            game.position.distance_left(it) - kicked.position.distance_left(it) for it in "ry"
        )
        assert number(r"Kofi back (?:only )?(\d+)", words) in (None, -lost)
        assert number(r"wins you (\d+)", words) in (None, gained)
        assert number(r"cost you (\d+)", words) in (None, -gained)
        if steps := number(r"your piece (\d+) squares? from home would run", words):
            own = [it for it in kicked.position.squares("r") if DISTANCE["r"][it] == steps]
            assert any(can_be_kicked(kicked, square) for square in own), puzzle
        fewer = (puzzle.wins[puzzle.answer] - puzzle.wins[rival(puzzle)]) / puzzle.trials
        if said := re.search(r"wins (\d+) fewer", words):
            assert abs(int(said[1]) - 100 * fewer) <= 1
        if "no ground" in words or "sends Kofi" in words:
            assert lost == 0
        if "already bars" in words:
            (square,) = game.move_named(rival(puzzle)).kicked_squares
            assert not can_get_home(options[puzzle.answer], square), puzzle
        if "The block" in words:
            end = game.move_named(puzzle.answer).end
            assert options[puzzle.answer].position.squares("r").count(end) == 2
        if "no piece to move" in words:
            assert YARD in kicked.position.squares("y")
            assert not kicked._replace(position=kicked.position._replace(turn="y")).roll(2).moves
    assert min(checked.values()) > 10
