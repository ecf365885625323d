"""Lists of a guest's online games."""

from typing import Any

import reflex as rx

from ghana_ludo.components.expressions import Expression, each, when
from ghana_ludo.components.house_rules import level_title
from ghana_ludo.components.icons import icon
from ghana_ludo.components.people import portrait


def game_list(games: Any) -> rx.Component:
    return rx.el.ul(each(games, _game), class_name="games")


def _game(game: Expression) -> rx.Component:
    return rx.el.li(
        rx.el.a(
            rx.el.span(each(game.avatars, lambda avatar: portrait(avatar)), class_name="faces"),
            rx.el.span(
                rx.el.b(game.title),
                rx.el.small(
                    rx.el.span(game.note, class_name=f"{when(game.mine, 'mine', '')}"),
                    f" · {level_title(game.level)}",
                ),
                class_name="who",
            ),
            icon("next"),
            href=f"/t/{game.code}",
            data_testid="game",
        ),
        key=game.code,
    )
