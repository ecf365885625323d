"""The buttons under a long list that is shown a page at a time, newest first."""

import reflex as rx

from ghana_ludo.components.ui.controls import button
from ghana_ludo.page_scripts.ui.paging import turn
from ghana_ludo.reflex_adapter.scripts import Action, Value, action


def pager(page: Value, turn_to: Action) -> rx.Component:
    """`turn_to` is given a page's number."""

    def way(words: str, step: int, possible: object) -> rx.Component:
        tapped = {"onClick": action(turn, turn_to, page.number + step)}
        return rx.cond(possible, button(words, custom_attrs=tapped, data_testid=words.lower()))

    ways = way("Newer", -1, page.number > 0), way("Older", 1, page.more)
    return rx.cond((page.number > 0) | page.more, rx.el.div(*ways, class_name="row"))
