"""Turning the pages of a long list."""

from collections.abc import Callable
from typing import cast

from ghana_ludo.page_scripts.dom import Element, Event


def turn(turn_to: Callable[[int], object], number: int, tap: Event) -> None:
    """The new page is read from its top."""
    turn_to(number)
    card = cast(Element, tap.currentTarget).closest(".card")
    if card:
        card.scrollIntoView()
