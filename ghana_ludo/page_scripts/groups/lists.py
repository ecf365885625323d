"""Keeps the lists of a club or a cup up with the changes that the server sends."""

from collections.abc import Callable
from typing import Final, TypedDict

from ghana_ludo.protocol.groups.changes import Changes, edited


class _Held(TypedDict):
    version: str
    lists: object


_held: Final[dict[str, _Held]] = {}


def after(name: str, changes: Changes | None, ask_for_whole: Callable[[], object]) -> object:
    """The lists as they now stand; None if the page has none."""
    held = _held.get(name, _Held(version="", lists=None))
    if changes is None:
        held = _Held(version="", lists=None)
    elif changes["since"] in ("", held["version"]):
        lists = edited(held["lists"] or {}, changes["edits"])
        held = _Held(version=changes["version"], lists=lists)
    elif changes["version"] != held["version"]:
        # Of two messages that come between two drawings, the page sees only the second.
        ask_for_whole()
    _held[name] = held
    return held["lists"]
