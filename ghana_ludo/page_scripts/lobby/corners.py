"""A corner of a table that is being set."""

from typing import Literal, TypedDict

from ghana_ludo.engine import Colour


class Corner(TypedDict):
    colour: Colour
    #: Empty for a seat with nobody in it.
    avatar: str
    name: str
    note: str
    #: Faint is for somebody who is expected, or for a player's second colour.
    look: Literal["seated", "faint", "free", "closed"]
    #: What a tap does, for a screen reader; empty if it does nothing.
    tap: str


def empty_corner(colour: Colour, note: str, tap: str = "") -> Corner:
    """With no note, the table has no such seat."""
    look: Literal["free", "closed"] = "free" if note else "closed"
    return Corner(colour=colour, avatar="", name="", note=note, look=look, tap=tap)
