"""Page scripts under CPython. tests/browser runs the same cases in a browser."""

from dataclasses import fields

import pytest

from ghana_ludo.engine import Rules
from ghana_ludo.page_scripts.lobby.saves import summary
from ghana_ludo.protocol.rules_codec import RuleValues
from ghana_ludo.protocol.saves import DAMAGED_SAVE, NEWER_SAVE
from ghana_ludo.table.views.status_line import plain
from tests.page_scripts.cases import AGAINST_YAW, SAVES, WORKED


@pytest.mark.parametrize(("function", "arguments", "answer"), WORKED)
def test_a_worked_case(function, arguments, answer):
    assert function(*arguments) == answer


def test_the_page_knows_each_house_rule_and_its_type():
    assert RuleValues.__annotations__ == {it.name: it.type for it in fields(Rules)}


HARD = "Hard: back, side and home kicks"


def test_a_save_of_each_format_is_listed():
    assert [(plain(it["title"]), it["note"]) for it in map(summary, "abc", SAVES)] == [
        ("Ama with the computer", f"0–0 home · {HARD}"),
        ("Ama with the computer", f"0–1–0–0 home · {HARD} · Short · partners"),
        ("Ɛsi, Kofi, Yaw", f"0–0–0 home · {HARD}"),
    ]


def test_a_save_names_the_one_computer_that_a_person_plays():
    listed = [summary("key", text) for text in (*SAVES, AGAINST_YAW)]
    assert [it["opponent"] for it in listed] == ["master", "regular", "", "yaw"]
    assert (listed[-1]["title"], listed[-1]["note"]) == ("You and Yaw", f"Finished · {HARD}")


@pytest.mark.parametrize(
    ("text", "why"), [("", DAMAGED_SAVE), ("1 0\n[", DAMAGED_SAVE), ("9 0\n{}", NEWER_SAVE)]
)
def test_a_save_that_cannot_be_read_says_why(text, why):
    listed = summary("key", text)
    assert (listed["opens"], listed["note"]) == (False, why)
