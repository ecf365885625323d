"""Finding the page's elements."""

from typing import cast

from ghana_ludo.page_scripts.dom import Event, HTMLElement, document


def by_id(name: str) -> HTMLElement | None:
    return cast(HTMLElement | None, document.getElementById(name))


def select(selector: str) -> list[HTMLElement]:
    return list(cast(list[HTMLElement], document.querySelectorAll(selector)))


def closest(event: Event, selector: str) -> HTMLElement | None:
    """The event's target, or the nearest element round it, that matches."""
    target = cast(HTMLElement, event.target)
    return cast(HTMLElement, target.closest(selector)) if hasattr(target, "closest") else None


def focus(name: str) -> None:
    for element in select(f"#{name}"):
        element.focus()
