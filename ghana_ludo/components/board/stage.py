"""The board, the same in light mode and at the full table, where browser Python animates it.

It has three layers under one camera: the flat board, the die, and what stands upright. The die has
a 3D space of its own, because browsers cut up whatever shares one with a cube, at some cost.
"""

import reflex as rx

from ghana_ludo.components.board import pieces
from ghana_ludo.components.board.seats import seats
from ghana_ludo.components.table.views import view
from ghana_ludo.components.ui.controls import button, icon_button
from ghana_ludo.components.ui.names import sentence
from ghana_ludo.page_scripts.board import (
    highlight,
    light_motion,
    moments,
    painting,
    spoken,
    state,
    taps,
)
from ghana_ludo.page_scripts.store import reset_on_leaving, write
from ghana_ludo.protocol.store.board import CAMERA_MOVED, RECENTRE, STAGE
from ghana_ludo.reflex_adapter.lazy import shared
from ghana_ludo.reflex_adapter.scripts import action, effect, either, live


@shared
def board() -> rx.Component:
    """With the players round it. Every page that has one shares its code."""
    return rx.fragment(seats(), _stage(), _spoken(), rx.el.div(id="confetti", aria_hidden=True))


def _spoken() -> rx.Component:
    """For a screen reader. The button shows when it has the focus."""
    reads = action(spoken.read_position)
    said = rx.foreach(live(spoken.SPOKEN), lambda it: rx.el.p(sentence(it.text), key=it.number))
    return rx.fragment(
        button("Read the board", id="read-board", on_click=reads, aria_keyshortcuts="B"),
        rx.el.div(said, class_name="unseen", role="log", aria_label="What has happened"),
        effect(spoken.follow_news),
    )


def _stage() -> rx.Component:
    recentre = action(write, RECENTRE, {})
    return rx.el.div(
        rx.el.div(
            _flat_layer(),
            _layer("die-layer", rx.el.div(pieces.die(), pieces.throw_tip(), aria_hidden=True)),
            _standing_layer(),
            rx.el.div(rx.el.span(), rx.el.span(), id="aim"),
            rx.el.p("Careful! It may fly off", id="danger", aria_hidden=True),
            rx.el.div(id="screen-effects", aria_hidden=True),
            rx.el.div(id="touch-pane"),
            id="pieces",
            class_name=either(live(state.is_tilted), "tilted", ""),
            data_tappable=live(taps.TAPPABLE),
        ),
        rx.cond(
            live(CAMERA_MOVED),
            icon_button("centre", "Recentre the board", on_click=recentre, data_testid="recentre"),
        ),
        effect(state.place_stage, live(state.quarters)),
        effect(reset_on_leaving, STAGE),
        effect(painting.keep_painted),
        effect(painting.paint_all, on=[live(painting.pictures_wanted)]),
        effect(painting.paint_guides, on=[live(painting.guides_wanted)]),
        effect(taps.follow_pointer),
        effect(taps.wait_until_seen, live(taps.offer)),
        effect(highlight.follow_preview),
        effect(highlight.pass_presses_on),
        effect(moments.follow_cues),
        effect(light_motion.cue_events),
        effect(light_motion.tumble_die, on=[view.throws]),
        effect(light_motion.glide_pieces, on=[view.position]),
        id="stage",
        class_name="stage",
        data_quarters=live(state.quarters),
        role="group",
        aria_label="The board",
    )


def _flat_layer() -> rx.Component:
    drawn = rx.el.div(
        rx.el.div(id="paint"),
        rx.el.canvas(id="guides"),
        pieces.routes(),
        pieces.walls(),
        pieces.raider_arrows(),
        pieces.spots(),
        pieces.die_shadow(),
        rx.el.div(id="ground-effects"),
        aria_hidden=True,
    )
    return _layer("board", drawn)


def _standing_layer() -> rx.Component:
    drawn = rx.el.div(
        *(rx.el.span(class_name=f"edge edge-{side}") for side in range(4)),
        pieces.pieces(),
        aria_hidden=True,
    )
    return _layer("standing", drawn)


def _layer(name: str, *children: rx.Component) -> rx.Component:
    return rx.el.div(rx.el.div(*children, class_name="squares"), id=name, class_name="board")
