"""/cup/CODE: a knockout or a league, from its entries to its champion. ?projector is for a wall."""

import reflex as rx

from ghana_ludo.components.groups.group_page import group_page
from ghana_ludo.components.ui.names import typed_name
from ghana_ludo.components.ui.page_frame import page
from ghana_ludo.page_scripts.groups import cup as script
from ghana_ludo.page_scripts.ui.wake_lock import stay_awake
from ghana_ludo.pages.groups import cup_parts as parts
from ghana_ludo.pages.groups.cup_entries import entries
from ghana_ludo.pages.groups.cup_parts import is_league, mine, overview
from ghana_ludo.pages.groups.knockout import knockout
from ghana_ludo.pages.groups.league import league
from ghana_ludo.pages.groups.projector import projector
from ghana_ludo.reflex_adapter.scripts import effect, live, location, one_of, server
from ghana_ludo.state.cup import CupState


def cup() -> rx.Component:
    projected = location.search.contains("projector")
    content = rx.cond(projected, projector(), rx.cond(parts.is_open, entries(), _drawn()))
    return rx.fragment(
        group_page("cup", overview.code, CupState.cup_problem, content),
        effect(script.show, CupState.cup_changes, CupState.my_cup, server(CupState.send_whole)),
        # A phone that sleeps misses its call, and a projector should not go dark.
        rx.cond(projected | (live(script.is_in) & ~is_league), effect(stay_awake)),
    )


def _drawn() -> rx.Component:
    return rx.el.div(
        page(
            typed_name(overview.name),
            rx.cond(is_league, league(), knockout()),
            parts.below_the_matches(),
            back=parts.back,
        ),
        effect(script.open_my_match, mine.code, one_of(mine.stage, "playing")),
        class_name=f"drawn {overview.kind}",
    )
