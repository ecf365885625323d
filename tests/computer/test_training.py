"""Training is repeatable, and learns the very network that plays."""

import subprocess
import sys
from collections import Counter
from pathlib import Path

import numpy as np
import pytest

from ghana_ludo.computer.network import Network
from ghana_ludo.computer.settings import styles
from ghana_ludo.computer.weights import HIDDEN, ROWS, read_groups
from ghana_ludo.engine import Rules
from ghana_ludo.engine.board import INDEX
from tests.computer.games import met_at_random, set_up
from training import model
from training.__main__ import SHIPPED
from training.inputs import describe


def train(*arguments):
    command = [
        sys.executable,
        "-m",
        "training",
        "--games",
        "8",
        "--cooldown",
        "1",
        "--from-scratch",
        *arguments,
    ]
    return subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True)


def any_weights(seed):
    return np.random.default_rng(seed).normal(0, 0.03, (ROWS, HIDDEN)).astype(np.float32)


@pytest.mark.slow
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
    evaluator = Network(whole.read_bytes()).evaluator(lead.rules, lead.playing)
    assert evaluator.chances(lead)[INDEX["r"]] > 0.7


def test_a_missing_folder_is_refused_before_any_work(tmp_path):
    run = train("--out", tmp_path / "none" / "weights.bin")
    assert (run.returncode, run.stdout) == (2, "")
    assert "there is no folder" in run.stderr


def test_training_and_play_rate_every_position_alike():
    # Random weights, so that every input counts, and ones that the file holds exactly.
    weights = model.load(model.export(any_weights(1)))
    network, met = Network(model.export(weights)), Counter()
    for rolled in met_at_random(seed=1, games=24, every=6):
        game = rolled.play(rolled.moves[-1])
        if game.winner or game.left:
            continue
        merged = model.for_styles(weights, styles(game.rules, len(game.playing)))
        (trained,) = model.chances(merged, describe([game], [1], [game]), game.rules.partners)
        chances = network.evaluator(game.rules, game.playing).chances(game)
        assert [chances[INDEX[it]] for it in game.playing] == pytest.approx(trained, abs=0.0005)
        met["any"] += 1
        met["few turns left"] += 0 < (game.turns_left(game.position.turn) or 0) < 10
        met["a finished partner"] += bool(game.finished)
    assert met["any"] > 200
    assert min(met.values()) > 5


@pytest.mark.parametrize(
    ("partners", "targets"), [(False, [0.6, 0.2, 0.1, 0.1]), (True, [0.7, 0.3, 0.7, 0.3])]
)
def test_the_gradient_is_the_slope_of_the_loss(partners, targets):
    rules = Rules(partners=partners).with_level("hard").with_length("short")
    game = set_up("r:3,20,20,g2 g:5,15,home,yard y:7,17,y3,yard b:1,2,yard,yard r", rules)
    positions, in_force = describe([game], [1], [game]), styles(rules, 4)
    weights, nudge = any_weights(2).astype(float), any_weights(3).astype(float) * 1e-5
    targets = np.array([targets])

    def loss(weights):
        chances = model.chances(model.for_styles(weights, in_force), positions, partners)
        return -(targets * np.log(chances)).sum() / targets.sum()

    gradient = np.zeros_like(weights)
    model.add_gradient(gradient, weights, in_force, positions, targets)
    rise = loss(weights + nudge) - loss(weights)
    assert (gradient * nudge).sum() == pytest.approx(rise, rel=1e-3)


def test_a_weights_file_is_loaded_as_it_was_written():
    shipped = SHIPPED.read_bytes()
    assert read_groups(model.export(model.load(shipped))) == read_groups(shipped)


def test_weights_that_have_diverged_are_not_exported():
    with pytest.raises(ValueError, match="diverged"):
        model.export(any_weights(4) * 1e6)
