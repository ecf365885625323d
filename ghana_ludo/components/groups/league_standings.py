"""A league's standings, and how they break a tie."""

import reflex as rx

from ghana_ludo.components.groups.group_page import standings_row, standings_table
from ghana_ludo.components.ui.controls import card, note
from ghana_ludo.page_scripts.groups import cup, league
from ghana_ludo.reflex_adapter.scripts import Value, live


def league_standings() -> rx.Component:
    def row(it: Value, place: Value) -> rx.Component:
        who, kicks = live(cup.player, it.player), live(league.kick_difference, it)
        return standings_row(place + 1, who, live(league.to_play, it), it.won, it.played, kicks)

    return card(
        "Standings",
        standings_table(rx.foreach(live(cup.BRACKET).standings, row)),
        note(
            "Level on wins? Then by wins against each other, then by kicks made less kicks taken, "
            "then by the draw."
        ),
        data_testid="standings",
    )
