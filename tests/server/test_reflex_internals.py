"""What state/pushed.py and state/reflex_host.py take for granted of Reflex."""

import json
from importlib.metadata import version

from ghana_ludo.state.guard import Guard  # noqa: F401  It brings in every state class.
from ghana_ludo.state.reflex_host import HYDRATE, ON_LOAD, handlers_in
from tests.harness import socket_player
from tests.harness.socket_player import LOBBY, PLAYER, ROOT, TABLE, play_step


def test_reflex_is_the_release_whose_internals_these_are():
    assert version("reflex") == "0.10.1"
    assert (f"{ROOT}.hydrate_and_load", socket_player.ON_LOAD) == (HYDRATE, ON_LOAD)


def test_these_handlers_and_no_others_can_be_called():
    assert handlers_in("ghana_ludo.state") == {
        f"{PLAYER}.arrive": {},
        f"{PLAYER}.rename": {"name": str, "avatar": str},
        f"{PLAYER}.make_carry_link": {},
        f"{PLAYER}.claim": {"text": str},
        f"{PLAYER}.forget_me": {},
        f"{TABLE}.act": {"command": dict},
        f"{TABLE}.refresh": {},
        f"{LOBBY}.heartbeat": {},
        f"{LOBBY}.cancel": {},
        f"{LOBBY}.join": {"text": str},
    }


async def test_a_step_is_one_message_with_the_view_alone(tabs):
    ama, kofi = await tabs.game(position="r:3,20,yard,yard y:30,yard,yard,yard r")
    kofi.frames.clear()
    await play_step([ama, kofi])
    (frame,) = [frame for frame in kofi.frames if frame != "2"]
    _, update = json.loads(frame.partition(",")[2])
    assert update == {"delta": {TABLE: {"view_rx_state_": list(kofi.view)}}}


async def test_reflex_echoes_no_header_and_blanks_no_reconnecting_screen(tabs):
    ama, _ = await tabs.game()
    ama.frames.clear()
    await ama.reconnect()
    sent = "".join(ama.frames)
    assert ama.key not in sent
    assert '"view_rx_state_":[]' not in sent
