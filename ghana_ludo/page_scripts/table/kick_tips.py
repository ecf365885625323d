"""Explains each kind of kick, the first time that it is offered to a player or used on them."""

from typing import Final, TypedDict

from ghana_ludo.page_scripts.effects import on_leaving
from ghana_ludo.page_scripts.store import read, reset, write
from ghana_ludo.page_scripts.table.views import seat_of, shown
from ghana_ludo.protocol.store.key import Key
from ghana_ludo.protocol.store.page import NOTICE, Message


class Explained(TypedDict):
    #: Kinds of kick. Formats 1 and 2 wrote them with spaces.
    names: list[str]


KICKS_EXPLAINED: Final = Key[Explained]("kicks", Explained(names=[]), remembered=True)
#: Each has a lesson of the same key.
TIPS: Final = {
    "kick": "Land on a piece, and you may kick it back to its yard, or spare it.",
    "back-kick": "Back kick: a piece may walk backward, but only to kick.",
    "side-kick": "Side kick: after landing, a piece may cross the lane and kick.",
    "home-kick": "Home kick: a piece may turn into another’s lane to kick there.",
    "double-kick": "Double kick: one kick on landing, and one across the lane.",
}


def explain_new_kick() -> None:
    known = [it.replace(" ", "-") for it in read(KICKS_EXPLAINED)["names"]]
    on_me = [it.kick for it in shown().events if any(seat_of(whom)["mine"] for whom in it.kicked)]
    offered = [it.kick for it in shown().choices]
    kick = next((it for it in [*on_me, *offered] if it and it not in known), None)
    if kick:
        write(KICKS_EXPLAINED, Explained(names=[*known, kick]))
        write(NOTICE, Message(text=TIPS[kick], link=f"/learn#{kick}"))


def put_away() -> None:
    if "link" in (read(NOTICE) or {}):
        reset(NOTICE)


def put_away_on_leaving() -> None:
    on_leaving(put_away)
