"""A cup's page after the draw: my next match, and then the bracket."""

import reflex as rx

from ghana_ludo.components.groups.cup_bracket import bracket_tree, versus
from ghana_ludo.components.ui.controls import card, link, note
from ghana_ludo.components.ui.names import isolated
from ghana_ludo.components.ui.sharing import whatsapp_button
from ghana_ludo.page_scripts import sound
from ghana_ludo.page_scripts.groups import cup as script
from ghana_ludo.page_scripts.ui import times
from ghana_ludo.pages.groups import cup_parts as parts
from ghana_ludo.pages.groups.cup_parts import mine, overview
from ghana_ludo.pages.groups.organiser import match_control, names_control
from ghana_ludo.pages.parts.connection import request, request_button, server_ready
from ghana_ludo.protocol.groups.cups import NOBODY
from ghana_ludo.reflex_adapter.scripts import effect, either, live, one_of, server
from ghana_ludo.state.cup import CupState


def knockout() -> rx.Component:
    late = card(
        "Come late?",
        note("A bye is still free. Take it, and play now."),
        parts.entry_form(),
        parts.enter_button("main"),
    )
    first = rx.cond(mine.can_enter & ~mine.organises, late, _my_match())
    return rx.fragment(
        rx.cond(parts.is_over, parts.champion(parts.share_champion()), first),
        bracket_tree(match_control),
        rx.cond(mine.organises, names_control()),
        effect(script.arrive, mine.code, server_ready & ~mine.arrived, server(CupState.arrive)),
        rx.cond(mine.opponents, effect(sound.chime, on=[mine.code, mine.opponents.join(" ")])),
    )


def _my_match() -> rx.Component:
    nudge = f"Our match in {isolated(overview.name)} is ready! Come and play: {parts.cup_link.url}"
    waiting = rx.fragment(
        rx.el.p(
            "Whoever hasn’t come in ",
            rx.el.b(live(times.minutes, live(times.SECONDS)), role="timer", data_testid="wait"),
            " is out.",
            effect(times.count, times.SECONDS, mine.seconds, -1, on=[mine]),
        ),
        whatsapp_button("Nudge on WhatsApp", nudge),
    )
    extend = request_button(
        f"Wait {script.WAIT_MINUTES} more minutes for everybody",
        act=request(CupState.extend_wait, ""),
        data_testid="extend",
    )
    standing = either(mine.organises & (mine.number == NOBODY), "The cup is on.", mine.standing)
    go = link("Go to your match", href=f"/t/{mine.code}", look="main", data_testid="my-match")
    return rx.el.section(
        rx.cond(mine.opponents, versus(live(script.my_line_up))),
        rx.el.h2(standing, role="status", data_testid="standing"),
        rx.cond(one_of(mine.stage, "waiting"), waiting),
        rx.cond(one_of(mine.stage, "playing"), go),
        rx.cond(mine.organises & live(script.any_match_waits), extend),
        class_name="card",
    )
