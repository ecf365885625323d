"""What the pages with lessons, puzzles or the ladder have, for a player who keeps a link."""

import reflex as rx

from ghana_ludo.page_scripts.lobby import keeping
from ghana_ludo.page_scripts.practice.lesson_progress import LESSON_PROGRESS
from ghana_ludo.page_scripts.practice.puzzle_days import PUZZLE_PROGRESS
from ghana_ludo.pages.parts.connection import server_ready
from ghana_ludo.protocol.store.local_game import TOTALS
from ghana_ludo.reflex_adapter.lazy import shared
from ghana_ludo.reflex_adapter.scripts import effect, live, server
from ghana_ludo.state.player_link import PlayerLinkState


@shared
def progress_kept() -> rx.Component:
    send = server(PlayerLinkState.share_progress)
    stored = [live(it) for it in (LESSON_PROGRESS, PUZZLE_PROGRESS, TOTALS)]
    return rx.fragment(
        effect(keeping.share, server_ready, PlayerLinkState.keeping, send, on=stored),
        effect(keeping.take, PlayerLinkState.progress),
    )
