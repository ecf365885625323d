"""Page scripts, compiled, give in a browser what they give under CPython."""

import json

import pytest

from ghana_ludo.page_compiler.program import script
from ghana_ludo.page_scripts.dom import JSON, document, window
from tests.harness.browser.in_page import value_of
from tests.harness.browser.phone import until
from tests.page_scripts.cases import WORKED, seeded


def answers(calls):
    return [function(*arguments) for function, arguments in calls]


def test_every_case_has_the_same_answer_in_the_browser(browser):
    calls = [it[:2] for it in WORKED] + seeded()
    with browser.new_page() as page:
        there = json.loads(page.evaluate(script(lambda: JSON.stringify(answers(calls)))))
    # As text, in which True is not 1.
    here = json.loads(
        json.dumps(answers(calls)),
        parse_float=lambda it: int(float(it)) if it.endswith(".0") else float(it),
    )
    differing = [
        (function.__name__, arguments, one, other)
        for (function, arguments), one, other in zip(calls, here, there, strict=True)
        if json.dumps(one, sort_keys=True) != json.dumps(other, sort_keys=True)
    ]
    assert differing == []


@pytest.mark.parametrize(
    "draw",
    [
        lambda pen: pen.lineTo(float("x"), 1),
        lambda pen: pen.stroke(window.Path2D("M0 NaN")),
    ],
)
def test_the_harness_sees_a_nan_that_reaches_a_canvas(phone, draw):
    ama = phone(light=True).open("/rules")
    value_of(ama, lambda: draw(document.createElement("canvas").getContext("2d")))
    until(ama, lambda: ama.errors)
    assert "was given a NaN" in ama.errors.pop()
