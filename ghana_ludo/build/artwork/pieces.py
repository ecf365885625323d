"""Counters, blocks, pawns and dice. All but the pawn are 100 wide, round the origin."""

from ghana_ludo.build.artwork.svg import (
    circle,
    document,
    ellipse,
    gradient,
    group,
    line,
    mix,
    outline,
    placed,
    rect,
    shape,
)
from ghana_ludo.engine.board import Colour
from ghana_ludo.palette import CREAM, INK, PAINTS, PIPS, WHITE

BOX = (-50, -50, 100, 100)


def _emblem(colour: Colour, size: float) -> str:
    paint = PAINTS[colour]
    return shape(outline(paint.emblem, size), paint.mark, stroke=paint.mark, stroke_width=2)


def counter(colour: Colour) -> str:
    paint = PAINTS[colour]
    return group(
        circle(0, 2, 48, INK, opacity=0.14),
        circle(0, 2.5, 45.5, INK, opacity=0.25),
        circle(0, 0, 42.5, CREAM, stroke=INK, stroke_width=4),
        circle(0, 0, 35, mix(paint.main, paint.dark, 0.6)),
        circle(0, -1.5, 32.5, paint.main),
        line("M-26-11A28 28 0 0 1-8-28", WHITE, 3.5, opacity=0.5),
        _emblem(colour, 19),
    )


def stack(colour: Colour) -> str:
    """Two counters, one on the other, against a brick wall that fills the square."""
    paint = PAINTS[colour]

    def layer(y: float) -> str:
        return placed(
            0,
            y,
            shape("M-37 0v15a37 25 0 0 0 74 0V0z", paint.main, stroke=INK, stroke_width=4),
            shape("M-35 4v11a35 23 0 0 0 70 0V4z", paint.dark, opacity=0.35),
            ellipse(0, 0, 37, 25, CREAM, stroke=INK, stroke_width=4),
        )

    mortar = "M-46-24h92M-46 0h92M-46 24h92M-26-46v22M26-46v22M-30 24v22M30 24v22"
    return group(
        rect(-49, -49, 98, 98, CREAM, rx=11),
        rect(-45, -45, 90, 90, mix(paint.dark, INK, 0.35), rx=8, stroke=INK, stroke_width=3),
        line(mortar, paint.light, 2.5, opacity=0.6),
        layer(4),
        layer(-19),
        ellipse(0, -19, 30, 19, paint.main),
        group(_emblem(colour, 17), transform="translate(0 -19)scale(1 .85)"),
    )


def die_face(face: int) -> str:
    radius, fill = (14, PAINTS["r"].main) if face == 1 else (9, INK)
    return group(
        rect(-47, -47, 94, 94, "#E6DAC3", rx=20, stroke=INK, stroke_width=5),
        rect(-44.5, -44.5, 89, 83, WHITE, rx=17.5),
        *(circle(23 * x, 23 * y - 1, radius, fill) for x, y in PIPS[face]),
    )


def piece(colour: Colour) -> str:
    return document(BOX, counter(colour))


def block(colour: Colour) -> str:
    return document(BOX, stack(colour))


def die(face: int) -> str:
    return document(BOX, die_face(face))


def pawn(colour: Colour) -> str:
    """The centre of its foot is at (50, 128)."""
    paint = PAINTS[colour]
    stops = (
        (0, mix(paint.main, WHITE, 0.3), 1),
        (0.45, paint.main, 1),
        (1, mix(paint.main, paint.dark, 0.8), 1),
    )
    parts = (
        "M12 119v9a38 15 0 0 0 76 0v-9a38 15 0 0 0-76 0z",
        "M38 56C37 80 24 98 20 117a30 11 0 0 0 60 0C76 98 63 80 62 56z",
        "M30 56a20 8 0 0 0 40 0a20 8 0 0 0-40 0z",
        "M27 31a23 23 0 0 0 46 0a23 23 0 0 0-46 0z",
    )
    return document(
        (0, 0, 100, 150),
        gradient("radial", "p", *stops, cx=0.35, cy=0.3, r=0.75),
        ellipse(50, 132, 48, 18, INK, opacity=0.25),
        line("".join(parts), CREAM, 10),
        *(
            shape(d, fill, stroke=INK, stroke_width=3.5)
            for d, fill in zip(parts, ("url(#p)", "url(#p)", CREAM, "url(#p)"), strict=True)
        ),
        line("M13 121a38 15 0 0 0 74 0", paint.light, 2, opacity=0.7),
        line("M35 27a16 16 0 0 1 11-11", WHITE, 4.5, opacity=0.75),
        placed(50, 102, _emblem(colour, 15)),
    )
