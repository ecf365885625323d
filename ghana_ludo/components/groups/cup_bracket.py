"""A cup's bracket: a list on a phone, with the latest round first, and a tree on a wide screen."""

from collections.abc import Callable

import reflex as rx

from ghana_ludo.components.groups.group_page import listed_name
from ghana_ludo.components.ui.avatars import portrait
from ghana_ludo.components.ui.icons import icon
from ghana_ludo.page_scripts.groups import cup, cup_bracket
from ghana_ludo.reflex_adapter.scripts import Value, either, fields_of, live


def bracket_tree(
    controls: Callable[[Value], rx.Component] | None = None, room: Value | int = 0
) -> rx.Component:
    """`controls` gives what the viewer may do to a match. A projector gives its `room` instead."""
    projected = controls is None

    def one_match(listed: Value) -> rx.Component:
        match = fields_of(listed)
        words = live(cup_bracket.watch_words, match, projected)
        link = rx.el.a(words, href=f"/t/{match.code}", data_testid="watch")
        watch = rx.el.small("Playing") if projected else link
        return rx.el.li(
            rx.foreach(live(cup_bracket.lines, match, projected), _line),
            rx.el.footer(
                rx.cond(words, watch, rx.el.small(match.note)),
                controls(match) if controls else rx.fragment(),
            ),
            class_name=f"match {either(live(cup_bracket.is_empty, match), 'empty', '')}",
            data_stage=match.stage,
            data_testid="match",
        )

    def one_round(it: Value) -> rx.Component:
        return rx.el.section(
            rx.el.h2(it.title),
            rx.el.ol(rx.foreach(it.matches, one_match)),
            class_name="round",
            custom_attrs={"style": rx.Var.create({"--columns": it.columns, "--rows": it.rows})},
        )

    tree = live(cup_bracket.tree, room)
    sizes = rx.Var.create({"--lines": tree.lines, "--all-columns": tree.columns})
    return rx.el.div(
        rx.foreach(tree.rounds, one_round),
        class_name="bracket",
        custom_attrs={"style": sizes},
        data_testid="bracket",
    )


def versus(players: Value) -> rx.Component:
    """The faces of one match's players."""

    def face(number: Value) -> rx.Component:
        player = live(cup.player, number)
        return rx.el.li(portrait(player.avatar, mood="smug"), listed_name(player.name))

    return rx.el.ul(rx.foreach(players, face), class_name="versus")


def _line(line: Value) -> rx.Component:
    known = rx.el.p(
        portrait(line.player.avatar),
        listed_name(line.player.name),
        rx.cond(line.mark, rx.el.small(line.mark, data_testid="mark")),
        rx.cond(line.won, rx.fragment(icon("check"), rx.el.span("won", class_name="unseen"))),
        class_name=line.classes,
    )
    return rx.cond(line.player.name, known, rx.el.p("To be decided", class_name="unknown"))
