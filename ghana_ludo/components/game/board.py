"""The board, the same in light mode and at the full table, where browser Python animates it.

It has three layers under one camera: the flat board, the die, and what stands upright. The die has
a 3D space of its own, because browsers cut up whatever shares one with a cube, at some cost.
"""

from typing import Final

import reflex as rx

from ghana_ludo.components.client.store import use, write
from ghana_ludo.components.client.views import seating
from ghana_ludo.components.game.board_pieces import (
    die,
    die_shadow,
    pieces,
    raider_arrows,
    spots,
    throw_tip,
    walls,
)
from ghana_ludo.components.game.board_state import tilted
from ghana_ludo.components.game.board_taps import taps
from ghana_ludo.components.game.canvas_draw import painting
from ghana_ludo.components.game.light_motion import light_motion
from ghana_ludo.components.game.seats import bubbles, seats
from ghana_ludo.components.ui.controls import icon_button
from ghana_ludo.engine.board import INDEX
from ghana_ludo.protocol.store.board import CAMERA_MOVED, PRESS, RECENTRE, STAGE, TAPPABLE
from ghana_ludo.protocol.store.page import SETTINGS
from ghana_ludo.protocol.store.table import PREVIEW
from ghana_ludo.reflex_adapter.expressions import dynamic, effect, handler, on_leaving, when

# Clockwise quarter turns that bring each yard to the bottom left.
_QUARTERS: Final = {colour: 3 - index for colour, index in INDEX.items()}


def stage(animated: bool = True) -> rx.Component:
    """Browser Python takes over only a board that is `animated`."""
    # Several people round one phone each have their own side already.
    quarters = when(seating.one_viewer & use(SETTINGS).nearest, dynamic(_QUARTERS)[seating.me], 0)
    return rx.el.div(
        rx.el.div(
            _flat_layer(),
            _layer("die-layer", rx.el.div(die(), throw_tip(), aria_hidden=True)),
            _standing_layer(),
            rx.el.div(rx.el.span(), rx.el.span(), id="aim"),
            rx.el.p("Careful! It may fly off", id="danger", aria_hidden=True),
            rx.el.div(id="screen-effects"),
            id="pieces",
            class_name=when(tilted, "tilted", "").to(str),
            data_preview=use(PREVIEW),
            data_tappable=use(TAPPABLE),
        ),
        rx.cond(
            use(CAMERA_MOVED),
            icon_button(
                "centre",
                "Recentre the board",
                on_click=handler(lambda: write(RECENTRE, {})),
                data_testid="recentre",
            ),
        ),
        effect(write(STAGE, {"quarters": quarters} if animated else None), on=[quarters]),
        painting(),
        taps(),
        light_motion(),
        on_leaving(write(STAGE, None), write(PRESS, None)),
        id="stage",
        class_name="stage",
        data_quarters=quarters,
        role="group",
        aria_label="The board",
    )


def _flat_layer() -> rx.Component:
    drawn = rx.el.div(
        rx.el.div(id="paint"),
        rx.el.canvas(id="guides"),
        walls(),
        raider_arrows(),
        spots(),
        die_shadow(),
        rx.el.div(id="ground-effects"),
        aria_hidden=True,
    )
    return _layer("board", drawn, seats())


def _standing_layer() -> rx.Component:
    drawn = rx.el.div(
        *(rx.el.span(class_name=f"edge edge-{side}") for side in range(4)),
        pieces(),
        rx.el.div(id="air-effects"),
        aria_hidden=True,
    )
    return _layer("standing", drawn, bubbles())


def _layer(name: str, *children: rx.Component) -> rx.Component:
    return rx.el.div(rx.el.div(*children, class_name="squares"), id=name, class_name="board")
