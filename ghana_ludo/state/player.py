"""The guest in this tab: name, games, and the one channel for messages."""

from typing import TypedDict

import reflex as rx

from ghana_ludo.state.naming import wire_name


class GameLine(TypedDict):
    code: str
    title: str
    note: str
    level: str
    mine: bool
    avatars: list[str]


class Wins(TypedDict):
    level: str
    won: int
    played: int


class Link(TypedDict):
    url: str
    qr: str


class Notice(TypedDict):
    number: int
    text: str


class PlayerState(rx.State):
    name: rx.Field[str] = rx.field("")
    avatar: rx.Field[str] = rx.field("")
    open_games: rx.Field[list[GameLine]] = rx.field(default_factory=list)
    finished_games: rx.Field[list[GameLine]] = rx.field(default_factory=list)
    wins: rx.Field[list[Wins]] = rx.field(default_factory=list)
    carry: rx.Field[Link] = rx.field(default_factory=lambda: Link(url="", qr=""))
    notice: rx.Field[Notice] = rx.field(default_factory=lambda: Notice(number=0, text=""))

    get_name = wire_name("p")

    @rx.event
    async def arrive(self) -> None: ...

    @rx.event
    async def rename(self, name: str, avatar: str) -> None: ...

    @rx.event
    async def make_carry_link(self) -> None: ...

    @rx.event
    async def claim(self, text: str) -> None: ...

    @rx.event
    async def forget_me(self) -> None: ...
