"""How the twelve choose."""

from collections import Counter
from functools import cache
from random import Random

import pytest

from benchmarks import ladder
from ghana_ludo.computer import STRENGTHS, choose_move
from ghana_ludo.engine import COLOURS, LENGTHS, LEVELS, Rules
from ghana_ludo.engine.board import FACES, YARD
from ghana_ludo.ladder import habits
from ghana_ludo.ladder.characters import CHARACTERS, computer_move
from ghana_ludo.ladder.opponents import OPPONENTS
from ghana_ludo.protocol.players import AVATARS
from ghana_ludo.table.kick_tally import KickTally
from tests.computer.games import any_start, met_at_random, set_up
from tests.harness.pyodide import run_in_bundle

RUNGS = [opponent["avatar"] for opponent in OPPONENTS]


@cache
def games():
    return list(met_at_random(seed=11, games=30, every=6))


def choices(opponent, game, grudges=""):
    """All that it chooses, over enough draws to show what luck can change."""
    return {str(computer_move(game, opponent, Random(seed), grudges)) for seed in range(30)}


def test_each_avatar_has_a_rung_and_a_habit_of_its_own():
    assert sorted(RUNGS) == sorted(AVATARS)
    assert list(CHARACTERS) == RUNGS[:-1]
    assert len({character.habit for character in CHARACTERS.values()}) == len(CHARACTERS)


def test_the_top_rung_is_the_master_and_a_strength_is_itself():
    for game in games()[::4]:
        for computer, strength in (RUNGS[-1], "master"), *zip(STRENGTHS, STRENGTHS, strict=True):
            expected = choose_move(game, strength, Random(1))
            assert computer_move(game, computer, Random(1), "rgyb") == expected


@pytest.mark.parametrize("opponent", CHARACTERS)
def test_every_choice_is_legal_under_any_house_rules(opponent):
    rng, character = Random(2), CHARACTERS[opponent]
    for game in games():
        grudge = rng.choice([it for it in COLOURS if it not in game.side(game.mover)])
        move = computer_move(game, opponent, rng, grudge)
        if move is None and character.waits:
            assert choose_move(game, "master", rng) is None
        elif move is None:
            assert opponent == "efua"
            assert all(it.kicked_squares for it in game.moves)
        else:
            assert move in game.moves


@pytest.mark.parametrize("opponent", CHARACTERS)
def test_a_table_of_one_opponent_finishes_its_game_under_any_house_rules(opponent):
    rng = Random(opponent)
    game, tally = any_start(rng), KickTally()
    for _ in range(20_000):
        if game.over:
            break
        if not game.moves:
            game = game.roll(rng.choice(FACES))
        elif move := computer_move(game, opponent, rng, tally.grudges_of(game.mover)):
            game, tally = game.play(move), tally.after(game.position, move)
        else:
            game = game.pass_turn()
    assert game.winner


def test_what_the_ladder_says_always_happens_always_does():
    rng = Random(3)
    kicking = [game for game in games() if any(move.kicked_squares for move in game.moves)]
    entering = [game for game in games() if any(move.origin == YARD for move in game.moves)]
    assert min(len(kicking), len(entering)) > 50
    for game in kicking:
        assert computer_move(game, "kwame", rng).kicked_squares
        merciful = computer_move(game, "efua", rng)
        assert merciful is None or not merciful.kicked_squares
    assert all(computer_move(game, "yaw", rng).origin == YARD for game in entering)


def test_the_merciful_one_passes_when_her_only_move_is_a_kick():
    game = set_up("r:20,yard,yard,yard y:17,21,21,yard r", "medium").roll(3)
    assert [str(move) for move in game.moves] == ["20<17x"]
    assert choices("efua", game) == {"None"}


def test_the_learner_plays_any_move():
    game = set_up("r:5,19,30,yard y:22,home,home,home r", "easy").roll(3)
    assert choices("abena", game) == {str(move) for move in game.moves}


def test_the_racer_runs_his_front_piece_past_any_kick():
    game = set_up("r:5,19,33,yard y:22,30,home,home r", "medium").roll(3)
    assert {"19>22x", "33<30x"} < {str(move) for move in game.moves}
    assert choices("kofi", game) == {"33>36"}


def test_the_builder_makes_a_block_and_keeps_it():
    for position, move in ("r:5,8,33,yard", "5>8"), ("r:8,8,33,yard", "33>36"):
        game = set_up(f"{position} y:30,yard,yard,yard r", "easy").roll(3)
        assert choices("komla", game) == {move}


def test_the_builder_does_not_shut_in_a_lone_opponent_with_spare_pieces():
    game = set_up("r:0,0,20,23 y:32,39,50,51 r", LENGTHS["short"]).roll(2)
    assert choices("komla", game) == {"0>2"}


def test_the_grudge_picks_the_victim():
    game = set_up("r:5,30,yard,yard g:33,yard,yard,yard b:8,yard,yard,yard r", "easy").roll(3)
    assert choices("akosua", game, "g") == {"30>33x"}
    assert choices("akosua", game, "b") == {"5>8x"}


def test_a_partners_piece_is_never_the_leader_to_hunt():
    position = "r:2,17,yard,yard g:5,yard,yard,yard y:23,yard,yard,yard b:42,yard,yard,yard r"
    game = set_up(position, Rules(partners=True)).roll(3)
    likings = {
        str(move): habits.hunting_the_leader(habits.Candidate(game, move, game.play(move), ""))
        for move in game.moves
    }
    assert max(likings, key=likings.get) == "2>5x"
    assert likings["2>5x"] == 1


@cache
def watched(opponent):
    played = [ladder.play(LEVELS["medium"], "test", (opponent, "regular"), it) for it in range(6)]
    return sum((game.choices for game in played), Counter())


@pytest.mark.parametrize("opponent", [it for it in CHARACTERS if it != "abena"])
def test_each_follows_its_habit_more_than_the_master_does(opponent):
    def share(player):
        habit = CHARACTERS[opponent].habit
        yes, no = (watched(player)[player, habit, did] for did in (True, False))
        return yes / (yes + no)

    assert share(opponent) > share(RUNGS[-1]) + 0.1


def test_the_benchmark_recovers_known_ratings():
    # Each rung has twice the odds of the one below: 120 points.
    wins = {
        (upper, lower): [2] * won + [0] * (2000 - won)
        for high, upper in enumerate(RUNGS)
        for low, lower in enumerate(RUNGS[:high])
        for won in [round(2000 / (1 + 2 ** (low - high)))]
    }
    assert ladder.fit(wins) == pytest.approx([120.4 * (it - 11) for it in range(12)], abs=8)


def test_an_unknown_computer_or_a_game_without_a_roll_is_refused():
    game = set_up("r:3,yard,yard,yard y:15,yard,yard,yard r")
    with pytest.raises(ValueError, match="does not await a move"):
        computer_move(game, "efua", Random(0))
    with pytest.raises(ValueError, match="'expert' is neither"):
        computer_move(game.roll(1), "expert", Random(0))


PROGRAM = """
from random import Random

from ghana_ludo.engine import LEVELS, Game, Position, Rules
from ghana_ludo.ladder.characters import COMPUTERS, computer_move
from ghana_ludo.table.kick_tally import KickTally

PARTNERS = Rules(back_kick=True, partners=True, head_start=True, pieces_to_win=1, turn_limit=30)
for start in (
    Game.start("ry", LEVELS["medium"]),
    Game.start("rgb", LEVELS["hard"].with_length("short")),
    Game.start("rgyb", PARTNERS),
    Game(Position.parse("r:0,home,home,home y:38,home,home,home r"), Rules(side_kick=True)),
):
    rng, game, tally = Random("ladder"), start, KickTally()
    for _ in range(300):
        if game.over:
            break
        if game.moves:
            moves = [computer_move(game, it, rng, tally.grudges_of(game.mover)) for it in COMPUTERS]
            print(game.position, *moves)
            move = moves[COMPUTERS.index("kwame")]
            game, tally = game.play(move), tally.after(game.position, move)
        else:
            game = game.roll(1 + int(6 * rng.random()))
"""


@pytest.mark.slow
def test_the_twelve_choose_alike_in_pyodide(capsys):
    exec(PROGRAM, {})
    here = capsys.readouterr().out.splitlines()
    assert len(here) > 200
    assert run_in_bundle(PROGRAM).splitlines() == here
