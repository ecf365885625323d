"""The head start and the turn limit."""

import pickle

import pytest

from ghana_ludo.engine import LENGTHS, Game, Position, Rules
from tests.engine.test_turn import game, play


def skipped(game, turns):
    for _ in range(turns):
        game = game.skip_turn()
    return game


def test_a_game_starts_in_the_yards_with_the_first_colour_named():
    assert Game.start("yr", Rules()) == Game(Position.start("ry", "y"), Rules())


def test_a_head_start_puts_two_pieces_of_each_colour_on_the_ring():
    start = Game.start("rgb", LENGTHS["short"], first="b")
    assert str(start.position) == "r:2,4,yard,yard g:15,17,yard,yard b:41,43,yard,yard b"


@pytest.mark.parametrize(
    ("colours", "first", "reason"),
    [("", None, "two to"), ("rry", None, "different"), ("rx", None, "'x'"), ("ry", "g", "green")],
)
def test_an_impossible_start_is_refused(colours, first, reason):
    with pytest.raises(ValueError, match=reason):
        Game.start(colours, Rules(), first)


def test_a_turn_is_all_of_a_colours_rolls_however_it_ends():
    start = Game.start("ry", Rules(head_start=True, turn_limit=2), first="y")
    again = play(start, 6, "yard>26")
    assert (again.turns_left("y"), again.turns_left("r")) == (2, 2)
    reds = again.throw_off_board()
    assert (reds.turns_left("y"), reds.turns_left("r")) == (1, 2)
    last = reds.roll(6).pass_turn().skip_turn()
    assert (last.turns_left("y"), last.turns_left("r"), last.over) == (0, 1, False)
    ended = play(play(last, 6, "4>10"), 1, "2>3")
    assert (ended.over, ended.out_of_turns, ended.winners) == (True, True, ("r",))
    with pytest.raises(ValueError, match="over"):
        ended.roll(1)


def test_turns_are_not_counted_without_a_limit():
    start = Game.start("ry", Rules())
    assert (skipped(start, 2), start.turns_left("r")) == (start, None)


def test_of_two_that_are_level_the_later_starter_is_ahead():
    start = Game.start("rgyb", Rules(turn_limit=1), first="y")
    assert (start.leaders, start.winners) == (("g",), ())
    assert skipped(start, 4).ranking == ("g", "r", "b", "y")


def test_rounds_go_on_when_the_first_colour_has_left():
    without_red = Game.start("rgy", Rules(turn_limit=2)).leave("r")
    assert not skipped(without_red, 3).over
    assert skipped(without_red, 4).ranking == ("y", "g", "r")
    assert skipped(without_red, 4).over


def test_leaving_on_the_last_turn_is_not_running_out_of_turns():
    ended = Game.start("ry", Rules(turn_limit=1)).skip_turn().leave("y")
    assert (ended.winner, ended.out_of_turns) == ("r", False)


def test_a_winner_stays_first_when_the_limit_ends_the_play_for_places():
    position = "r:r5,yard,yard,yard g:14,yard,yard,yard y:30,yard,yard,yard r"
    start = game(position, pieces_to_win=1, play_for_places=True, turn_limit=1)
    ended = skipped(play(start, 1, "r5>home"), 2)
    assert (ended.over, ended.ranking) == (True, ("r", "y", "g"))


def test_the_count_of_turns_survives_copying():
    later = skipped(Game.start("ry", LENGTHS["short"]), 7)
    assert later == Game(*later) == later._replace(sixes=0) == pickle.loads(pickle.dumps(later))
    assert (later.first, later.rounds) == ("r", 3)


@pytest.mark.parametrize("fields", [{"rounds": 41}, {"rounds": -1}, {"first": "g"}])
def test_an_impossible_count_of_turns_is_refused(fields):
    with pytest.raises(ValueError, match=r"rounds|first turn"):
        Game(Position.start("ry", "r"), LENGTHS["short"], **fields)
