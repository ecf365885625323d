"""Rows for a guest's games."""

from typing import Any

import reflex as rx

from ghana_ludo.components.client.store import use
from ghana_ludo.components.lobby.rule_words import game_title
from ghana_ludo.components.ui.avatars import portrait
from ghana_ludo.components.ui.icons import icon
from ghana_ludo.protocol.players import AVATAR_NAMES
from ghana_ludo.protocol.store.page import SETTINGS
from ghana_ludo.protocol.store.table import MUTES
from ghana_ludo.reflex_adapter.expressions import Expression, dynamic, each, new, when, window


def date_words(seconds: Any) -> Expression:
    """Like "15 Jan, 08:00", in the phone's own time zone and on one line."""
    parts = {"day": "numeric", "month": "short", "hour": "2-digit", "minute": "2-digit"}
    date = new(window.Date, dynamic(seconds).to(float) * 1000)
    return date.toLocaleString("en-GB", parts).replaceAll(" ", "\u00a0")


def game_row(avatars: Any, title: Any, *note: Any) -> list[rx.Component]:
    return [
        rx.el.span(each(avatars, lambda avatar: portrait(avatar)), class_name="faces"),
        rx.el.span(
            rx.el.b(title, custom_attrs={"translate": "no"}), rx.el.small(*note), class_name="who"
        ),
    ]


def game_list(games: Any, *more: rx.Component, dated: bool = False) -> rx.Component:
    return rx.el.ul(each(games, lambda game: _game(game, dated)), *more, class_name="games")


def link_list(lines: Any) -> rx.Component:
    return rx.el.ul(link_rows(lines), class_name="games")


def link_rows(lines: Any) -> rx.Component:
    """For LinkLines."""

    def row(line: Expression) -> rx.Component:
        kind = line.path.split("/")[1]
        picture = rx.cond(
            kind == "cup", icon("cup"), rx.cond(kind == "t", icon("play"), icon("friends"))
        )
        note = rx.el.small(rx.el.span(line.note, class_name=f"{when(line.mine, 'mine', '')}"))
        title = rx.el.b(line.title, custom_attrs={"translate": "no"})
        who = rx.el.span(title, note, class_name="who")
        return rx.el.li(rx.el.a(picture, who, icon("next"), href=line.path, data_testid="line"))

    return each(lines, row)


def _game(game: Expression, dated: bool) -> rx.Component:
    titles = dynamic(AVATAR_NAMES)
    hidden = use(SETTINGS).hide_names | use(MUTES).seats.some(lambda it: it.startsWith(game.code))
    return rx.el.li(
        rx.el.a(
            *game_row(
                game.avatars,
                when(
                    game.quick & hidden,
                    game.avatars.map(lambda it: titles[it]).join(", "),
                    game.title,
                ),
                rx.el.span(game.note, class_name=f"{when(game.mine, 'mine', '')}"),
                f" · {game_title(game.level, game.length)}{when(game.partners, ', partners', '')}",
                f" · {date_words(game.date)}" if dated else "",
            ),
            icon("next"),
            href=f"/t/{game.code}",
            data_testid="game",
        ),
        key=game.code,
    )
