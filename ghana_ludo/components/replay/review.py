"""A game's review. browser/review/report.py works out all that it says."""

from typing import Any, Final

import reflex as rx

from ghana_ludo.components.client.store import read, use, write
from ghana_ludo.components.replay.diagram import diagram
from ghana_ludo.components.replay.playback_controls import two_ways
from ghana_ludo.components.share.share_sheet import share_sheet
from ghana_ludo.components.ui.avatars import portrait
from ghana_ludo.components.ui.controls import button, card
from ghana_ludo.components.ui.downloads import record_link
from ghana_ludo.components.ui.icons import icon
from ghana_ludo.components.ui.names import player_name
from ghana_ludo.protocol.store.replay import (
    REPLAY,
    REPLAY_ORDER,
    REVIEW,
    REVIEW_PERCENT,
    REVIEW_WANTED,
    REVIEWING,
)
from ghana_ludo.protocol.store.share import SHARING, Card, CardRow
from ghana_ludo.reflex_adapter.expressions import (
    Expression,
    Math,
    document,
    each,
    effect,
    function,
    handler,
    on_leaving,
    steps,
    when,
)

_report: Final = use(REVIEW)
_svg: Final = rx.el.svg


def review() -> rx.Component:
    return rx.el.div(
        rx.cond(
            _report,
            rx.el.div(_story(), _luck(), _moments(), _dice(), _share(), data_testid="review"),
            rx.el.label(
                rx.el.span(class_name="spinner"),
                "Going over every roll…",
                rx.el.progress(value=use(REVIEW_PERCENT), max=100),
                class_name="working",
            ),
        ),
        effect(write(REVIEW_WANTED, when(use(REVIEWING), {})), on=[use(REVIEWING)]),
        on_leaving(write(REVIEW_WANTED, None)),
        class_name="review",
        role="region",
        aria_label="Review",
        tab_index=0,
    )


def _styled(**style: Any) -> dict[str, Any]:
    """For figures that vary. Reflex's own `style` would make a class of each."""
    return {"style": style}


def _watch(frame: Any, **more: Any) -> Expression:
    return steps(
        write(REVIEWING, False),
        write(REPLAY_ORDER, {"do": "go", "frame": frame, **more}),
        document.getElementById("replay-tab").focus(),
    )


def _story() -> rx.Component:
    def tapped(event: Expression) -> Expression:
        box = event.currentTarget.getBoundingClientRect()
        share = (event.clientX.to(float) - box.left.to(float)) / box.width.to(float)
        return _watch(Math.round(share * read(REPLAY).last.to(int)))

    def band(it: Expression) -> rx.Component:
        return _svg.polygon(points=it.corners.join(" "), class_name=f"of-{it.colour}")

    def emblem(it: Expression) -> rx.Component:
        return rx.el.i(class_name=f"of-{it.colour}", custom_attrs=_styled(top=f"{it.label}%"))

    def pin(moment: Expression, index: Expression) -> rx.Component:
        place = {"left": f"{moment.at}%", "--row": moment.row}
        return rx.el.b(index.to(int) + 1, custom_attrs=_styled(**place))

    def name(player: Expression) -> rx.Component:
        return rx.el.li(rx.el.i(class_name=f"of-{player.colour}"), player_name(player.name))

    return rx.el.section(
        rx.el.header(rx.el.h2(_report.headline), rx.el.p(_report.about, class_name="note")),
        rx.el.p(_report.verdict, data_testid="verdict"),
        rx.el.h3("Who was winning?"),
        rx.el.div(
            _svg(
                each(_report.bands, band),
                view_box="0 0 100 100",
                custom_attrs={"preserveAspectRatio": "none"},
            ),
            each(_report.bands, emblem),
            each(_report.moments, pin),
            class_name="chances",
            role="img",
            aria_label=_report.course,
            custom_attrs={"onClick": function(tapped)},
            data_testid="chances",
        ),
        rx.el.ul(each(_report.players, name), class_name="legend"),
        rx.el.p(
            "The game runs from left to right. The thicker your band, the better your chance to "
            "win. Tap the chart to watch from there.",
            class_name="note",
        ),
        class_name="card course",
    )


def _who(player: Expression) -> rx.Component:
    mood = when(player.place == 1, "happy", "calm")
    return rx.el.h3(portrait(player.avatar, player.colour, mood), player_name(player.name))


def _luck() -> rx.Component:
    def grade(heading: str, it: Expression) -> rx.Component:
        return rx.el.p(
            rx.el.small(heading, class_name="heading"),
            rx.el.b(it.title),
            rx.el.span(class_name="pips", custom_attrs={"style": {"--level": it.level}}),
            rx.el.small(it.words),
            rx.el.small(it.points, class_name="points"),
            data_testid=heading.lower(),
        )

    def player(it: Expression) -> rx.Component:
        return rx.el.li(_who(it), grade("Luck", it.luck), grade("Skill", it.skill))

    return card(
        "Luck or skill?",
        rx.el.p("Luck is what the dice gave you. Skill is what you did with it."),
        rx.el.ul(each(_report.players, player), class_name="grades"),
        rx.el.p(
            "A point is one chance in 100 of winning, as the master computer judges it. Points "
            "add up over the game. A slip is a choice that cost half a point or more. Playing "
            "your only move is no choice.",
            class_name="note",
        ),
    )


def _moments() -> rx.Component:
    def moment(it: Expression, index: Expression) -> rx.Component:
        return rx.el.li(
            rx.el.h3(
                rx.el.span(index.to(int) + 1, class_name="rank"),
                portrait(it.avatar, it.colour, "shocked"),
                rx.el.span(rx.el.b(it.title), rx.el.small(it.cost), class_name="who"),
            ),
            diagram(it.diagram),
            two_ways(it),
            rx.el.p(it.reason, class_name="note"),
            button(
                icon("play"),
                "See it in the replay",
                on_click=handler(lambda: _watch(it.frame, moment=it)),
            ),
            data_testid="turning-point",
        )

    return rx.el.section(
        rx.el.h2("Turning points"),
        rx.cond(
            _report.moments.length,
            rx.el.ol(each(_report.moments, moment)),
            rx.el.p("None! Nobody missed a clearly better move."),
        ),
        class_name="card moments",
    )


def _dice() -> rx.Component:
    def player(it: Expression) -> rx.Component:
        def share(count: Expression) -> Any:
            return count.to(float) / it.tallest.to(float)

        def bar(count: Expression, face: Expression) -> rx.Component:
            return rx.el.li(
                rx.el.span(
                    class_name=f"die face-{face.to(int) + 1}",
                    role="img",
                    aria_label=f"Rolled {face.to(int) + 1}:",
                ),
                rx.el.i(custom_attrs={"style": {"--share": share(count)}}),
                rx.el.b(count),
            )

        return rx.el.li(
            _who(it),
            rx.el.ul(
                each(it.faces, bar),
                class_name=f"bars of-{it.colour}",
                custom_attrs={"style": {"--fair": share(it.fair)}},
                data_testid="faces",
            ),
            rx.el.ul(
                *(
                    rx.el.li(rx.el.b(it.kicks[index]), f" {words}")
                    for index, words in enumerate(("made", "taken", "spared"))
                ),
                class_name="kick-counts",
                aria_label="Kicks",
                data_testid="kicks",
            ),
            rx.el.p(f"The line is fair dice: {it.fair} of each. {it.evenness}", class_name="note"),
        )

    return card("Dice and kicks", rx.el.ul(each(_report.players, player), class_name="counts"))


def _share() -> rx.Component:
    def row(it: Expression) -> CardRow:
        note = f"Luck: {it.luck.title} · Skill: {it.skill.title}"
        return CardRow(place=it.place, colour=it.colour, avatar=it.avatar, name=it.name, note=note)

    rows = _report.players.map(row)
    shared = Card(
        title=_report.headline, about=_report.about, lines=[], rows=rows, bands=_report.bands
    )
    return card(
        "Tell your friends",
        button(
            icon("share"),
            "Share this review",
            on_click=handler(lambda: write(SHARING, {})),
            data_testid="share",
        ),
        share_sheet(shared, rules=_report.table_query),
        rx.el.p(
            "Every roll and move in this game’s record checks out. ",
            record_link(lambda verb: [f"{verb} the record"]),
            " to keep the game.",
            class_name="note",
        ),
    )
