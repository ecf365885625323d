import json
from contextlib import suppress
from dataclasses import asdict, fields

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ghana_ludo.engine import LEVELS
from ghana_ludo.protocol import commands
from ghana_ludo.protocol.commands import command_data, parse_command, parse_logged
from ghana_ludo.protocol.refusal import Refusal
from ghana_ludo.table.referee import act
from tests.harness.table_driver import NOON, TableDriver

ROLL = commands.Roll(3, 359, 100, "0123456789abcdef", True)
FROM_PLAYERS = [
    ROLL,
    commands.Sit("Ɛfua", "efua", "g"),
    commands.Sit(colour="b"),
    commands.Swap("r", "g"),
    commands.Arrange(3, asdict(LEVELS["hard"])),
    commands.Arrange(rules={"turn_limit": None}),
    commands.AddComputer("b", "master"),
    commands.FreeSeat("y"),
    commands.Play(3, "3>7x"),
    commands.Pass(3),
    commands.Autoplay(True),
    commands.Say("kose"),
    *(kind() for kind in commands.PlayerCommand.__args__ if not fields(kind)),
]
FROM_THE_REFEREE = [
    commands.RollCall("ry"),
    commands.Outage(1.5, 2.0),
    commands.Disconnected(True),
    commands.Handover("old", "new"),
    *(kind() for kind in commands.RefereeCommand.__args__ if not fields(kind)),
]
ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters()),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=5,
)
TABLES = [TableDriver.waiting(2).table, TableDriver.friends().table]


def wire(command):
    return json.loads(json.dumps(command_data(command)))


@pytest.mark.parametrize("command", FROM_PLAYERS, ids=repr)
def test_a_players_command_survives_the_wire(command):
    assert parse_command(wire(command)) == command


@pytest.mark.parametrize("command", FROM_THE_REFEREE, ids=repr)
def test_the_referees_commands_are_read_from_the_log_but_not_from_a_screen(command):
    assert parse_logged(wire(command)) == command
    with pytest.raises(Refusal):
        parse_command(wire(command))


@pytest.mark.parametrize(
    "change",
    [
        {"face": 6},
        {"version": True},
        {"version": 3.0},
        {"version": "3"},
        {"power": 101},
        {"direction": -1},
        {"value": ""},
        {"value": "0123456789ABCDEF"},
        {"auto": 1},
    ],
    ids=str,
)
def test_only_the_exact_fields_and_types_are_taken(change):
    with pytest.raises(Refusal, match="could not read"):
        parse_command(wire(ROLL) | change)


@st.composite
def nearly_commands(draw):
    data = wire(draw(st.sampled_from(FROM_PLAYERS)))
    part = data["rules"] if "rules" in data and draw(st.booleans()) else data
    part[draw(st.sampled_from(sorted(part)))] = draw(ANY_JSON)
    return data


@given(nearly_commands() | ANY_JSON, st.sampled_from(TABLES))
def test_malformed_input_is_refused_or_leaves_a_table_that_can_be_stored(data, table):
    with suppress(Refusal):
        command = parse_command(data)
        act(table, "ama", command, NOON)
        assert parse_logged(wire(command)) == command


def test_commands_of_different_kinds_are_unequal():
    assert commands.Pause() == commands.Pause() != commands.Leave()
    assert commands.Pass(1) != commands.Autoplay(True)


def test_the_names_that_logs_and_tables_store_are_those_of_the_first_release():
    assert {wire(command)["do"] for command in [*FROM_PLAYERS, *FROM_THE_REFEREE]} >= {
        *("sit", "arrange", "addcomputer", "freeseat", "start", "roll", "play", "pass", "pause"),
        *("resume", "goon", "autoplay", "say", "leave", "rematch", "arrive", "timeout", "rest"),
        *("expire", "rollcall", "outage", "handover"),
    }
