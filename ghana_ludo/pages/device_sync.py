"""Keeps this browser and the server in step on every page: my name, its deletion, and a Leave."""

import reflex as rx

from ghana_ludo.components.client.local_storage import stored_keys
from ghana_ludo.components.client.store import read, update, use, write
from ghana_ludo.components.lobby.local_setup import change_player
from ghana_ludo.pages.connection import server_unready
from ghana_ludo.protocol.players import AVATAR_NAMES
from ghana_ludo.protocol.store.forms import SETUP
from ghana_ludo.protocol.store.local_game import LOCAL_PAGE_OPEN, SAVE_PREFIX, SAVES
from ghana_ludo.protocol.store.page import CLEARED, UNSENT
from ghana_ludo.protocol.store.table import ONLINE_TABLE, VIEW
from ghana_ludo.reflex_adapter.expressions import (
    Expression,
    dynamic,
    effect,
    server_call,
    steps,
    when,
    window,
)
from ghana_ludo.state.player import PlayerState


def device_sync() -> rx.Component:
    ready, deleted = ~server_unready, dynamic(PlayerState.deleted)
    return rx.fragment(
        effect(when(ready, _send_leave()), on=[ready]),
        effect(when(deleted & (read(CLEARED) != deleted), _clear_device(deleted)), on=[deleted]),
        effect(
            when(ready & PlayerState.avatar, _share_profile()),
            on=[ready, PlayerState.name, PlayerState.avatar, use(VIEW).bool()],
        ),
    )


def _clear_device(deletion: Expression) -> Expression:
    """The saves hold the deleted guest's names, past and present."""
    saves = stored_keys().filter(lambda key: key.startsWith(SAVE_PREFIX))
    return steps(
        saves.forEach(lambda key: window.localStorage.removeItem(key)),
        write(SAVES, []),
        write(CLEARED, deletion),
        # So that the form takes the server's name, and doesn't send its own.
        update(UNSENT, profile=f"{read(SETUP).players[0].avatar} {read(SETUP).players[0].name}"),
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
