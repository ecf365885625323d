"""A hint is the master's move, and its reason is true."""

import re
from random import Random

import pytest

from ghana_ludo.computer import choose_move, hint
from ghana_ludo.computer.danger import kick_chances
from ghana_ludo.computer.hints import reason_for
from ghana_ludo.engine.board import COLOUR_NAMES, HOME, LANE, RING, YARD
from tests.computer.games import faces_that_kick, met_at_random, set_up


class Choice:
    def __init__(self, game, move):
        self.game, self.move, self.me = game, move, game.position.turn
        self.after = game.play(move) if move else game.pass_turn()
        self.own = self.after.position.squares(self.me)

    def gain(self, move):
        before = self.game.position
        return before.distance_left(self.me) - before.after(move).distance_left(self.me)

    def newly_in_yard(self):
        return [
            COLOUR_NAMES[colour]
            for colour in self.game.playing
            for _ in range(
                self.after.position.squares(colour).count(YARD)
                - self.game.position.squares(colour).count(YARD)
            )
        ]

    def danger(self, game, square=None):
        chances = kick_chances(game).items()
        return sum(p for (who, at), p in chances if who == self.me and square in (None, at))

    def out_of_reach(self):
        return not faces_that_kick(self.after, self.me, self.move.end)

    def leaves_a_block_just_ahead_of_another(self):
        origin, squares = self.move.origin, self.game.position.squares
        return squares(self.me).count(origin) == 2 and any(
            squares(colour).count((origin - steps) % RING) >= 2
            for colour in self.game.playing
            for steps in range(1, 7)
            if colour != self.me
        )

    def safer(self):
        return self.danger(self.after, self.move.end) < self.danger(self.game, self.move.origin)


#: Every reason that there is, and what must hold for it to be true.
CLAIMS = {
    "It wins the game": lambda it: not it.game.winner and it.after.winner == it.me,
    "It brings home the last piece you need": lambda it: it.me in it.after.finished[1:],
    "Moving would break up your block": lambda it: all(
        move.origin < HOME and it.own.count(move.origin) == 2 for move in it.game.moves
    ),
    "Moving would put you in more danger": lambda it: all(
        it.danger(it.game.play(move)) > it.danger(it.game) for move in it.game.moves
    ),
    "The computer likes your pieces best where they stand": lambda it: it.move is None,
    r"The kick is a short cut: it takes you (\d+) steps nearer home": lambda it, steps: (
        it.newly_in_yard() and it.gain(it.move) == int(steps) > it.game.die
    ),
    r"It kicks (\d) pieces at once": lambda it, count: len(it.newly_in_yard()) == int(count),
    r"It kicks (\w+) back to the yard": lambda it, name: it.newly_in_yard() == [name],
    "It brings a piece home": lambda it: it.move.end == HOME,
    "It opens your block, to end a stand-off": Choice.leaves_a_block_just_ahead_of_another,
    "The side kick would take you the long way round": lambda it: any(
        way.across is not None and it.gain(way) < 0 for way in it.game.ways_to_land(it.move)
    ),
    "It makes a block, which nobody can pass": lambda it: it.own.count(it.move.end) == 2,
    "It puts your piece in less danger": Choice.safer,
    "It gets your piece out of danger": lambda it: it.safer() and it.out_of_reach(),
    "It brings a new piece out": lambda it: it.move.origin == YARD,
    "It gets your piece into your home lane": lambda it: (
        it.move.origin not in LANE[it.me] and it.move.end in LANE[it.me]
    ),
    "It gets your piece back on the ring": lambda it: it.move.end < RING <= it.move.origin < HOME,
    "As the pieces stand, nobody can kick it there": Choice.out_of_reach,
    "It is your only move": lambda it: it.game.moves == (it.move,),
    "The computer rates it your best chance to win": lambda it: it.move is not None,
}


def test_whatever_the_master_chose_its_reason_would_be_true_and_short():
    met = set()
    stand_off = set_up("r:3,9,45,45 y:43,44,44,home r")._replace(sixes=1).roll(6)
    for game in (stand_off, *met_at_random(seed=1, games=60, every=5)):
        for move in (*game.moves, None):
            reason = reason_for(game, move)
            (found,) = filter(None, (re.fullmatch(f"{claim}\\.", reason) for claim in CLAIMS))
            claim = found.re.pattern.removesuffix("\\.")
            assert CLAIMS[claim](Choice(game, move), *found.groups()), (game, move, reason)
            assert len(reason) <= 60
            met.add(claim)
    assert met == set(CLAIMS)


def test_a_hint_is_the_masters_move_with_its_reason():
    for game in met_at_random(seed=2, games=5, every=8):
        move = choose_move(game, "master", Random(0))
        assert hint(game) == (move, reason_for(game, move))


def test_a_hint_counts_the_steps_that_a_side_kick_saves():
    move, reason = hint(set_up("r:20,yard,yard,yard y:48,yard,yard,yard r").roll(6))
    assert str(move) == "yard>0/48x"
    assert reason == "The kick is a short cut: it takes you 49 steps nearer home."


def test_there_is_no_hint_before_the_roll():
    with pytest.raises(ValueError, match="does not await a move"):
        hint(set_up("r:20,yard,yard,yard y:48,yard,yard,yard r"))
