"""reflex_adapter/expressions.py leans on Reflex's Var internals. Node runs what they compile to."""

import json

import pytest

from ghana_ludo.components.client.store import first_script
from ghana_ludo.reflex_adapter.expressions import (
    JSON,
    Promise,
    attempt,
    dynamic,
    function,
    let,
    merged,
    named,
    new,
    steps,
    when,
)
from ghana_ludo.sitebuild.subprocesses import run

TEXT = '`${Ɛfua}` "</script>\\\n'


def value_of(expression, folder):
    show = function(lambda value: named("console").log(JSON.stringify(value)))
    return json.loads(run(["node", "--eval", str(Promise.resolve(expression).then(show))], folder))


@pytest.mark.parametrize(
    ("expression", "value"),
    [
        (dynamic(TEXT).concat("!"), f"{TEXT}!"),
        (when(dynamic({"a": 1}).missing.deeper, "some", "none"), "none"),
        (let([], lambda it: steps(it.push(1), it.push(2), it)), [1, 2]),
        (let([], lambda it: steps(when([], it.push("then"), it.push("else")), it)), ["then"]),
        (merged({"a": 1, "b": 1}, None, b=2), {"a": 1, "b": 2}),
        (new(named("Set"), [1, 1, 2]).size, 2),
        (attempt(JSON.parse("{"), "caught"), "caught"),
    ],
    ids=["text", "missing", "in-order", "one-branch", "merged", "new", "attempt"],
)
def test_an_expression_means_what_it_says(expression, value, tmp_path):
    assert value_of(expression, tmp_path) == value


def test_the_heads_script_needs_none_of_reflexs_helpers():
    assert not any(helper in first_script() for helper in ("isTrue", "isNotNull", "pyOr", "pyAnd"))
