"""Turns, finishing and winning under partners. The worked cases cover the moves."""

import pytest

from ghana_ludo.engine import Game, Position, Rules, legal_moves
from ghana_ludo.engine.obstacles import main_obstacle
from tests.engine.test_turn import game, play

YARD = "yard,yard,yard,yard"


def partners(r=YARD, g=YARD, y=YARD, b=YARD, turn="r", **rules):
    return game(f"r:{r} g:{g} y:{y} b:{b} {turn}", partners=True, **rules)


def test_all_four_colours_must_play():
    with pytest.raises(ValueError, match="all four"):
        Game.start("rgy", Rules(partners=True))
    with pytest.raises(ValueError, match="all four"):
        legal_moves(Position.start("ry", "r"), 6, Rules(partners=True))


def test_opposite_colours_are_a_side():
    assert (partners().partner("b"), partners().side("b")) == ("g", ("g", "b"))
    alone = Game.start("rgyb")
    assert (alone.partner("b"), alone.side("b")) == (None, ("b",))


def test_only_the_opponent_on_a_shared_square_is_kicked_or_spared():
    on_seven = "7,yard,yard,yard"
    rolled = partners(r="3,yard,yard,yard", g=on_seven, y=on_seven).roll(4)
    spare, kick = rolled.moves
    assert (rolled.spared(spare), rolled.position.victims(kick)) == (("g",), (("g", 7),))


def test_a_raider_beside_a_partner_in_its_lane_is_no_target_for_a_home_kick():
    in_lane = "y2,yard,yard,yard"
    rolled = partners(r="22,yard,yard,yard", g=in_lane, y=in_lane, home_kick=True).roll(4)
    assert [str(move) for move in rolled.moves] == ["22>26"]


@pytest.mark.parametrize("play_for_places", [False, True])
def test_a_finished_colour_plays_out_its_turn_with_its_partners_pieces(play_for_places):
    start = partners(
        r="9,50,home,yard", y="30,yard,yard,yard", pieces_to_win=2, play_for_places=play_for_places
    )
    home = play(start, 6, "50>home")
    assert str(home.position).startswith("r:home,home,yard,yard")
    assert (home.finished, home.winners, home.position.turn, home.mover) == (("r",), (), "r", "y")
    rolled = home.roll(6)
    assert [str(move) for move in rolled.moves] == ["30>36", "yard>26"]
    assert [rolled.position.owner(move) for move in rolled.moves] == ["y", "y"]
    assert rolled.position.ground(rolled.moves[0]) == 6
    assert play(home, 6, "30>36").roll(6).position.turn == "g"


def test_a_finished_colour_keeps_its_turns():
    home = play(partners(r="r5,home,home,home", y="y4,y5,home,home"), 1, "r5>home")
    again = home.skip_turn().skip_turn().skip_turn()
    assert (home.position.turn, again.position.turn, again.playing) == ("g", "r", tuple("rgyb"))
    assert main_obstacle(again.position, 4, again.rules) == "exact"


@pytest.mark.parametrize("turn", "gb")
def test_a_side_wins_when_both_its_colours_are_home(turn):
    start = partners(
        r="home,home,home,home", g="home,home,home,home", b="b5,home,home,home", turn=turn
    )
    won = play(start, 1, "b5>home")
    assert (won.over, won.winners, won.winner) == (True, ("g", "b"), "g")
    assert won.ranking == ("g", "b", "r", "y")


def test_a_side_loses_when_one_of_its_colours_leaves_even_a_finished_one():
    ended = partners(r="home,home,home,home").leave("r")
    assert (ended.over, ended.ranking) == (True, ("g", "b", "y", "r"))


@pytest.mark.parametrize(
    ("start", "winners"),
    [
        (partners(turn_limit=1), ("g", "b")),
        (partners(turn="b", turn_limit=1), ("r", "y")),
        (
            partners("5,yard,yard,yard", "22,yard,yard,yard", "31,yard,yard,yard", turn_limit=1),
            ("r", "y"),
        ),
        (partners("5,1,yard,yard", "18,yard,yard,yard", pieces_to_win=1, turn_limit=1), ("r", "y")),
    ],
    ids=["level", "level, blue began", "by the sum", "by all four pieces"],
)
def test_at_a_turn_limit_the_sides_compare_their_sums(start, winners):
    assert start.skip_turn().skip_turn().skip_turn().skip_turn().winners == winners
