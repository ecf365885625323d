"""Where a player goes from a game that is over, or that goes on without them."""

from typing import Any

import reflex as rx

from ghana_ludo.components.client.views import seating
from ghana_ludo.components.lobby.addresses import queue_query
from ghana_ludo.components.ui.controls import Look, link
from ghana_ludo.components.ui.icons import icon


def back_to_cup(look: Look) -> rx.Component:
    return link("Back to the cup", href=f"/cup/{seating.cup}", look=look, data_testid="back-to-cup")


def new_opponent(**props: Any) -> rx.Component:
    queue = f"/quick{queue_query(seating.level, seating.size, seating.length)}"
    return rx.cond(
        (seating.kind == "quick") & seating.me,
        link(icon("bolt"), "New opponent", href=queue, data_testid="again", **props),
    )
