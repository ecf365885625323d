import json
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ghana_ludo.engine import LEVELS
from ghana_ludo.table import commands
from ghana_ludo.table.commands import command_data, parse_command, parse_logged
from ghana_ludo.table.referee import act
from ghana_ludo.table.refusal import Refusal
from tests.harness.sitting import NOON, Sitting

ROLL = commands.Roll(3, 359, 100, "0123456789abcdef", True)
FROM_PLAYERS = [
    ROLL,
    commands.Sit("Ɛfua", "efua", "g"),
    commands.Arrange(3, LEVELS["hard"]),
    commands.AddComputer("b", "master"),
    commands.FreeSeat("y"),
    commands.Play(3, "3>7x"),
    commands.Pass(3),
    commands.Autoplay(True),
    commands.Say("kose"),
    *(kind() for kind in commands.PlayerCommand.__args__ if not kind._fields),
]
FROM_THE_REFEREE = [
    commands.RollCall("ry"),
    commands.Outage(1.5, 2.0),
    commands.Handover("old", "new"),
    *(kind() for kind in commands.RefereeCommand.__args__ if not kind._fields),
]
ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters()),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=5,
)
TABLES = [Sitting.waiting(2).table, Sitting.friends().table]


def wire(command):
    return json.loads(json.dumps(command_data(command)))


@pytest.mark.parametrize("command", FROM_PLAYERS, ids=repr)
def test_a_players_command_survives_the_wire(command):
    assert repr(parse_command(wire(command))) == repr(command)


@pytest.mark.parametrize("command", FROM_THE_REFEREE, ids=repr)
def test_the_referees_commands_are_read_from_the_log_but_not_from_a_screen(command):
    assert repr(parse_logged(wire(command))) == repr(command)
    with pytest.raises(Refusal):
        parse_command(wire(command))


@pytest.mark.parametrize(
    "change",
    [
        {"face": 6},
        {"version": True},
        {"version": 3.0},
        {"version": "3"},
        {"strength": 101},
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
