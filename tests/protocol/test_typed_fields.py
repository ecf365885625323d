"""A misspelt field or key fails the pages' build, or mypy."""

import pytest
from mypy import api

from ghana_ludo.components.client.store import read, update, use, write
from ghana_ludo.components.client.views import seating, view
from ghana_ludo.protocol.store.page import NOTICE, SETTINGS
from ghana_ludo.protocol.store.replay import REVIEW
from ghana_ludo.reflex_adapter.expressions import dynamic, each, let, when
from ghana_ludo.reflex_adapter.field_types import UndeclaredField
from ghana_ludo.state.lobby import LobbyState


@pytest.mark.parametrize(
    "misspelt",
    [
        lambda: seating.can_strat,
        lambda: view.choices[0].lable,
        lambda: view.status == "playng",
        lambda: seating.seats.filter(lambda seat: seat.mien),
        lambda: seating.seats.find(lambda seat: seat.mine).naem,
        lambda: each(use(REVIEW).players, lambda player: player.luck.titel).render(),
        lambda: let(when(view.mine, seating.late), lambda late: late.nmae),
        lambda: read(SETTINGS).sond,
        lambda: update(SETTINGS, camera="titled"),
        lambda: write(NOTICE, {"txet": "Hello"}),
        lambda: dynamic(LobbyState.ticket).levle,
    ],
)
def test_a_misspelt_field_stops_a_page_from_being_built(misspelt):
    with pytest.raises(UndeclaredField):
        misspelt()


@pytest.mark.slow
def test_a_misspelt_key_field_or_command_fails_mypy(tmp_path):
    mistakes = [
        "page.read(table.VEIW)",
        'page.read(SETTINGS)["sond"]',
        'page.write(table.PREVIEW, table.MoveHint(version=1, move="", reason=""))',
        'commands.FreeSeat(color="r")',
    ]
    imports = [
        "from ghana_ludo.browser import page",
        "from ghana_ludo.protocol import commands",
        "from ghana_ludo.protocol.store import table",
        "from ghana_ludo.protocol.store.page import SETTINGS",
    ]
    program = tmp_path / "misspelt.py"
    program.write_text("\n".join([*imports, *mistakes]))
    report, _, _ = api.run([str(program)])
    failed = {int(line.split(":")[1]) for line in report.splitlines() if ": error:" in line}
    assert failed == set(range(len(imports) + 1, len(imports) + len(mistakes) + 1))
