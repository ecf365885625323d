"""The phone's Python is 32-bit, of another version, and has another maths library."""

import pytest

from tests.harness.pyodide import run_in_bundle

PROGRAM = """
from random import Random

from ghana_ludo.computer import STRENGTHS, choose_move, hint, win_chances
from ghana_ludo.computer.review import review_at_once
from ghana_ludo.engine import LEVELS, Game, Rules
from ghana_ludo.engine.steps import Step

HOUSE = Rules(side_kick=True, safe_starts=True, enter_on_one=True, pieces_to_win=2)
SHORT = LEVELS["hard"].with_length("short")
PARTNERS = Rules(back_kick=True, partners=True, head_start=True, pieces_to_win=1, turn_limit=30)
TABLES = zip((*LEVELS.values(), HOUSE, SHORT, PARTNERS), ("ry", "rgb", "rgyb", "gy", "ry", "rgyb"))
for seed, (rules, colours) in enumerate(TABLES):
    rng, games, steps = Random(seed), [Game.start(colours, rules)], []
    while len(steps) < 400 and not games[-1].over:
        game, turn = games[-1], games[-1].position.turn
        if game.moves:
            moves = [choose_move(game, strength, rng) for strength in STRENGTHS]
            print(game.position, *moves, hint(game).reason, win_chances(game))
            move = moves[-1]
            steps.append(Step(turn, "moves", str(move)) if move else Step(turn, "passes"))
        else:
            steps.append(Step(turn, "rolls", face=1 + int(6 * rng.random())))
        games.append(steps[-1].after(game))
    print(review_at_once(games[-61], steps[-60:]).players)
"""


@pytest.mark.slow
def test_choices_hints_chances_and_reviews_are_the_same_to_the_last_bit_in_pyodide(capsys):
    exec(PROGRAM, {})
    here = capsys.readouterr().out.splitlines()
    assert len(here) > 400
    assert run_in_bundle(PROGRAM).splitlines() == here
