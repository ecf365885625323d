"""Turning the pages of a long list. The address holds the page, so Back and a reload keep it."""

from ghana_ludo.page_scripts.dom import Event
from ghana_ludo.page_scripts.elements import closest
from ghana_ludo.page_scripts.router import change_query


def turn(name: str, number: int, tap: Event) -> None:
    """The new page is read from its top."""
    change_query(name, str(number))
    card = closest(tap, ".card")
    if card:
        card.scrollIntoView()
