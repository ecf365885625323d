"""A hint is the master's move, and its reason is true."""

import re
from collections import Counter
from itertools import chain
from random import Random

import pytest

from ghana_ludo.computer import choose_move, hint
from ghana_ludo.computer.danger import kick_chances
from ghana_ludo.computer.hints import reason_for
from ghana_ludo.computer.passing import reason_to_pass
from ghana_ludo.engine import Position, Rules, legal_moves
from ghana_ludo.engine.board import COLOUR_NAMES, FACES, HOME, INDEX, LANE, RING, YARD, next_square
from tests.computer.games import faces_that_kick, met_at_random, set_up


def walk(colour, square):
    """A square, and those that one roll can take a piece to from there."""
    squares = [square]
    while len(squares) <= len(FACES) and squares[-1] != HOME:
        squares.append(next_square(colour, squares[-1]))
    return squares


class HintCase:
    def __init__(self, game, move):
        self.game, self.move, self.me = game, move, game.mover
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

    def could_kick_on(self, game, colour, square):
        """By asking the engine, with a piece of that colour put there."""
        pieces = list(game.position.pieces)
        pieces[INDEX[colour]] = (square, YARD, YARD, YARD)
        position = Position(tuple(pieces), self.me)
        moves = chain(*(legal_moves(position, face, game.rules) for face in FACES))
        return any(square in move.kicked_squares for move in moves)

    def gives_up_an_ambush(self):
        """Whether an opponent can reach a square where the mover could kick, if it stayed."""
        return any(
            self.could_kick_on(self.game, colour, square)
            for colour in self.game.playing
            if colour not in self.game.side(self.me)
            for origin in self.game.position.squares(colour)
            if origin < HOME
            for square in walk(colour, origin)
            if square < RING
        )

    def safer(self):
        return self.danger(self.after, self.move.end) < self.danger(
            self.game.pass_turn(), self.move.origin
        )


#: Every reason that there is, and what must hold for it to be true.
CLAIMS = {
    "It wins the game": lambda it: not it.game.winner and it.me in it.after.winners,
    "It brings home the last piece you need": lambda it: (
        it.after.finished == (*it.game.finished, it.game.position.turn)
    ),
    r"The kick is a short cut: it takes you (\d+) steps nearer home": lambda it, steps: (
        it.newly_in_yard() and it.gain(it.move) == int(steps) > it.game.die
    ),
    r"It kicks (\d) pieces at once": lambda it, count: len(it.newly_in_yard()) == int(count),
    r"It kicks (\w+) back to the yard": lambda it, name: it.newly_in_yard() == [name],
    "It brings a piece home": lambda it: it.move.end == HOME,
    "It takes the lead, and the turns are running out": lambda it: (
        it.me in it.after.leaders
        and it.me not in it.game.leaders
        and it.game.turns_left(it.me) <= 5
    ),
    "The side kick would take you the long way round": lambda it: any(
        way.across is not None and it.gain(way) < 0 for way in it.game.ways_to_land(it.move)
    ),
    "It makes a block, which nobody can pass": lambda it: it.own.count(it.move.end) == 2,
    "It puts your piece in less danger": HintCase.safer,
    "It gets your piece out of danger": lambda it: it.safer() and it.out_of_reach(),
    "It brings a new piece out": lambda it: it.move.origin == YARD,
    "It gets your piece into its home lane": lambda it: (
        it.move.origin not in LANE[it.me] and it.move.end in LANE[it.me]
    ),
    "It gets your piece back on the ring": lambda it: it.move.end < RING <= it.move.origin < HOME,
    "As the pieces stand, nobody can kick it there": HintCase.out_of_reach,
    "It is your only move": lambda it: it.game.moves == (it.move,),
    "The computer rates it your best chance to win": lambda it: it.move is not None,
}


#: What a reason to pass may say of a move.
FAULTS = {
    "break up a block": lambda it: (
        it.move.origin < HOME and it.game.position.squares(it.me).count(it.move.origin) == 2
    ),
    "risk a kick": lambda it: it.danger(it.after) > it.danger(it.game.pass_turn()),
    "give up an ambush": HintCase.gives_up_an_ambush,
}


def test_whatever_the_master_chose_its_reason_would_be_true_and_short():
    met = set()
    for_places = Rules(play_for_places=True, pieces_to_win=1)
    second = set_up("r:r5,1,2,3 g:home,yard,yard,yard y:4,5,6,7 r", for_places).roll(1)
    raider = set_up("r:y1,home,home,home y:yard,yard,yard,yard r").roll(3)
    for game in (second, raider, *met_at_random(seed=1, games=60, every=5)):
        for move in game.moves:
            reason = reason_for(game, move)
            assert len(reason) <= 60
            if game.mover != game.position.turn:
                assert "your piece" not in reason
                reason = reason.replace("your partner’s", "your")
            (found,) = filter(None, (re.fullmatch(f"{claim}\\.", reason) for claim in CLAIMS))
            claim = found.re.pattern.removesuffix("\\.")
            assert CLAIMS[claim](HintCase(game, move), *found.groups()), (game, move, reason)
            met.add(claim)
    assert met == set(CLAIMS)


def test_a_reason_to_pass_names_a_true_fault_of_every_move():
    met = Counter()
    for game in met_at_random(seed=3, games=16, every=6):
        if reason := reason_to_pass(game):
            assert len(reason) <= 64
            named = re.split(", | or ", re.fullmatch(r"Moving would (.*)\.", reason)[1])
            true = [[it for it in named if FAULTS[it](HintCase(game, move))] for move in game.moves]
            assert all(true), (game, reason)
            assert set(chain(*true)) == set(named)
            met.update(named)
    assert set(met) == set(FAULTS)


def test_a_hint_to_pass_says_why():
    game = set_up("r:22,22,yard,yard y:20,home,home,home r", "easy").roll(3)
    assert hint(game) == (None, "Moving would break up a block.")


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
