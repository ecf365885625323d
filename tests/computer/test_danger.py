"""The chance of a kick, checked by playing out every roll on the engine."""

from dataclasses import replace
from fractions import Fraction
from random import Random

import pytest

from ghana_ludo.computer.danger import kick_chances
from ghana_ludo.engine import Game, Position, Rules
from ghana_ludo.engine.board import FACES, HOME, LANE, RING, YARD
from tests.computer.games import any_rules, faces_that_kick, met_at_random, set_up


def played_out(game, square):
    """Yellow's chance to kick red off this square in one turn, if it wants nothing else."""
    if square not in game.position.squares("r"):
        return 1
    if game.over or game.position.turn != "y":
        return 0
    rolls = [game.roll(face) for face in FACES]
    bests = [
        max((played_out(it.play(move), square) for move in it.moves), default=0) for it in rolls
    ]
    return Fraction(sum(bests), len(FACES))


def test_a_lone_hunters_chance_is_exact_for_every_kind_of_kick():
    rng, in_danger = Random(1), 0
    for _ in range(24):
        rules = replace(
            any_rules(rng), three_sixes=True, pieces_to_win=4, play_for_places=False, partners=False
        )
        for _ in range(40):
            hunter = rng.choice([*range(RING), *LANE["r"], YARD])
            victim = rng.choice([*range(RING), *LANE["r"], *LANE["y"]])
            pieces = (victim, HOME, HOME, HOME), (), tuple(sorted([hunter, *[HOME] * 3])), ()
            game = Game(Position(pieces, "y"), rules)
            exact = played_out(game, victim)
            assert kick_chances(game).get(("r", victim), 0) == pytest.approx(float(exact)), game
            in_danger += exact > 0
    assert in_danger > 200


def test_on_a_crowded_board_no_kick_with_one_roll_is_missed():
    in_danger = 0
    for game in met_at_random(seed=2, games=12, every=12):
        chances = kick_chances(game)
        for colour in game.playing:
            for square in set(game.position.squares(colour)) - {HOME, YARD}:
                faces = faces_that_kick(game, colour, square)
                safe = 1.0
                for hunter in game.playing:
                    safe *= 1 - sum(kicker == hunter for kicker, _ in faces) / 6
                assert chances.get((colour, square), 0) >= 1 - safe - 1e-9
                in_danger += bool(faces)
    assert in_danger > 50


@pytest.mark.parametrize(
    "position",
    [
        "r:20,20,yard,yard y:17,home,home,home r",
        "r:19,19,20,yard y:17,home,home,home r",
        "r:r2,yard,yard,yard y:49,home,home,home r",
    ],
    ids=["in a block", "behind a block", "in its lane"],
)
def test_a_sheltered_piece_is_in_no_danger(position):
    assert not [key for key in kick_chances(set_up(position, "easy")) if key[0] == "r"]


def test_a_partner_is_no_danger_and_a_finished_opponent_rolls_for_its_own_partner():
    position = "r:20,yard,yard,yard g:19,home,home,home y:18,yard,yard,yard b:home,home,home,home r"
    assert kick_chances(set_up(position, Rules(partners=True)))["r", 20] == pytest.approx(
        1 - (5 / 6) ** 2
    )


def test_an_opponent_with_no_turn_left_is_no_danger():
    position, rules = "r:20,home,home,home y:19,home,home,home r", Rules(turn_limit=1)
    assert ("r", 20) in kick_chances(set_up(position, rules, first="r"))
    assert ("r", 20) not in kick_chances(set_up(position, rules, first="y"))


def test_two_opponents_each_have_their_chance():
    game = set_up("r:20,home,home,home g:19,home,home,home y:18,home,home,home r", "easy")
    assert kick_chances(game)["r", 20] == pytest.approx(1 - (5 / 6) ** 2)
