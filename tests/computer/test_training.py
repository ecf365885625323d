"""Training is repeatable, and learns the very network that plays."""

import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from ghana_ludo.computer.features import styles
from ghana_ludo.computer.network import Network
from ghana_ludo.computer.weights import HIDDEN, ROWS
from ghana_ludo.engine.board import INDEX
from tests.computer.games import met_at_random, set_up
from training import model
from training.inputs import describe


def train(*arguments):
    command = [sys.executable, "-m", "training", "--games", "8", "--cooldown", "1", *arguments]
    return subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True)


def any_weights(seed):
    return np.random.default_rng(seed).normal(0, 0.03, (ROWS, HIDDEN)).astype(np.float32)


def test_a_seed_gives_the_same_weights_however_the_run_is_split(tmp_path):
    whole, resumed, checkpoint = tmp_path / "whole", tmp_path / "resumed", tmp_path / "checkpoint"
    run = train("--rounds", "3", "--workers", "2", "--out", whole)
    assert "round 3/3" in run.stdout, run.stderr
    in_parts = ("--workers", "1", "--out", resumed, "--checkpoint", checkpoint)
    train("--rounds", "2", *in_parts)
    assert resumed.read_bytes() != whole.read_bytes()
    assert "made with --seed 1 --games 8" in train("--seed", "2", *in_parts).stderr
    assert "round 1/" not in train("--rounds", "3", *in_parts).stdout
    assert resumed.read_bytes() == whole.read_bytes()

    lead = set_up("r:40,home,home,home y:30,yard,yard,yard y", "easy")
    judge = Network(whole.read_bytes()).judge(lead.rules, lead.playing)
    assert judge.chances(lead)[INDEX["r"]] > 0.7


def test_a_missing_folder_is_refused_before_any_work(tmp_path):
    run = train("--out", tmp_path / "none" / "weights.bin")
    assert (run.returncode, run.stdout) == (2, "")
    assert "there is no folder" in run.stderr


def test_training_and_play_rate_every_position_alike():
    # Random weights, so that every input counts, and ones that the file holds exactly.
    weights = np.rint(any_weights(1) / model.STEP) * model.STEP
    network, compared = Network(model.export(weights)), 0
    for rolled in met_at_random(seed=1, games=10, every=4):
        game = rolled.play(rolled.moves[-1])
        if game.finished or game.left:
            continue
        merged = model.for_styles(weights, styles(game.rules, len(game.playing)))
        (trained,) = model.chances(merged, describe([game], [1], [game]))
        chances = network.judge(game.rules, game.playing).chances(game)
        assert [chances[INDEX[it]] for it in game.playing] == pytest.approx(trained, abs=0.0005)
        compared += 1
    assert compared > 200


def test_the_gradient_is_the_slope_of_the_loss():
    game = set_up("r:3,20,20,g2 g:5,15,home,yard y:7,17,y3,yard r")
    positions, in_force = describe([game], [1], [game]), styles(game.rules, 3)
    weights, nudge = any_weights(2).astype(float), any_weights(3).astype(float) * 1e-5
    targets = np.array([[0.7, 0.2, 0.1]])

    def loss(weights):
        chances = model.chances(model.for_styles(weights, in_force), positions)
        return -(targets * np.log(chances)).sum()

    gradient = np.zeros_like(weights)
    model.add_gradient(gradient, weights, in_force, positions, targets)
    rise = loss(weights + nudge) - loss(weights)
    assert (gradient * nudge).sum() == pytest.approx(rise, rel=1e-3)


def test_weights_that_have_diverged_are_not_exported():
    with pytest.raises(ValueError, match="diverged"):
        model.export(any_weights(4) * 1e6)
