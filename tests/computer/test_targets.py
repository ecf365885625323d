"""What training asks the network to say about the positions that it played."""

import numpy as np
import pytest

from tests.computer.games import set_up
from training.inputs import describe
from training.replay import ReplayBuffer
from training.selfplay import Samples, returns

GAME = set_up("r:3,20,yard,yard y:7,15,23,yard r")


def chances(*reds):
    """By roll, then game, then player: one game of two players."""
    return np.array([[[red, 1 - red]] for red in reds])


def samples(*, far, reached, unfinished=True):
    """A round of one roll, whose near return is an even chance."""
    positions = describe([GAME], [1], [GAME])
    return Samples(
        positions, chances(0.5), chances(far), np.array([[unfinished]]), chances(reached)[0]
    )


def far_returns(*rounds):
    replay = ReplayBuffer(far_share=1)
    for each in rounds:
        replay.add(each, rounds_kept=8)
    return [each.far[0, 0, 0] for each in replay.rounds]


@pytest.mark.parametrize(("carried", "first"), [(0, 0.5), (0.5, 0.525), (1, 0.6)])
def test_a_return_carries_back_what_was_misjudged_and_leaves_out_the_luck(carried, first):
    # The first roll was lucky. The position that the second reached was rated 0.1 too low.
    expected, reached = chances(0.5, 0.8, 0.6), chances(0.8, 0.5, 0.1)
    totals = returns(expected, reached, np.full((3, 1), carried))
    assert totals[0, 0] == pytest.approx([first, 1 - first])
    assert totals[-1] == pytest.approx(expected[-1])


def test_far_returns_take_in_what_later_rounds_show():
    rounds = (
        samples(far=0.5, reached=0.7),
        samples(far=0.6, reached=0.2),
        samples(far=0.25, reached=0),
    )
    assert far_returns(*rounds) == pytest.approx([0.45, 0.65, 0.25])


def test_far_returns_take_nothing_from_the_next_game_at_the_same_table():
    rounds = (
        samples(far=0.5, reached=0.7),
        samples(far=0.8, reached=0.5, unfinished=False),
        samples(far=0.1, reached=0),
    )
    assert far_returns(*rounds) == pytest.approx([0.6, 0.8, 0.1])


def test_a_target_has_its_share_of_the_far_return_and_old_rounds_are_forgotten():
    replay = ReplayBuffer(far_share=0.25)
    replay.add(samples(far=0.1, reached=0.9), rounds_kept=1)
    replay.add(samples(far=0.9, reached=0.5), rounds_kept=1)
    positions, targets = replay.draw(np.random.default_rng(1), 5)
    assert len(positions.spots) == 5
    assert targets == pytest.approx(np.tile([0.6, 0.4], (5, 1)))
