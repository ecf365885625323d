"""Win chances, and the weights that they come from."""

from pathlib import Path

import brotli
import pytest

from ghana_ludo.computer import network, weights, win_chances
from ghana_ludo.computer.possible_kicks import seen_by
from ghana_ludo.engine import COLOURS, LENGTHS, Game, Position, Rules
from tests.computer.games import met_at_random, set_up

WEIGHTS = Path(network.__file__).with_name("weights.bin").read_bytes()


def test_chances_add_up_to_one_before_and_after_every_move():
    for rolled in met_at_random(seed=1, games=20, every=8):
        for game in (rolled, rolled.play(rolled.moves[-1])):
            chances = win_chances(game)
            assert tuple(chances) == game.position.colours
            assert sum(chances.values()) == pytest.approx(2 if game.rules.partners else 1)
            assert all(chances[it] == chances[game.partner(it) or it] for it in chances)
            if not (game.winner or game.moves):
                assert all(chances[colour] > 0 for colour in game.playing)
                assert all(chances[colour] == 0 for colour in game.left)


def test_turning_the_board_turns_the_chances():
    following = dict(zip(COLOURS, COLOURS[1:] + COLOURS[:1], strict=True))
    for rolled in met_at_random(seed=2, games=10, every=8):
        game = rolled.pass_turn()
        if game.winner or game.left:
            continue
        pieces = [tuple(sorted(seen_by(-1, it) for it in own)) for own in game.position.pieces]
        turned = Position((pieces[-1], *pieces[:-1]), following[game.position.turn])
        first = following.get(game.first)
        expected = {following[colour]: chance for colour, chance in win_chances(game).items()}
        assert win_chances(
            Game(turned, game.rules, first=first, rounds=game.rounds)
        ) == pytest.approx(expected)


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
@pytest.mark.parametrize("colours", ["ry", "rgyb"])
def test_a_new_game_is_nearly_even(colours, level):
    game = set_up(str(Position.start(colours, "r")), level)
    assert win_chances(game) == pytest.approx(dict.fromkeys(colours, 1 / len(colours)), abs=0.04)


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
@pytest.mark.parametrize(
    ("colours", "partners", "even"),
    [("ry", False, 0.5), ("rgyb", False, 0.25), ("rgyb", True, 0.5)],
)
def test_a_new_short_game_is_nearly_even(colours, partners, even, level):
    game = Game.start(colours, Rules(partners=partners).with_level(level).with_length("short"))
    assert win_chances(game) == pytest.approx(dict.fromkeys(colours, even), abs=0.04)


def test_a_lead_is_worth_more_as_the_turns_run_out():
    position = "r:24,30,yard,yard y:42,44,yard,yard r"
    chances = [
        win_chances(set_up(position, LENGTHS["short"], rounds=40 - turns))["r"]
        for turns in (30, 8, 1)
    ]
    assert chances == sorted(chances)
    # Yellow can neither kick nor make up 20 steps in its one turn.
    assert chances[0] < 0.8
    assert chances[-1] > 0.95


def test_the_turn_limit_gives_the_leading_side_every_chance():
    position = "r:9,yard,yard,yard g:14,yard,yard,yard y:27,yard,yard,yard b:40,yard,yard,yard r"
    game = set_up(position, Rules(partners=True, turn_limit=1), first="g").roll(1)
    assert win_chances(game) == {"r": 1, "g": 0, "y": 1, "b": 0}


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


def test_the_weights_take_at_most_35_kb_to_download():
    assert len(brotli.compress(WEIGHTS)) <= 35_000


def test_a_new_house_rule_needs_no_new_weights(monkeypatch):
    known = weights.read_groups(WEIGHTS)
    monkeypatch.setattr(weights, "GROUPS", {"new_rule": 1, **weights.GROUPS})
    assert weights.read_groups(WEIGHTS) == {"new_rule": [0], **known}


@pytest.mark.parametrize(
    "data",
    [b"", WEIGHTS[:-1], b"x" + WEIGHTS[1:], WEIGHTS.replace(b"wait:", b"walk:")],
    ids=["none", "cut", "odd", "unknown group"],
)
def test_damaged_weights_are_refused(data):
    with pytest.raises(ValueError, match="damaged, or from another version"):
        network.Network(data)
