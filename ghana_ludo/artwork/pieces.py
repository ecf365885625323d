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
    *((50, 1), (70, 6), (79, 20), (74, 33), (76, 39), (69, 45), (82, 69), (93, 77), (93, 88)),
    *((80, 96), (50, 99), (20, 96), (7, 88), (7, 77), (18, 69), (31, 45), (24, 39), (26, 33)),
    *((21, 20), (30, 6)),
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
        ellipse(52, 132, 48, 18, "#000", opacity=0.18),
        ellipse(52, 132, 44, 16, "#000", opacity=0.25),
        line("".join(parts), CREAM, 8),
        *(
            shape(d, fill, stroke=INK, stroke_width=3.5)
            for d, fill in zip(parts, ("url(#p)", "url(#p)", CREAM, "url(#p)"), strict=True)
        ),
        line("M13 121a38 15 0 0 0 74 0", paint.light, 2, opacity=0.7),
        line("M35 27a16 16 0 0 1 11-11", WHITE, 4.5, opacity=0.75),
        placed(50, 102, _emblem(colour, 15)),
    )
