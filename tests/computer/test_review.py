"""Luck, skill, turning points and counts."""

import math
import statistics
from random import Random

import pytest

from ghana_ludo.computer import win_chances
from ghana_ludo.computer.passing import reason_to_pass
from ghana_ludo.computer.review import SLIP, PlayerReview, review, review_at_once
from ghana_ludo.computer.search import best_option
from ghana_ludo.engine import LEVELS, Rules
from ghana_ludo.engine.board import FACES
from ghana_ludo.engine.steps import Step
from tests.computer.games import any_start, met_at_random, played, set_up


def review_of(opening, script):
    """The script's words are a face, a move, "pass", "off", "skip", or the colour that leaves."""
    game, steps = opening, []
    verbs = {"pass": "passes", "off": "rolls", "skip": "misses"}
    for word in script.split():
        turn = game.position.turn
        if word.isdigit():
            steps.append(Step(turn, "rolls", face=int(word)))
        elif word in game.playing:
            steps.append(Step(word, "leaves"))
        else:
            steps.append(Step(turn, verbs[word]) if word in verbs else Step(turn, "moves", word))
        game = steps[-1].after(game)
    return review_at_once(opening, steps)


@pytest.fixture(scope="module")
def reviewed():
    """Red is a master and yellow a beginner, at each level in turn."""
    games = []
    for seed in range(24):
        level = list(LEVELS)[seed % 3]
        game = set_up(f"r:0,9,home,home y:26,35,home,home {'ry'[seed % 2]}", level)
        states, steps = played(game, {"r": "master", "y": "beginner"}, Random(seed))
        games.append((states, review_at_once(game, steps)))
    return games


def test_the_six_faces_bring_no_luck_between_them_in_any_position():
    for rolled in met_at_random(seed=1, games=8, every=15):
        game = rolled.play(rolled.moves[0])
        if not game.winner:
            reviews = [review_of(game, str(face)) for face in FACES]
            luck = [it.players[game.position.turn].luck for it in reviews]
            assert sum(luck) == pytest.approx(0, abs=1e-12)


def test_mean_luck_over_many_games_is_near_zero(reviewed):
    luck = [player.luck for _, result in reviewed for player in result.players.values()]
    spread = statistics.stdev(luck)
    assert spread > 0.1
    assert abs(statistics.mean(luck)) < 3 * spread / math.sqrt(len(luck))


def test_the_master_gives_away_far_less_than_the_beginner(reviewed):
    master, beginner = (sum(it.players[c].given_away for _, it in reviewed) for c in "ry")
    assert 0 <= master < beginner / 10


def test_the_chart_has_every_steps_win_chances_and_ends_on_the_winner(reviewed):
    for states, result in reviewed[:3]:
        assert [result.opening, *result.chances] == [win_chances(game) for game in states]
        assert result.chances[-1][states[-1].winner] == 1


def test_turning_points_are_the_costliest_choices_each_with_a_better_one(reviewed):
    assert sum(len(result.turning_points) == 3 for _, result in reviewed) > 12
    for states, result in reviewed:
        chart = [result.opening, *result.chances]
        costs = [
            chart[number][colour] - chart[number + 1][colour]
            for number, game in enumerate(states)
            if game.moves and (colour := game.position.turn)
            if len(game.moves) > 1 or states[number + 1] == game.pass_turn()
        ]
        worst = [cost for cost in sorted(costs, reverse=True)[:3] if cost >= SLIP]
        assert [point.cost for point in result.turning_points] == worst
        for number, colour, move, better, cost in result.turning_points:
            game = states[number]
            assert colour == game.position.turn
            assert states[number + 1] == (game.play(move) if move else game.pass_turn())
            instead = win_chances(game.play(better) if better else game.pass_turn())
            assert instead[colour] - result.chances[number][colour] == pytest.approx(cost)


def test_the_winning_face_is_good_luck_and_any_other_is_bad():
    game = set_up("r:r5,home,home,home y:y5,home,home,home r", "easy")
    assert review_of(game, "1").players["r"].luck > 0.35
    assert review_of(game, "2").players["r"].luck < -0.05


def test_passing_up_a_win_is_put_down_to_skill_and_not_to_luck():
    game = set_up("r:r5,home,home,home y:y5,home,home,home r", "easy")
    won, passed = (review_of(game, f"1 {it}") for it in ("r5>home", "pass"))
    assert passed.players["r"].luck == won.players["r"].luck
    assert won.players["r"].given_away == 0
    assert passed.players["r"].given_away > 0.45
    (point,) = passed.turning_points
    assert (point.step, point.played, str(point.better)) == (1, None, "r5>home")


def test_the_only_move_is_never_blamed_even_where_a_pass_was_better():
    game = set_up("r:17,home,home,yard y:26,36,home,home r", "medium")
    assert best_option(game.roll(4)).move is None
    result = review_of(game, "4 17>21")
    assert (result.players["r"].costs, result.turning_points) == ([], [])


def test_a_slip_counts_towards_skill_even_in_a_game_that_looked_decided():
    game = set_up("r:r5,home,home,home y:y5,home,home,home r", "easy")
    result = review_of(game, "1 pass")
    assert result.chances[0]["r"] == 1
    assert result.players["r"].costs == [point.cost for point in result.turning_points] != []


def test_a_colour_that_was_handed_over_counts_for_the_partner_who_plays_it():
    position = "r:3,20,yard,yard g:7,yard,yard,yard y:30,yard,yard,yard b:45,yard,yard,yard r"
    steps = [Step("r", "hands over"), Step("r", "rolls", face=4), Step("r", "passes")]
    result = review_at_once(set_up(position, Rules(partners=True)), steps)
    assert result.players["r"] == PlayerReview()
    assert (sum(result.players["y"].faces), result.players["y"].luck != 0) == (1, True)
    assert [point.colour for point in result.turning_points] == ["y"]


def test_faces_and_kicks_are_counted():
    game = set_up("r:3,20,yard,yard y:7,15,23,yard r", "medium")
    players = review_of(game, "3 20>23 off 4 3>7x/15x 2 pass skip").players
    red, yellow = players.values()
    assert (red.faces, yellow.faces) == ([0, 0, 1, 1, 0, 0], [0, 1, 0, 0, 0, 0])
    assert (red.kicks_made, red.kicks_taken, red.kicks_spared) == (2, 0, 1)
    assert (yellow.kicks_made, yellow.kicks_taken) == (0, 2)
    assert (len(red.costs), len(yellow.costs)) == (2, 1)


def test_a_player_who_leaves_loses_every_chance_and_is_blamed_for_nothing():
    game = set_up("r:3,yard,yard,yard g:20,yard,yard,yard y:30,yard,yard,yard r")
    result = review_of(game, "2 r y")
    assert result.chances[1]["r"] == 0
    assert result.chances[2] == {"r": 0, "g": 1, "y": 0}
    assert not result.turning_points


def test_only_the_counts_go_on_once_there_is_a_winner():
    position = "r:r3,home,home,home g:5,yard,yard,yard y:9,yard,yard,yard r"
    result = review_of(set_up(position, Rules(play_for_places=True)), "3 r3>home 4 5>9")
    green = result.players["g"]
    assert (green.luck, green.given_away, green.kicks_spared, sum(green.faces)) == (0, 0, 1, 1)


def test_partners_share_a_chart_and_a_finished_colour_answers_for_its_own_rolls():
    position = "r:home,home,home,home g:7,yard,yard,yard y:3,y5,home,home b:9,yard,yard,yard r"
    result = review_of(set_up(position, Rules(partners=True)), "4 3>7x 1")
    assert all(it["r"] == it["y"] and it["g"] == it["b"] for it in result.chances)
    red, green, yellow, _ = result.players.values()
    assert (red.kicks_made, green.kicks_taken, yellow.kicks_made, yellow.luck) == (1, 1, 0, 0)
    assert red.luck > 0


def test_the_last_roll_of_a_turn_limit_is_all_luck():
    # Red is four steps behind, and wins a tie.
    game = set_up("r:10,home,home,home y:40,home,home,home r", Rules(turn_limit=1), first="y")
    result = review_of(game, "4 10>14")
    assert result.chances == [{"r": 1, "y": 0}] * 2
    assert result.players["r"].luck == pytest.approx(0.5, abs=0.05)


def test_a_pass_is_called_better_only_with_a_reason(reviewed):
    for states, result in reviewed:
        for point in result.turning_points:
            assert point.better or reason_to_pass(states[point.step])


def test_progress_rises_to_one_under_any_house_rules():
    rng = Random(3)
    for _ in range(3):
        states, steps = played(any_start(rng), dict.fromkeys("rgyb", "beginner"), rng)
        progress = list(review(states[0], steps))
        assert progress == sorted(set(progress))
        assert (len(progress), progress[-1]) == (len(steps), 1)


def test_handing_a_colour_over_changes_nothing():
    game = set_up("r:3,20,yard,yard y:7,15,23,yard r")
    steps = [Step("r", "rolls", face=4), Step("y", "hands over"), Step("r", "moves", "3>7")]
    result = review_at_once(game, steps)
    assert result.chances[0] == result.chances[1]
    assert result.players == review_of(game, "4 3>7").players


@pytest.mark.parametrize(
    ("steps", "why"),
    [
        ([], "nothing to review"),
        ([Step("y", "rolls", face=1)], "step 0 is out of turn"),
        ([Step("r", "rolls", face=7)], "step 0 is illegal: a roll is 1 to 6"),
        ([Step("r", "rolls", face=1), Step("r", "moves", "3>5")], "step 1 is illegal: 3>5"),
    ],
)
def test_steps_that_are_not_a_game_are_refused(steps, why):
    with pytest.raises(ValueError, match=why):
        review_at_once(set_up("r:3,20,yard,yard y:7,15,23,yard r"), steps)
