"""A mistake in a page script or a component stops mypy or the build."""

import importlib.util
import sys

import pytest
import reflex as rx
from mypy import api

from ghana_ludo.components.table.views import seating, view
from ghana_ludo.page_compiler.program import script
from ghana_ludo.page_compiler.refusals import ScriptError
from ghana_ludo.page_scripts.store import write
from ghana_ludo.page_scripts.table import dispatcher, seats, turn
from ghana_ludo.protocol.store.local_game import LOCAL_REQUEST
from ghana_ludo.protocol.store.page import SETTINGS
from ghana_ludo.reflex_adapter.scripts import action, effect, fields_of, live, one_of, server
from ghana_ludo.state.lobby import LobbyState


@pytest.mark.parametrize(
    "line",
    [
        *(
            "f'{a:02d}'",
            "f'{a!r}'",
            "f'{a / 2}'",
            "str(b)",
            "'%d' % a",
            "a & 1",
            "a | b",
            "2**60 + 9007199254740993",
        ),
        *("{a}", "{1: a}", "b'a'", "(c := a)", "a[::2]", "(a, 1) < (b, 2)", "round(a, 2)"),
        *("a.split()", "a.title()", "a.sort()", "a.format(b)", "a.startswith(('x', 'y'))"),
        *("(it for it in a)", "[lambda: it for it in a]", "run(a, b=1)", "max(*a)"),
        *("isinstance(a, int)", "print(a)", "random.random()", "re.compile(a)", "nowhere"),
        *("Rules().level", "a[-1] = 1", "a[1:] = b", "del a[0]", "a, *b = b", "a *= 2", "yield a"),
        "with a: pass",
        "match a:\n        case 1: pass",
    ],
)
def test_python_that_would_mean_something_else_is_refused_with_its_file_and_line(line, tmp_path):
    file = tmp_path / "mistaken.py"
    head = "import random, re\nfrom ghana_ludo.engine import Rules\ndef run(a, b: float):\n"
    file.write_text(f"{head}    {line}\n")
    spec = importlib.util.spec_from_file_location("tests.mistaken", file)
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    with pytest.raises(ScriptError, match=rf"^{file}:4: a page script can't use "):
        script(module.run)


def test_each_lambda_of_a_line_is_compiled_as_itself():
    first, outer = lambda: 111, lambda: lambda: 222
    assert "111" in script(first)
    assert "111" not in script(outer)
    assert script(outer).count("function") == script(outer()).count("function") + 1


def test_only_exception_may_be_caught():
    def look_up(table):
        try:
            return table["missing"]
        except KeyError:
            return None

    with pytest.raises(ScriptError, match="catching anything but Exception"):
        script(look_up)


@pytest.mark.parametrize(
    ("mistake", "named"),
    [
        (lambda: seating.can_strat, "can_strat"),
        (lambda: seating.rules.back_kik, "back_kik"),
        (lambda: seating.seats.lenght, "lenght"),
        (lambda: view.postion, "postion"),
        (lambda: rx.foreach(seating.seats, lambda seat: rx.el.p(seat.naem)), "naem"),
        (lambda: rx.foreach(view.choices, lambda it: rx.el.p(fields_of(it).lable)), "lable"),
        (lambda: live(SETTINGS).sond, "sond"),
        (lambda: live(LobbyState.ticket).levle, "levle"),
        (lambda: one_of(view.status, "playng"), "playng"),
        (lambda: action(write, LOCAL_REQUEST, {"do": "restrat"}), "restrat"),
        (lambda: action(dispatcher.play, view.version), "argument 1 of play"),
        (lambda: action(dispatcher.pass_turn, 1), "at most 0"),
        (lambda: live(seats.badge, seating), "argument 1 of badge"),
        (lambda: live(turn.is_hinted), "needs more"),
        (lambda: effect(turn.call_to_turn, seating.code), "argument 1 of call_to_turn"),
        (lambda: action(server(LobbyState.join), 7), "argument 1"),
    ],
)
def test_a_misspelt_field_or_a_wrong_argument_in_a_component_stops_the_build(mistake, named):
    with pytest.raises((AttributeError, TypeError), match=named):
        mistake()


@pytest.mark.slow
def test_a_misspelling_in_a_page_script_or_in_browser_python_fails_mypy(tmp_path):
    mistakes = [
        "window.localStorag",
        'document.getElementByID("die")',
        'localStorage.getitem("ludo.settings")',
        'store.read(SETTINGS)["sond"]',
        'store.write(SETTINGS, store.read(SETTINGS) | {"camera": "titled"})',
        'views.seating()["rules"]["back_kik"]',
        "views.view().postion",
        'views.view().status == "playng"',
        "page.read(table.VEIW)",
        'page.write(table.PREVIEW, table.MoveHint(version=1, move="", reason=""))',
        'commands.FreeSeat(color="r")',
    ]
    imports = [
        "from ghana_ludo.browser import page",
        "from ghana_ludo.page_scripts import store",
        "from ghana_ludo.page_scripts.dom import document, localStorage, window",
        "from ghana_ludo.page_scripts.table import views",
        "from ghana_ludo.protocol import commands",
        "from ghana_ludo.protocol.store import table",
        "from ghana_ludo.protocol.store.page import SETTINGS",
    ]
    program = tmp_path / "misspelt.py"
    program.write_text("\n".join([*imports, *mistakes]))
    report, _, _ = api.run([str(program)])
    failed = {int(line.split(":")[1]) for line in report.splitlines() if ": error:" in line}
    assert failed == set(range(len(imports) + 1, len(imports) + len(mistakes) + 1))
