"""The master never stalls a game, by passing or by holding a block."""

from random import Random

import pytest

from ghana_ludo.computer.options import options, options_by_face
from ghana_ludo.engine import COLOURS, LEVELS, Rules
from ghana_ludo.engine.board import FACES
from tests.computer.games import any_start, met_at_random, played, set_up

# Red's block shuts in yellow's, and would be kicked if it opened. Red's other pieces are free.
STAND_OFF = "r:3,9,45,45 y:43,44,44,home r"


def origins(position, rules="hard", sixes=2):
    """The squares that the master may move from, after so many sixes in a row."""
    game = set_up(position, rules)._replace(sixes=sixes - 1)
    found = options(game.roll(6))
    assert found == options_by_face(game)[-1]
    return {move.origin for move, _ in found}


@pytest.mark.parametrize("seed", range(10))
def test_masters_finish_their_game_under_any_house_rules(seed):
    rng = Random(seed)
    steps = played(any_start(rng), dict.fromkeys(COLOURS, "master"), rng)
    assert steps[-1].after.winner


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("position", ["r:20,20,home,home y:21,21,home,home r", STAND_OFF])
def test_a_stand_off_between_masters_ends(position, level):
    game = set_up(position, level)
    assert played(game, dict.fromkeys("ry", "master"), Random(3), most=5000)[-1].after.winner


def test_the_master_may_never_pass_on_its_highest_playable_face():
    for game in met_at_random(seed=4, games=20, every=5):
        turn = game._replace(die=None, moves=(), sixes=0)
        highest = [rolled for face in FACES if (rolled := turn.roll(face)).moves][-1]
        assert all(move for move, _ in options(highest))


@pytest.mark.parametrize("rules", [*LEVELS, Rules(three_sixes=False)])
def test_the_block_in_front_gives_way_on_a_second_six_and_not_on_the_first(rules):
    assert origins(STAND_OFF, rules, sixes=1) == {3, 9, 45}
    assert origins(STAND_OFF, rules) == {45}


@pytest.mark.parametrize(
    ("yellow", "free"),
    [("39,39", False), ("38,38", True), ("43,44", True), ("y1,y1", True)],
    ids=["six behind", "seven behind", "no block", "in its lane"],
)
def test_only_a_block_within_a_roll_behind_makes_a_stand_off(yellow, free):
    assert (3 in origins(f"r:3,9,45,45 y:{yellow},home,home r")) == free


def test_a_stand_off_is_seen_across_the_end_of_the_ring():
    assert origins("r:1,1,9,14 y:50,50,home,home r") == {1}


def test_the_master_wins_rather_than_give_way():
    position = "r:20,20,50,home y:19,19,yard,yard r"
    assert origins(position, Rules(pieces_to_win=3)) == {20}
    assert 50 in origins(position, Rules(pieces_to_win=2))
