"""House rules, levels and lengths."""

from dataclasses import replace

import pytest

from ghana_ludo.engine import LENGTHS, LEVELS, Rules

HOUSE = Rules(safe_starts=True, three_sixes=False, pieces_to_win=3, partners=True)


def test_levels_are_rule_sets():
    assert {
        "easy": Rules(),
        "medium": Rules(back_kick=True, side_kick=True),
        "hard": Rules(back_kick=True, side_kick=True, home_kick=True),
    } == LEVELS


@pytest.mark.parametrize("level", LEVELS)
def test_a_level_is_its_kicks_and_changes_nothing_else(level):
    rules = replace(HOUSE, kicks=False, home_kick=True).with_level(level)
    assert rules.level == level
    assert rules.with_level("easy") == HOUSE


@pytest.mark.parametrize("rules", [Rules(home_kick=True), Rules(kicks=False)])
def test_other_kicks_are_no_level(rules):
    assert rules.level is None


def test_a_length_leaves_the_level_and_the_other_house_rules():
    assert LENGTHS["short"] == Rules(
        head_start=True, enter_on_one=True, pieces_to_win=2, turn_limit=40
    )
    short = HOUSE.with_level("hard").with_length("short")
    assert (short.length, short.level) == ("short", "hard")
    assert short.with_length("full").with_level("easy") == replace(HOUSE, pieces_to_win=4)


@pytest.mark.parametrize(
    ("rules", "length"),
    [
        (Rules(), "full"),
        (Rules(turn_limit=300), "full"),
        (Rules(enter_on_one=True), "full"),
        (Rules(turn_limit=40), None),
        (Rules(pieces_to_win=2), None),
        (Rules(head_start=True), None),
    ],
)
def test_which_rules_are_a_full_game(rules, length):
    assert rules.length == length


@pytest.mark.parametrize(
    "rules",
    [
        {"pieces_to_win": 0},
        {"pieces_to_win": True},
        {"kicks": 1},
        {"turn_limit": 0},
        {"turn_limit": 1000},
        {"turn_limit": "40"},
        {"partners": None},
    ],
)
def test_impossible_house_rules_are_refused(rules):
    with pytest.raises(ValueError, match=next(iter(rules))):
        Rules(**rules)


@pytest.mark.parametrize("apply", [Rules.with_level, Rules.with_length])
def test_an_unknown_level_or_length_is_refused(apply):
    with pytest.raises(ValueError, match="not 'long'"):
        apply(Rules(), "long")
