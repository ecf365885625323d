"""A game's review. browser/afterwards/report.py works out all that it says."""

from typing import Any, Final

import reflex as rx

from ghana_ludo.build.addresses import art, art_folder
from ghana_ludo.components.controls import button, card
from ghana_ludo.components.expressions import (
    Expression,
    Math,
    attempt,
    document,
    each,
    effect,
    function,
    handler,
    navigator,
    on_leaving,
    steps,
    when,
)
from ghana_ludo.components.icons import icon
from ghana_ludo.components.keeping import file_link, record_link
from ghana_ludo.components.people import portrait
from ghana_ludo.components.replay import ORDER, REEL, REVIEWING, two_ways
from ghana_ludo.components.store import Stored
from ghana_ludo.engine.geometry import SIDE
from ghana_ludo.palette import FRAME

#: Set while the review is showing; it is worked out the first time.
_WANTED: Final = Stored("review_wanted")
_PERCENT_DONE: Final = Stored("review_done", 0)
_REPORT: Final = Stored("review")
#: The result card: a File, with an `address`.
_CARD: Final = Stored("card")

_report: Final = _REPORT.value
_svg: Final = rx.el.svg


def review() -> rx.Component:
    return rx.el.div(
        rx.cond(
            _report,
            rx.el.div(_story(), _luck(), _moments(), _dice(), _share(), data_testid="review"),
            rx.el.label(
                rx.el.span(class_name="spinner"),
                "Going over every roll…",
                rx.el.progress(value=_PERCENT_DONE.value, max=100),
                class_name="working",
            ),
        ),
        effect(_WANTED.set(when(REVIEWING.value, {"art": art_folder()})), on=[REVIEWING.value]),
        on_leaving(_WANTED.set(None)),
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
        REVIEWING.set(False),
        ORDER.set({"do": "go", "frame": frame, **more}),
        document.getElementById("replay-tab").focus(),
    )


def _story() -> rx.Component:
    def tapped(event: Expression) -> Expression:
        box = event.currentTarget.getBoundingClientRect()
        share = (event.clientX.to(float) - box.left.to(float)) / box.width.to(float)
        return _watch(Math.round(share * REEL.now.last.to(int)))

    def band(it: Expression) -> rx.Component:
        return _svg.polygon(points=it.corners.join(" "), class_name=f"of-{it.colour}")

    def emblem(it: Expression) -> rx.Component:
        return rx.el.i(class_name=f"of-{it.colour}", custom_attrs=_styled(top=f"{it.label}%"))

    def pin(moment: Expression, index: Expression) -> rx.Component:
        place = {"left": f"{moment.at}%", "--row": moment.row}
        return rx.el.b(index.to(int) + 1, custom_attrs=_styled(**place))

    def name(player: Expression) -> rx.Component:
        return rx.el.li(rx.el.i(class_name=f"of-{player.colour}"), rx.el.bdi(player.name))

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
    return rx.el.h3(portrait(player.avatar, player.colour, mood), rx.el.bdi(player.name))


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
            "add up over the whole game.",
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
            _diagram(it.diagram),
            two_ways(it),
            button(
                icon("play"),
                "See it in the replay",
                on_click=handler(lambda: _watch(it.frame, marks=it.marks, moment=it)),
            ),
            data_testid="turning-point",
        )

    return rx.el.section(
        rx.el.h2("Turning points"),
        rx.cond(
            _report.moments.length,
            rx.el.ol(each(_report.moments, moment)),
            rx.el.p("None! Nobody missed a clearly better move, so the dice decided this game."),
        ),
        class_name="card moments",
    )


def _diagram(diagram: Expression) -> rx.Component:
    def picture(name: Any, x: Any, y: Any, size: Any) -> rx.Component:
        address = f"{art('')}{name}.svg"
        return _svg.image(
            href=address, custom_attrs={"x": x, "y": y, "width": size, "height": size}
        )

    return _svg(
        picture("board", -FRAME, -FRAME, SIDE + 2 * FRAME),
        each(diagram.pieces, lambda piece: picture(piece.picture, piece.x, piece.y, piece.size)),
        *(
            _svg.path(d=diagram[way], class_name=f"{way} {layer}")
            for way in ("better", "played")
            for layer in ("edge", "")
        ),
        view_box=diagram.box,
        class_name="diagram",
        role="img",
        aria_label="The board, with the move played and the better one",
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
    picture = _CARD.value
    can_share = when(navigator.canShare, navigator.canShare({"files": [picture]}))
    share = attempt(navigator.share({"files": [_CARD.now], "title": "Ghana Ludo"}))
    return card(
        "Tell your friends",
        rx.cond(
            picture,
            rx.fragment(
                rx.el.img(
                    src=picture.address,
                    alt=f"The result card. {_report.headline} {_report.about}",
                    class_name="result-card",
                    data_testid="card",
                ),
                rx.el.div(
                    rx.cond(
                        can_share,
                        button(icon("share"), "Share", on_click=handler(lambda: share)),
                    ),
                    file_link(
                        icon("save"),
                        "Save picture",
                        address=picture.address,
                        name=picture.name,
                        class_name="button",
                        data_testid="save-card",
                    ),
                    class_name="row",
                ),
            ),
        ),
        rx.el.p(
            "Every roll and move in this game’s record checks out. ",
            record_link("Save the record"),
            " to keep the game.",
            class_name="note",
        ),
    )
