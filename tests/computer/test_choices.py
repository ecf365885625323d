"""What each strength chooses."""

import ast
import zlib
from functools import cache
from itertools import product
from pathlib import Path
from random import Random
from statistics import mean

import pytest

import ghana_ludo.computer
from ghana_ludo.computer import STRENGTHS, choose_move, search
from ghana_ludo.computer.network import Evaluator, shipped
from ghana_ludo.computer.options import options, options_by_face, pass_margin
from ghana_ludo.computer.passing import SOLVED_RULES, pass_is_refuted
from ghana_ludo.engine import Rules
from ghana_ludo.engine.board import FACES
from tests.computer.games import met_at_random, set_up
from training.endings import SHIPPED, paying_passes, solve

ONE_TO_WIN = Rules(pieces_to_win=1)
SIDE_KICKS = Rules(side_kick=True)
PARTNERS = Rules(partners=True)

PLAIN_TO_ALL = {
    "a win on the spot": ("r:10,r3,yard,yard y:13,yard,yard,yard r", ONE_TO_WIN, 3, "r3>home"),
    "a lap saved by a side kick": (
        "r:20,yard,yard,yard y:48,yard,yard,yard r", "medium", 6, "yard>0/48x",
    ),
    "a side kick declined because it loses a lap": (
        "r:45,home,home,home y:1,yard,yard,yard r", SIDE_KICKS, 2, "45>47",
    ),
    "a kick on a piece that is nearly home": (
        "r:5,19,yard,yard y:22,home,home,home r", "easy", 3, "19>22x",
    ),
    "a back kick on a piece that is nearly home": (
        "r:5,25,yard,yard y:22,home,home,home r", "medium", 3, "25<22x",
    ),
    "a home kick on the last piece": (
        "r:5,23,yard,yard y:y2,home,home,home r", "hard", 3, "23>y2x",
    ),
    "a finished colour saves its partner's piece": (
        "r:home,home,home,home g:yard,yard,yard,yard y:22,28,yard,yard b:18,19,20,yard r",
        PARTNERS, 4, "22>y2",
    ),
}  # fmt: skip


def choice(position, rules, face, strength, **fields):
    game = set_up(position, rules, **fields).roll(face)
    assert len(game.moves) > 1 or strength == "master"
    move = choose_move(game, strength, Random(0))
    return str(move) if move else "pass"


@pytest.mark.parametrize("strength", ["regular", "master"])
@pytest.mark.parametrize("name", PLAIN_TO_ALL)
def test_the_one_right_answer_is_found(name, strength):
    position, rules, face, right = PLAIN_TO_ALL[name]
    assert choice(position, rules, face, strength) == right


@pytest.mark.parametrize("strength", ["regular", "master"])
def test_a_piece_that_is_nearly_home_runs_from_a_hunter(strength):
    assert choice("r:2,48,yard,yard y:44,46,yard,yard r", "easy", 4, strength) == "48>r2"


@pytest.mark.parametrize("strength", STRENGTHS)
def test_the_last_turn_is_played_for_the_lead_and_not_for_later(strength):
    # Bringing a piece out is best in a long game, but only the six steps catch yellow.
    position, rules = "r:10,yard,yard,yard y:40,yard,yard,yard r", Rules(turn_limit=1)
    assert choice(position, rules, 6, strength, first="y") == "10>16"
    assert choice(position, "easy", 6, strength) == "yard>0"


@pytest.mark.parametrize("strength", STRENGTHS)
def test_a_side_kicks_its_last_opponent_before_it_is_home(strength):
    position = "r:5,30,yard,yard g:9,home,home,home y:34,yard,yard,yard b:home,home,home,home r"
    assert choice(position, PARTNERS, 4, strength) == "5>9x"


@pytest.mark.parametrize("strength", ["regular", "master"])
def test_a_piece_runs_from_opponents_and_not_from_its_partner(strength):
    def chosen(hunters, other):
        position = f"r:7,48,yard,yard {hunters}:44,45,46,yard {other}:yard,yard,yard,yard"
        return choice(f"{position} b:11,yard,yard,yard r", PARTNERS, 4, strength)

    assert (chosen("g", "y"), chosen("y", "g")) == ("48>r2", "7>11x")


def test_the_master_holds_a_block_that_shuts_in_the_last_piece():
    position = "r:22,22,35,yard y:20,home,home,home r"
    assert not choice(position, "easy", 3, "master").startswith("22")


def test_the_master_passes_rather_than_open_that_block():
    assert choice("r:22,22,yard,yard y:20,home,home,home r", "easy", 3, "master") == "pass"


def test_the_master_passes_rather_than_step_in_front_of_the_hunters():
    assert choice("r:40,home,home,home y:41,42,43,yard r", "easy", 4, "master") == "pass"


@cache
def worth_of_waiting(rules):
    """What a pass gains, exactly, as yellow's last piece comes up to red's by its start."""
    exact = solve(set_up("r:yard,home,home,home y:yard,home,home,home r", rules))
    worth = {}
    for waiting, victim, face in product(range(3), range(35, 48), range(1, 6)):
        position = f"r:{waiting},home,home,home y:{victim},home,home,home r"
        game = set_up(position, rules).roll(face)
        moving = max(exact[game.play(move)] for move in game.moves)
        worth[position, face] = exact[game.pass_turn()] - moving
    return worth


@cache
def passes_taken(rules):
    cases = worth_of_waiting(rules)
    return {case for case in cases if choice(case[0], rules, case[1], "master") == "pass"}


# With back kicks too, the master's margin and its need of a reason let some ambushes go by.
@pytest.mark.parametrize(("rules", "share"), [(SIDE_KICKS, 1), ("medium", 2 / 3)])
def test_the_master_lies_in_wait_for_a_side_kick_across_its_own_arm(rules, share):
    ambushes = {
        case
        for case, worth in worth_of_waiting(rules).items()
        if worth > 0.015 and worth_of_waiting("easy")[case] < -0.01
    }
    assert len(ambushes) >= 5
    assert len(ambushes & passes_taken(rules)) >= share * len(ambushes)
    assert not ambushes & passes_taken("easy")


@pytest.mark.parametrize("rules", ["medium", SIDE_KICKS])
def test_every_pass_that_the_master_takes_in_that_ending_pays(rules):
    gains = [worth_of_waiting(rules)[case] for case in passes_taken(rules)]
    assert min(gains) > 0
    assert mean(gains) > pass_margin(set_up("r:0,home,home,home y:40,home,home,home r", rules))


@pytest.mark.parametrize(
    "rules",
    [it if it == SIDE_KICKS else pytest.param(it, marks=pytest.mark.slow) for it in SOLVED_RULES],
)
def test_the_shipped_passes_are_those_that_solving_gives(rules):
    shipped_passes, solved = zlib.decompress(SHIPPED.read_bytes()), paying_passes(rules)
    assert any(solved.values())
    assert {place: shipped_passes[place] for place in solved} == solved


def test_the_shipped_passes_take_under_5_kb():
    assert SHIPPED.stat().st_size < 5000


@pytest.mark.parametrize(
    ("position", "rules", "refuted"),
    [
        ("r:0,home,home,home y:42,home,home,home r", SIDE_KICKS, True),
        ("g:13,home,home,home b:3,home,home,home g", SIDE_KICKS, True),
        ("r:0,home,home,home y:44,home,home,home r", SIDE_KICKS, False),
        ("g:13,home,home,home b:5,home,home,home g", SIDE_KICKS, False),
        ("r:0,home,home,home y:42,yard,home,home r", SIDE_KICKS, False),
        ("r:0,home,home,home g:42,home,home,home r", SIDE_KICKS, False),
        ("r:0,home,home,home g:9,home,home,home y:42,home,home,home r", SIDE_KICKS, False),
        ("r:0,home,home,home y:42,home,home,home r", Rules(side_kick=True, turn_limit=9), False),
    ],
)
def test_a_pass_is_refuted_from_any_seat_but_only_in_a_solved_ending(position, rules, refuted):
    assert pass_is_refuted(set_up(position, rules).roll(5)) == refuted


def test_the_beginner_is_blind_to_danger_and_sometimes_slips():
    game = set_up("r:26,48,yard,yard y:30,44,46,yard r", "easy").roll(4)
    rng = Random(1)
    moves = [str(choose_move(game, "beginner", rng)) for _ in range(300)]
    assert 240 < moves.count("26>30x") < 290
    assert str(choose_move(game, "regular", rng)) == "48>r2"


@pytest.mark.parametrize("strength", STRENGTHS)
def test_every_choice_is_legal_under_any_house_rules(strength):
    rng = Random(2)
    games = list(met_at_random(seed=2, games=30, every=8))
    assert len(games) > 300
    for game in games:
        move = choose_move(game, strength, rng)
        assert move in game.moves or (move is None and strength == "master")


def test_the_search_looks_at_the_options_that_the_master_would_have():
    for game in met_at_random(seed=5, games=20, every=5):
        turn = game.play(game.moves[0])
        if turn.over:
            continue
        for face, found in zip(FACES, options_by_face(turn), strict=True):
            rolled = turn.roll(face)
            assert found == (options(rolled) if rolled.moves else [(None, rolled)])


def test_the_search_keeps_to_its_budget_and_is_used(monkeypatch):
    evaluated, chances = [], Evaluator.chances
    monkeypatch.setattr(Evaluator, "chances", lambda *given: evaluated.append(1) or chances(*given))
    counts = []
    for game in met_at_random(seed=6, games=10, every=5):
        evaluated.clear()
        choose_move(game, "master", Random(0))
        counts.append(len(evaluated))
    assert search.BUDGET / 2 < max(counts) <= search.BUDGET


@pytest.mark.parametrize("strength", ["regular", "master"])
def test_a_choice_depends_on_the_game_alone_and_draws_nothing_at_random(strength):
    games = list(met_at_random(seed=7, games=6, every=6))
    rng = Random(8)
    first = [choose_move(game, strength, rng) for game in games]
    assert rng.getstate() == Random(8).getstate()
    shipped.cache_clear()
    assert [choose_move(game, strength, Random(9)) for game in reversed(games)] == first[::-1]


def test_the_computer_imports_nothing_that_could_reach_the_dice_or_a_clock():
    imported = set()
    for file in Path(ghana_ludo.computer.__file__).parent.glob("*.py"):
        text = file.read_text("utf-8").replace(
            "if TYPE_CHECKING:\n    from random import Random", ""
        )
        for node in ast.walk(ast.parse(text)):
            if isinstance(node, ast.Import):
                imported |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom):
                imported.add(".".join(node.module.split(".")[:2]))
    assert imported <= {
        *("collections.abc", "dataclasses", "enum", "functools", "itertools", "math"),
        *("operator", "typing", "zlib", "ghana_ludo.computer", "ghana_ludo.engine"),
    }


def test_an_unknown_strength_or_a_game_without_a_roll_is_refused():
    game = set_up("r:3,yard,yard,yard y:15,yard,yard,yard r")
    with pytest.raises(ValueError, match="does not await a move"):
        choose_move(game, "master", Random(0))
    with pytest.raises(ValueError, match="not 'expert'"):
        choose_move(game.roll(1), "expert", Random(0))
