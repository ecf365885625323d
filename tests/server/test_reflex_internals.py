"""reflex_adapter/ uses Reflex's internals. An upgrade must pass these."""

import json
import re
from importlib.metadata import version
from pathlib import Path

from ghana_ludo.reflex_adapter.socket_host import HYDRATE, ON_LOAD, handlers_marked
from ghana_ludo.state import navigation
from tests.harness.sockets import socket_player
from tests.harness.sockets.socket_player import (
    CLUB,
    CUP,
    LOBBY,
    NAVIGATION,
    PLAYER,
    PLAYER_LINK,
    ROOT,
    TABLE,
    play_step,
)


def test_reflex_is_the_release_whose_internals_these_are():
    assert version("reflex") == "0.10.1"
    assert (f"{ROOT}.hydrate_and_load", socket_player.ON_LOAD) == (HYDRATE, ON_LOAD)


def test_these_handlers_and_no_others_can_be_called():
    assert handlers_marked("is_request") == {
        f"{NAVIGATION}.report_cookie": {"kept": bool},
        f"{NAVIGATION}.give_receipt": {"number": int},
        f"{PLAYER}.rename": {"name": str, "avatar": str},
        f"{PLAYER}.leave_table": {"code": str},
        f"{PLAYER}.remove_rival": {"key": str},
        f"{PLAYER}.stop_avoiding": {"key": str},
        f"{PLAYER_LINK}.replace_link": {},
        f"{PLAYER_LINK}.read_link": {"link": str},
        f"{PLAYER_LINK}.open_link": {"link": str, "borrowing": bool},
        f"{PLAYER_LINK}.give_back": {},
        f"{PLAYER_LINK}.share_progress": {"told": dict},
        f"{PLAYER}.forget_me": {},
        f"{TABLE}.act": {"command": dict},
        f"{TABLE}.avoid": {"colour": str, "on": bool},
        f"{TABLE}.refresh": {},
        f"{TABLE}.report_looking": {"looking": bool},
        f"{TABLE}.report_seen": {"code": str, "number": int, "listed": bool},
        f"{LOBBY}.heartbeat": {},
        f"{LOBBY}.accept_offer": {},
        f"{LOBBY}.cancel": {},
        f"{LOBBY}.join": {"text": str},
        f"{CLUB}.join": {"name": str, "avatar": str},
        f"{CLUB}.leave": {},
        f"{CLUB}.set_table": {},
        f"{CLUB}.make_cup": {"league": bool},
        f"{CLUB}.join_record": {"old_key": str, "new_key": str},
        f"{CLUB}.undo_move": {"key": str},
        f"{CLUB}.rename": {"name": str},
        f"{CLUB}.change_rules": {"changes": dict},
        f"{CLUB}.remove_member": {"who": str},
        f"{CLUB}.let_back": {"who": str},
        f"{CLUB}.accept_founding": {},
        f"{CLUB}.hand_over": {"who": str},
        f"{CLUB}.replace_link": {},
        f"{CLUB}.send_whole": {},
        f"{CUP}.send_whole": {},
        f"{CUP}.enter": {"name": str, "avatar": str, "value": str},
        f"{CUP}.leave": {},
        f"{CUP}.arrive": {},
        f"{CUP}.rename": {"name": str},
        f"{CUP}.change_rules": {"changes": dict},
        f"{CUP}.set_table_size": {"size": int},
        f"{CUP}.set_date": {"date": int},
        f"{CUP}.add_names": {"text": str, "value": str},
        f"{CUP}.start": {},
        f"{CUP}.withdraw": {"player": str},
        f"{CUP}.decide": {"match": str, "winner": str},
        f"{CUP}.void": {"match": str},
        f"{CUP}.set_table": {"match": str, "slow": bool},
        f"{CUP}.project": {"table": str},
        f"{CUP}.extend_wait": {"table": str},
        f"{CUP}.delete": {},
    }


async def test_a_step_is_one_message_with_the_view_alone(tabs):
    ama, kofi = await tabs.game(position="r:3,20,yard,yard y:30,yard,yard,yard r")
    kofi.frames.clear()
    await play_step([ama, kofi])
    (frame,) = [frame for frame in kofi.frames if frame != "2"]
    _, update = json.loads(frame.partition(",")[2])
    assert update == {"delta": {TABLE: {"view_rx_state_": kofi.vars["view"]}}}


async def test_reflex_echoes_no_header_and_blanks_no_reconnecting_screen(tabs):
    ama, _ = await tabs.game()
    ama.frames.clear()
    await ama.reconnect()
    sent = "".join(ama.frames)
    assert ama.key not in sent
    assert '"view_rx_state_":[]' not in sent


def test_outside_the_adapter_only_reflexs_public_names_are_imported():
    """import-linter sees Reflex's other packages, but not the modules inside `reflex` itself."""
    package = Path(navigation.__file__).parents[1]
    files = [file for file in package.rglob("*.py") if file.parent.name != "reflex_adapter"]
    inner = re.compile(r"^\s*(from|import) reflex\.", re.MULTILINE)
    assert [file for file in files if inner.search(file.read_text("utf-8"))] == []


async def test_a_command_never_overtakes_the_requests_before_it(tabs):
    ama, _ = await tabs.game()
    for number in range(20):
        await ama.emit(f"{NAVIGATION}.give_receipt", number=number)
        await ama.act("nothing", n=number)
        await ama.until(lambda n=number: ama.vars["acknowledged"] == n)
        assert ama.vars["receipts"][-1] == number
