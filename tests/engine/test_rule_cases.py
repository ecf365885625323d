"""Worked cases: a position, a roll, and every legal move with the position that it leaves."""

import json
from pathlib import Path

import pytest

from ghana_ludo.engine import Position, Rules, legal_moves

FILES = [Path(__file__).with_name(f"{name}-cases.jsonl") for name in ("rule", "partner")]
CASES = [json.loads(line) for file in FILES for line in file.read_text("utf-8").splitlines()]


def test_all_the_cases_are_here():
    assert len(CASES) == 48 + 8


@pytest.mark.parametrize("case", CASES, ids=[case["case"] for case in CASES])
def test_case(case):
    position = Position.parse(case["position"])
    moves = legal_moves(position, case["roll"], Rules(**case["rules"]))
    assert {str(move): str(position.after(move)) for move in moves} == case["moves"]
    assert len(moves) == len(case["moves"])
