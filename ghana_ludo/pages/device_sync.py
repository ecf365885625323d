"""Keeps this browser and the server in step on every page: my name, and a Leave made offline."""

import reflex as rx

from ghana_ludo.components.client.store import read, update, use
from ghana_ludo.components.lobby.local_setup import change_player
from ghana_ludo.pages.connection import server_unready
from ghana_ludo.protocol.players import AVATAR_NAMES
from ghana_ludo.protocol.store.forms import SETUP
from ghana_ludo.protocol.store.local_game import LOCAL_PAGE_OPEN
from ghana_ludo.protocol.store.page import UNSENT
from ghana_ludo.protocol.store.table import ONLINE_TABLE, VIEW
from ghana_ludo.reflex_adapter.expressions import (
    Expression,
    dynamic,
    effect,
    server_call,
    steps,
    when,
)
from ghana_ludo.state.player import PlayerState


def device_sync() -> rx.Component:
    ready = ~server_unready
    return rx.fragment(
        effect(when(ready, _send_leave()), on=[ready]),
        effect(
            when(ready & PlayerState.avatar, _share_profile()),
            on=[ready, PlayerState.name, PlayerState.avatar, use(VIEW).bool()],
        ),
    )


def _send_leave() -> Expression:
    code = read(UNSENT).leave
    leave = server_call(PlayerState.leave_table, "code")(code)
    return when(code, steps(leave, update(UNSENT, leave="")))


def _share_profile() -> Expression:
    """The first player of a game on this device is the guest. The later change wins."""
    here = read(SETUP).players[0]
    local, online = (f"{it.avatar} {it.name}" for it in (here, PlayerState))
    agreed = read(UNSENT).profile
    typed_here = when(agreed, agreed != local, here.name != dynamic(AVATAR_NAMES)[here.avatar])
    # Once a game has begun with a name, the referee has accepted it.
    push = when(
        read(VIEW) & ~read(ONLINE_TABLE) & read(LOCAL_PAGE_OPEN) & (here.who == "person"),
        server_call(PlayerState.rename, "name", "avatar")(here.name, here.avatar),
    )
    pull = steps(
        change_player(0, {"name": PlayerState.name, "avatar": PlayerState.avatar}),
        update(UNSENT, profile=online),
    )
    return when(
        typed_here & ((agreed == online) | ~agreed) & (dynamic(local) != online), push, pull
    )
