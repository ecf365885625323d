"""The query by which a shared picture asks for a table."""

from urllib.parse import parse_qsl

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ghana_ludo.engine import Rules
from ghana_ludo.engine.rules import SWITCHES
from ghana_ludo.protocol.rules_codec import table_in_query, table_query

ANY_RULES = st.builds(
    Rules,
    pieces_to_win=st.integers(1, 4),
    turn_limit=st.none() | st.integers(1, 999),
    **dict.fromkeys(SWITCHES, st.booleans()),
)


def asked_for(query):
    return table_in_query(dict(parse_qsl(query)))


@given(ANY_RULES, st.sampled_from([2, 4]))
def test_any_rules_survive_the_query(rules, size):
    assert asked_for(table_query(rules, size)) == (rules, size)


@pytest.mark.parametrize(
    ("query", "why"),
    [
        ("size=4", "begin with pieces_to_win"),
        ("rules=pieces_to_win=0&size=4", "must be 1 to 4"),
        ("rules=pieces_to_win=4,turn_limit&size=4", "must be 1 to 999"),
        ("rules=pieces_to_win=4,kicks=1&size=4", "True or False"),
        ("rules=pieces_to_win=4,flying_kick&size=4", "doesn’t have"),
        ("rules=pieces_to_win=4", "2 or 4"),
        ("rules=pieces_to_win=4,partners&size=3", "2 or 4"),
    ],
)
def test_a_query_that_names_no_possible_table_is_refused_with_its_fault(query, why):
    with pytest.raises(ValueError, match=why):
        asked_for(query)
