"""What was stored in an earlier shape reads as the present one. tests/released has whole files."""

import json
from pathlib import Path

import pytest

from ghana_ludo.browser.local_game.saves import read_save, save_text
from ghana_ludo.protocol.commands import Pass, Play, Roll
from ghana_ludo.protocol.refusal import Refusal
from ghana_ludo.table.model import THIS_DEVICE
from ghana_ludo.table.referee import act
from ghana_ludo.table.serialization import command_from, event_from, table_data, table_from
from ghana_ludo.table.views.places import places
from ghana_ludo.table.views.status_line import plain, story

RELEASED = Path(__file__).parents[1] / "released"


def saved(format_):
    return (RELEASED / f"format-{format_}" / "save.txt").read_text("utf-8")


def flat(format_, **changes):
    return table_from(json.loads(saved(format_).partition("\n")[2])["table"] | changes)


@pytest.mark.parametrize("format_", [1, 2, 3])
def test_a_save_that_is_written_again_keeps_its_table_and_its_records_format(format_):
    save = read_save(saved(format_))
    assert read_save(save_text(save)) == save
    assert (save.record_format, save.table.plain_scoring) == (format_, format_ == 1)


@pytest.mark.parametrize(
    ("text", "command"),
    [
        ("Pass(version=7)", Pass(7)),
        ("Play(version=7, move='3<1x/21x')", Play(7, "3<1x/21x")),
        (
            "Roll(version=7, direction=9, strength=35, value='0123456789012345', auto=True)",
            Roll(7, 9, 35, "0123456789012345", True),
        ),
    ],
)
def test_a_command_that_is_resent_across_the_upgrade_is_known(text, command):
    table = flat(1, answered=f"True {text}")
    assert act(table, THIS_DEVICE, command, 0) is table
    with pytest.raises(Refusal, match="moved on"):
        act(flat(1, answered=f"False {text}"), THIS_DEVICE, command, 0)


def test_a_kicks_name_becomes_its_id_in_a_table_and_in_a_log():
    event = [9, "moved", "r", "9<7x", 0, 0, 0, "back kick", "y", "", ""]
    kicks = [[1, 0, 0, 0], [0, 0, 1, 0], ["r", "back kick", "y", 34, -2]]
    table = flat(3, events=[event], news=event, kicks=kicks)
    assert table.recent.events == (table.recent.game_event,) == (event_from(event),)
    assert table.kicks.best.kind == event_from(event).kick == "back-kick"
    assert table_from(json.loads(json.dumps(table_data(table)))) == table


def test_a_logged_rolls_strength_is_its_power():
    logged = {"do": "roll", "version": 1, "direction": 2, "strength": 3, "value": "", "auto": False}
    assert command_from(logged) == Roll(1, 2, 3, "", False)


def test_a_player_who_left_for_no_stored_reason_chose_to():
    game = ["r:yard,yard,yard,yard y:1,47,yard,yard y", None, 0, [], ["r"]]
    table = flat(1, game=game, news=[9, "left", "r", ""], status="finished")
    assert plain(story(table)) == "Ama left the game."
    assert places(table)[-1]["note"] == "Left the game"
