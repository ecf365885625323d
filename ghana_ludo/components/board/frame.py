"""What is round a board: the screen that it fills, and that screen's styles."""

import reflex as rx

from ghana_ludo.components.ui.page_styles import page_styles
from ghana_ludo.reflex_adapter.lazy import shared
from ghana_ludo.reflex_adapter.scripts import Child, Text, elements


def game_frame(*children: Child, classes: Text, **props: object) -> rx.Component:
    """screen.css gives each child its place."""
    return elements.main(game_styles(), *children, class_name=f"game {classes}", **props)


@shared
def game_styles() -> rx.Component:
    return page_styles("game")
