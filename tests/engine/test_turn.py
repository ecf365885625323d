"""The rules of the turn, one by one."""

import pytest

from ghana_ludo.engine import LEVELS, Game, Position, Rules
from ghana_ludo.engine.obstacles import main_obstacle, obstacle

IDLE = "y:yard,yard,yard,yard"


def game(position, **rules):
    return Game(Position.parse(position), Rules(**rules))


def play(game, face, move):
    rolled = game.roll(face)
    return rolled.play(rolled.move_named(move))


def test_a_roll_with_no_move_ends_the_turn():
    after = game(f"r:yard,yard,yard,yard {IDLE} r").roll(3)
    assert (after.position.turn, after.moves, after.die) == ("y", (), None)


@pytest.mark.parametrize("face", [5, 6])
def test_overshooting_home_ends_the_turn_even_on_a_six(face):
    assert game(f"r:r4,home,home,home {IDLE} r").roll(face).position.turn == "y"


def test_a_played_six_earns_another_roll():
    after = play(game(f"r:yard,yard,yard,yard {IDLE} r"), 6, "yard>0")
    assert (after.position.turn, after.moves) == ("r", ())


@pytest.mark.parametrize(
    ("position", "rules", "face", "move"),
    [
        (f"r:yard,yard,yard,yard {IDLE} r", {"enter_on_one": True}, 1, "yard>0"),
        (f"r:r4,yard,yard,yard {IDLE} r", {}, 2, "r4>home"),
        ("r:3,yard,yard,yard y:7,yard,yard,yard r", {}, 4, "3>7x"),
    ],
    ids=["entering on a one", "reaching home", "a kick"],
)
def test_nothing_else_earns_a_roll(position, rules, face, move):
    assert play(game(position, **rules), face, move).position.turn == "y"


def test_a_kick_earns_a_roll_by_house_rule_but_a_spare_does_not():
    start = game("r:3,yard,yard,yard y:7,yard,yard,yard r", kick_earns_roll=True)
    assert play(start, 4, "3>7x").position.turn == "r"
    assert play(start, 4, "3>7").position.turn == "y"


def test_a_six_that_kicks_earns_one_roll_and_no_more():
    kicked = play(game("r:3,yard,yard,yard y:9,yard,yard,yard r", kick_earns_roll=True), 6, "3>9x")
    assert play(kicked, 1, "9>10").position.turn == "y"


def test_the_third_six_is_not_played_and_earlier_moves_stand():
    twice = play(play(game(f"r:yard,yard,yard,yard {IDLE} r"), 6, "yard>0"), 6, "0>6")
    assert str(twice.roll(6).position) == f"r:6,yard,yard,yard {IDLE} y"


def test_the_third_six_is_played_when_that_rule_is_off():
    start = game(f"r:yard,yard,yard,yard {IDLE} r", three_sixes=False)
    assert play(play(start, 6, "yard>0"), 6, "0>6").roll(6).moves


def test_another_face_resets_the_count_of_sixes():
    start = game("r:0,yard,yard,yard y:14,yard,yard,yard r", kick_earns_roll=True)
    after = play(play(play(start, 6, "0>6"), 6, "6>12"), 2, "12>14x")
    assert after.roll(6).moves


def test_passing_ends_the_turn_on_a_six_too():
    start = game(f"r:3,yard,yard,yard {IDLE} r")
    assert str(start.roll(6).pass_turn().position) == f"r:3,yard,yard,yard {IDLE} y"


def test_a_die_off_the_board_ends_the_turn_and_earlier_moves_stand():
    after = play(game(f"r:3,yard,yard,yard {IDLE} r"), 6, "3>9").throw_off_board()
    assert str(after.position) == f"r:9,yard,yard,yard {IDLE} y"


def test_winning_with_a_six_gives_no_further_roll():
    won = play(game(f"r:50,home,home,home {IDLE} r"), 6, "50>home")
    assert (won.over, won.winner) == (True, "r")
    with pytest.raises(ValueError, match="over"):
        won.roll(1)


def test_a_short_game_is_won_with_fewer_pieces():
    assert play(game(f"r:r5,home,yard,yard {IDLE} r", pieces_to_win=2), 1, "r5>home").winner == "r"


def test_the_others_are_ranked_by_the_distance_that_they_have_left():
    start = game(f"r:r5,home,home,home g:14,yard,yard,yard {IDLE} b:30,yard,yard,yard r")
    assert play(start, 1, "r5>home").ranking == ("r", "b", "g", "y")


def test_only_the_pieces_that_are_needed_count_until_two_are_level():
    near, spread = "g:g4,yard,yard,yard", "y:10,11,12,14"
    won = game(f"r:home,yard,yard,yard {near} {spread} b:b4,40,yard,yard r", pieces_to_win=1)
    assert won.ranking == ("r", "b", "g", "y")
    assert [won.steps_to_go(colour) for colour in won.ranking] == [0, 2, 2, 16]
    assert won.position.distance_left("g") == 2 + 3 * 57


def test_playing_for_places_goes_on_without_the_winner_s_pieces():
    start = game(
        f"r:5,r5,yard,yard g:g5,yard,yard,yard {IDLE} r", pieces_to_win=1, play_for_places=True
    )
    first = play(start, 1, "r5>home")
    assert (first.over, first.winner) == (False, "r")
    assert str(first.position) == f"r:home,yard,yard,yard g:g5,yard,yard,yard {IDLE} g"
    second = play(first, 1, "g5>home")
    assert (second.over, second.ranking) == (True, ("r", "g", "y"))


def test_leavers_rank_last_and_the_last_one_left_wins():
    start = game(f"r:5,home,yard,yard g:14,yard,yard,yard {IDLE} r")
    one_gone = start.leave("r")
    assert str(one_gone.position) == f"r:home,yard,yard,yard g:14,yard,yard,yard {IDLE} g"
    assert not one_gone.over
    assert (one_gone.leave("g").winner, one_gone.leave("g").ranking) == ("y", ("y", "g", "r"))


def test_a_pending_choice_is_worked_out_again_when_its_victim_leaves():
    rolled = game(f"r:3,yard,yard,yard g:7,yard,yard,yard {IDLE} r").roll(4)
    assert [str(move) for move in rolled.leave("g").moves] == ["3>7"]


def test_a_pending_choice_that_vanishes_passes_the_turn():
    position = "r:10,home,home,home g:7,yard,yard,yard y:11,11,yard,yard r"
    rolled = game(position, back_kick=True).roll(3)
    assert [str(move) for move in rolled.moves] == ["10<7x"]
    assert rolled.leave("g").position.turn == "y"


@pytest.mark.parametrize(
    "step",
    [
        lambda game: game.roll(7),
        lambda game: game.roll(True),
        lambda game: game.roll(2).roll(2),
        lambda game: game.pass_turn(),
        lambda game: game.roll(2).play(game.roll(3).moves[0]),
        lambda game: game.roll(2).throw_off_board(),
        lambda game: game.leave("b"),
    ],
)
def test_an_illegal_step_raises(step):
    with pytest.raises(ValueError, match=r"\w"):
        step(game(f"r:3,yard,yard,yard {IDLE} r"))


def test_a_game_set_up_on_a_won_position_is_over():
    won = game(f"r:home,home,home,home {IDLE} y")
    assert (won.over, won.winner) == (True, "r")


def test_only_an_opponent_who_could_be_kicked_is_spared():
    rolled = game("r:9,yard,yard,yard y:13,yard,yard,yard r").roll(4)
    assert [rolled.spared(move) for move in rolled.moves] == [("y",), ()]
    safe = game("r:9,yard,yard,yard y:13,yard,yard,yard r", safe_starts=True).roll(4)
    assert [safe.spared(move) for move in safe.moves] == [()]


@pytest.mark.parametrize(
    ("position", "roll", "reason"),
    [
        (f"r:yard,yard,yard,yard {IDLE} r", 3, "yard"),
        (f"r:r4,yard,home,home {IDLE} r", 5, "exact"),
        ("r:3,r5,yard,yard y:5,5,yard,yard r", 4, "block"),
        ("r:yard,yard,yard,yard y:0,0,yard,yard r", 6, "block"),
        ("r:y3,y1,yard,yard y:25,25,yard,yard r", 2, "block"),
        (f"r:3,yard,yard,yard {IDLE} r", 2, None),
    ],
)
def test_the_reason_why_a_roll_gives_no_move(position, roll, reason):
    assert main_obstacle(Position.parse(position), roll, LEVELS["hard"]) == reason


def test_a_raider_cannot_join_another():
    position = Position.parse(f"r:y3,y1,yard,yard {IDLE} r")
    assert obstacle(position, position.squares("r")[1], 2, LEVELS["hard"]) == "raider"
