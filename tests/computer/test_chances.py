"""Win chances, and the weights that they come from."""

import zlib
from pathlib import Path

import pytest

from ghana_ludo.computer import network, win_chances
from ghana_ludo.computer.shots import seen_by
from ghana_ludo.engine import COLOURS, Game, Position, Rules
from tests.computer.games import met_at_random, set_up

WEIGHTS = Path(network.__file__).with_name("weights.bin").read_bytes()


def test_chances_add_up_to_one_before_and_after_every_move():
    for rolled in met_at_random(seed=1, games=20, every=8):
        for game in (rolled, rolled.play(rolled.moves[-1])):
            chances = win_chances(game)
            assert tuple(chances) == game.position.colours
            assert sum(chances.values()) == pytest.approx(1)
            if not (game.winner or game.moves):
                assert all(chances[colour] > 0 for colour in game.playing)
                assert all(chances[colour] == 0 for colour in game.left)


def test_turning_the_board_turns_the_chances():
    following = dict(zip(COLOURS, COLOURS[1:] + COLOURS[:1], strict=True))
    for rolled in met_at_random(seed=2, games=10, every=8):
        game = rolled.pass_turn()
        if game.finished or game.left:
            continue
        pieces = [tuple(sorted(seen_by(-1, it) for it in own)) for own in game.position.pieces]
        turned = Position((pieces[-1], *pieces[:-1]), following[game.position.turn])
        expected = {following[colour]: chance for colour, chance in win_chances(game).items()}
        assert win_chances(Game(turned, game.rules)) == pytest.approx(expected)


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
@pytest.mark.parametrize("colours", ["ry", "rgyb"])
def test_a_new_game_is_nearly_even(colours, level):
    game = set_up(str(Position.start(colours, "r")), level)
    assert win_chances(game) == pytest.approx(dict.fromkeys(colours, 1 / len(colours)), abs=0.04)


def test_a_race_for_the_last_roll_is_rated_near_its_exact_chance():
    # Each needs a 1, and red rolls first.
    game = set_up("r:r5,home,home,home y:y5,home,home,home r", "easy")
    assert win_chances(game)["r"] == pytest.approx(6 / 11, abs=0.05)


def test_a_long_lead_is_rated_high_but_never_certain():
    assert (
        0.95 < win_chances(set_up("r:r3,home,home,home y:yard,yard,yard,yard y", "easy"))["r"] < 1
    )


def test_a_winning_roll_is_certain_before_it_is_played():
    game = set_up("r:r3,home,home,home y:y5,home,home,home r").roll(3)
    assert win_chances(game) == {"r": 1, "y": 0}


def test_the_winner_keeps_every_chance_while_the_others_play_for_places():
    position = "r:r3,home,home,home g:5,yard,yard,yard y:9,yard,yard,yard r"
    game = set_up(position, Rules(play_for_places=True)).roll(3)
    game = game.play(game.moves[0])
    assert not game.over
    assert win_chances(game) == {"r": 1, "g": 0, "y": 0}


def test_the_weights_take_at_most_100_kb_compressed():
    assert len(zlib.compress(WEIGHTS)) <= 100_000


@pytest.mark.parametrize(
    "data", [b"", WEIGHTS[:-1], b"x" + WEIGHTS[1:]], ids=["none", "cut", "odd"]
)
def test_damaged_weights_are_refused(data):
    with pytest.raises(ValueError, match="damaged, or from another version"):
        network.Network(data)
