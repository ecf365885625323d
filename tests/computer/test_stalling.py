"""The master keeps a game moving: it seldom passes, and no stand-off lasts."""

from random import Random

import pytest

from ghana_ludo.computer.network import evaluator_for
from ghana_ludo.computer.options import merit, options, pass_margin, spread
from ghana_ludo.computer.passing import reason_to_pass
from ghana_ludo.computer.search import best_option, master_move
from ghana_ludo.engine import COLOURS, LENGTHS, LEVELS
from ghana_ludo.engine.board import FACES, INDEX
from tests.computer.games import any_start, met_at_random, played, set_up

# Red's block shuts in yellow's, and would be kicked if it opened. Red's other pieces are free.
STAND_OFF = "r:3,9,45,45 y:43,44,44,home r"


@pytest.mark.parametrize("seed", range(10))
def test_masters_finish_their_game_under_any_house_rules(seed):
    rng = Random(seed)
    games, _ = played(any_start(rng), dict.fromkeys(COLOURS, "master"), rng)
    assert games[-1].winner


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("position", ["r:20,20,home,home y:21,21,home,home r", STAND_OFF])
def test_a_stand_off_between_masters_ends(position, level):
    game = set_up(position, level)
    games, _ = played(game, dict.fromkeys("ry", "master"), Random(3), most=5000)
    assert games[-1].winner


def test_the_master_may_never_pass_on_its_highest_playable_face():
    for game in met_at_random(seed=4, games=20, every=5):
        turn = game._replace(die=None, moves=(), sixes=0)
        highest = [rolled for face in FACES if (rolled := turn.roll(face)).moves][-1]
        assert all(move for move, _ in options(highest))


def test_a_pass_must_gain_its_margin_over_every_move():
    passes = 0
    for game in met_at_random(seed=9, games=24, every=1):
        if best_option(game).move is None:
            evaluator, roller = evaluator_for(game), INDEX[game.position.turn]
            waiting = evaluator.chances(game.pass_turn())[roller]
            for move in game.moves:
                moving = merit(game, move, evaluator.chances(game.play(move))[roller])
                assert waiting - moving > pass_margin(game) * spread(waiting) > 0
            assert reason_to_pass(game)
            assert master_move(game) is None
            passes += 1
    assert passes > 10


def test_only_a_long_game_with_back_or_side_kicks_charges_for_a_kick():
    def charged(rules):
        game = set_up("r:3,yard,yard,yard y:7,yard,yard,yard r", rules).roll(4)
        return [merit(game, move, 0.5) < 0.5 for move in game.moves]

    assert charged("medium") == [False, True]
    assert charged("easy") == charged(LEVELS["medium"].with_length("short")) == [False, False]


def test_the_master_opens_a_block_of_spare_pieces_that_shuts_in_its_only_opponent():
    game = set_up("r:0,0,20,21 y:32,39,50,51 r", LENGTHS["short"])
    assert [str(master_move(game.roll(face))) for face in FACES] == [f"0>{it}" for it in FACES]


@pytest.mark.parametrize(
    ("position", "rules"),
    [
        ("r:0,0,20,21 y:28,30,yard,yard r", LENGTHS["short"]),
        ("r:0,0,20,21 y:32,39,50,51 r", LENGTHS["short"].with_level("medium")),
        ("r:0,0,20,21 g:yard,yard,yard,yard y:32,39,50,51 r", LENGTHS["short"]),
        ("r:0,0,yard,yard y:32,39,50,51 r", LENGTHS["short"]),
        ("r:26,26,40,41 y:22,23,yard,yard r", LENGTHS["short"]),
        ("r:0,0,20,21 y:32,39,50,51 r", "easy"),
    ],
    ids=["nobody near", "side kicks", "three", "needed", "beyond their gate", "a Full game"],
)
def test_any_other_block_costs_the_master_nothing_to_keep(position, rules):
    game = set_up(position, rules).roll(1)
    assert all(merit(game, move, 0.5) == 0.5 for move in game.moves)
