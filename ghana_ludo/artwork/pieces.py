"""Counters, blocks, pawns and dice. All but the pawn are 100 wide, round the origin."""

from ghana_ludo.artwork.svg import (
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
    star,
)
from ghana_ludo.engine.board import Colour
from ghana_ludo.palette import CREAM, GOLD, INK, PAINTS, PIPS, WHITE

BOX = (-50, -50, 100, 100)
#: What can be touched of a pawn, in hundredths of its picture's width and height.
PAWN_OUTLINE = (
    *((50, -1), (76, 5), (91, 21), (91, 42), (82, 55), (95, 67), (98, 83), (84, 96), (50, 101)),
    *((16, 96), (2, 83), (5, 67), (18, 55), (9, 42), (9, 21), (24, 5)),
)


def _emblem(colour: Colour, size: float) -> str:
    paint = PAINTS[colour]
    return shape(outline(paint.emblem, size), paint.mark, stroke=paint.mark, stroke_width=2)


def counter(colour: Colour) -> str:
    """A thick disc with a domed top, lit from the upper left."""
    paint = PAINTS[colour]
    return group(
        ellipse(2, 6, 47, 44, "#000", opacity=0.16),
        ellipse(1.5, 6, 44, 42, "#000", opacity=0.26),
        shape(
            "M-41.5-5v9a41.5 40 0 0 0 83 0v-9a41.5 40 0 0 0-83 0",
            paint.dark,
            stroke=INK,
            stroke_width=4,
        ),
        ellipse(0, -5, 39.5, 38, CREAM),
        ellipse(0, -5, 34, 32.5, mix(paint.main, paint.dark, 0.55)),
        ellipse(-1, -7, 31, 29, paint.main),
        shape("M-28-8A28 27 0 0 1 16-29C-2-30-20-22-28-8", WHITE, opacity=0.5),
        placed(0, -5, _emblem(colour, 18)),
    )


def stack(colour: Colour) -> str:
    """A block: two counters, one on the other, on a brick wall that fills the square."""
    paint = PAINTS[colour]
    mortar = "M-46-24h92M-46 0h92M-46 24h92M-26-46v22M26-46v22M-30 24v22M30 24v22"
    return group(
        rect(-49, -49, 98, 98, CREAM, rx=9),
        rect(-45, -45, 90, 90, mix(paint.dark, INK, 0.35), rx=6, stroke=INK, stroke_width=3),
        line(mortar, paint.light, 2.5, opacity=0.6),
        *(placed(0, y, counter(colour), scale=0.82) for y in (11, -11)),
    )


def die_face(face: int) -> str:
    """Face 0 is a star, for a die that shows no number."""
    radius, fill = (14, PAINTS["r"].main) if face == 1 else (9.5, INK)
    marks = (
        [circle(24 * x, 24 * y, radius, fill) for x, y in PIPS[face]]
        if face
        else [circle(0, 0, 32, GOLD, stroke=INK, stroke_width=3), shape(star(27), INK)]
    )
    return group(
        rect(-48, -48, 96, 96, "#E6DAC3", rx=17, stroke="#4A3826", stroke_width=4),
        rect(-42, -42, 84, 84, "#FFFEFA", rx=16),
        *marks,
    )


def piece(colour: Colour) -> str:
    return document(BOX, counter(colour))


def block(colour: Colour) -> str:
    return document(BOX, stack(colour))


def dice() -> str:
    """Faces 0 to 6, side by side."""
    faces = range(len(PIPS) + 1)
    return document((-50, -50, 700, 100), *(placed(100 * it, 0, die_face(it)) for it in faces))


def pawn(colour: Colour) -> str:
    """What stands on the board. Its head is large, to carry an emblem that can be seen."""
    paint = PAINTS[colour]
    stops = (
        (0, mix(paint.main, WHITE, 0.3), 1),
        (0.5, paint.main, 1),
        (1, mix(paint.main, paint.dark, 0.75), 1),
    )
    foot = "M9 89v8a41 19 0 0 0 82 0v-8a41 19 0 0 0-82 0z"
    skirt = "M33 62C30 74 20 80 15 88a35 15 0 0 0 70 0C80 80 70 74 67 62z"
    head = "M15 41a35 35 0 0 0 70 0a35 35 0 0 0-70 0z"
    return document(
        (0, 0, 100, 122),
        gradient("radial", "p", *stops, cx=0.36, cy=0.3, r=0.78),
        ellipse(53, 102, 47, 20, "#000", opacity=0.3),
        line(foot + skirt + head, WHITE, 10),
        shape(foot, paint.dark, stroke=INK, stroke_width=4),
        shape(skirt, "url(#p)", stroke=INK, stroke_width=3),
        line("M30 76a30 16 0 0 0 40 0", paint.dark, 9, opacity=0.6),
        shape(head, "url(#p)", stroke=INK, stroke_width=4),
        line("M23 33a28 28 0 0 1 17-18", WHITE, 5, opacity=0.8),
        placed(50, 42, _emblem(colour, 20)),
    )
