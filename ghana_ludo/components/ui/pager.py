"""The buttons under a long list that is shown a page at a time, newest first."""

import reflex as rx

from ghana_ludo.components.ui.controls import button
from ghana_ludo.page_scripts.ui.paging import turn
from ghana_ludo.protocol.lobby import PagedList
from ghana_ludo.reflex_adapter.scripts import Value, action


def pager(name: PagedList, page: Value, connected: rx.Var[bool]) -> rx.Component:
    def way(words: str, step: int, possible: object) -> rx.Component:
        tapped = {"onClick": action(turn, name, page.number + step)}
        made = button(words, custom_attrs=tapped, disabled=~connected, data_testid=words.lower())
        return rx.cond(possible, made)

    ways = way("Newer", -1, page.number > 0), way("Older", 1, page.more)
    return rx.cond((page.number > 0) | page.more, rx.el.div(*ways, class_name="row"))
