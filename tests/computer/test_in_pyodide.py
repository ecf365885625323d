"""The phone's Python is 32-bit, of another version, and has another maths library."""

from tests.harness.pyodide import run_in_bundle

PROGRAM = """
from random import Random

from ghana_ludo.computer import STRENGTHS, choose_move, hint, win_chances
from ghana_ludo.computer.review import Step, review_at_once
from ghana_ludo.engine import LEVELS, Game, Position, Rules

HOUSE = Rules(side_kick=True, safe_starts=True, enter_on_one=True, pieces_to_win=2)
TABLES = zip((*LEVELS.values(), HOUSE), ("ry", "rgb", "rgyb", "gy"))
for seed, (rules, colours) in enumerate(TABLES):
    rng, game, steps = Random(seed), Game(Position.start(colours, colours[0]), rules), []
    while len(steps) < 400 and not game.over:
        if game.moves:
            moves = [choose_move(game, strength, rng) for strength in STRENGTHS]
            print(game.position, *moves, hint(game).reason, win_chances(game))
            move = moves[-1]
            after = game.play(move) if move else game.pass_turn()
            steps.append(Step(game, after, "move" if move else "pass", None, move))
        else:
            face = 1 + int(6 * rng.random())
            steps.append(Step(game, game.roll(face), "roll", face))
        game = steps[-1].after
    print(review_at_once(steps[-100:]).players)
"""


def test_choices_hints_chances_and_reviews_are_the_same_to_the_last_bit_in_pyodide(capsys):
    exec(PROGRAM, {})
    here = capsys.readouterr().out.splitlines()
    assert len(here) > 400
    assert run_in_bundle(PROGRAM).splitlines() == here
