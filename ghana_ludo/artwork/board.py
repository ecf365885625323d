"""The board. Each quarter is drawn where red's lies, then turned into place."""

from ghana_ludo.artwork import weave
from ghana_ludo.artwork.svg import (
    circle,
    document,
    dotted,
    gradient,
    group,
    line,
    mix,
    numbers,
    outline,
    placed,
    rays,
    rect,
    shape,
    star,
    tag,
    use,
)
from ghana_ludo.engine.board import COLOURS, GATE, INDEX, LANE, START, Colour, Square
from ghana_ludo.engine.geometry import SIDE, Point, centre_of, yard_centre, yard_sockets
from ghana_ludo.palette import CREAM, FRAME, GOLD, INK, PAINTS, WHITE, WOOD

CELL = 100
WIDTH = SIDE * CELL
MIDDLE = WIDTH / 2
BORDER = FRAME * CELL
OUTER = WIDTH + 2 * BORDER
GRID = "#5B4029"


def at(square: Square, colour: Colour = "r") -> Point:
    """A square's middle, in the drawing's units."""
    x, y = centre_of(square, colour)
    return x * CELL, y * CELL


def _turn(quarters: int) -> str | None:
    return f"rotate({numbers(90 * quarters, MIDDLE, MIDDLE)})" if quarters else None


def _frame() -> str:
    """Four mitred lengths of wood, each with a woven inlay."""
    strip = tag(
        "pattern",
        weave.tile(),
        id="weave",
        width=weave.TILE_WIDTH,
        height=weave.TILE_HEIGHT,
        patternUnits="userSpaceOnUse",
        patternTransform="translate(0 -22)scale(.7)",
    )
    # Across a length, from its outer edge: a rounded shoulder, the flat, and a bevel to the glass.
    section = (
        (0, mix(WOOD, INK, 0.5), 1),
        (0.2, mix(WOOD, "#FFD9A0", 0.42), 1),
        (0.7, mix(WOOD, GOLD, 0.14), 1),
        (1, mix(WOOD, INK, 0.6), 1),
    )
    length = outline([(-BORDER, -BORDER), (WIDTH + BORDER, -BORDER), (WIDTH, 0), (0, 0)])
    side = group(
        shape(length, "url(#wood)", stroke=mix(WOOD, INK, 0.7), stroke_width=2),
        rect(330, -22, WIDTH - 660, 14, "url(#weave)", rx=7, stroke=INK, stroke_width=2),
        # The frame stands above the paint, and shades its edge.
        line(f"M0 4H{WIDTH}", INK, 16, opacity=0.16),
        id="side",
    )
    return (
        strip
        + gradient("linear", "wood", *section, x2=0, y2=1)
        + side
        + "".join(use("side", transform=_turn(quarters)) for quarters in (1, 2, 3))
    )


def _yard(colour: Colour) -> str:
    """A pale floor, on which its own pieces stand out, with a rosette where the die waits."""
    paint = PAINTS[colour]
    x, y = (CELL * each for each in yard_centre("r"))
    # A bare hollow, or an empty socket would pass for a piece or a button.
    socket = circle(0, 0, 72, paint.dark, opacity=0.2)
    return group(
        rect(0, 0, 600, 600, paint.main),
        rect(44, 44, 512, 512, paint.light, rx=110, stroke=paint.dark, stroke_width=12),
        dotted("M30 22H570M22 30V570M30 578H570M578 30V570", CREAM, 13, 36),
        placed(x, y, use("burst"), shape(star(112, 12, 0.72), paint.main, opacity=0.55)),
        *(placed(a * CELL, b * CELL, socket) for a, b in yard_sockets("r")),
    )


def _quarter(colour: Colour) -> str:
    paint = PAINTS[colour]
    lane = [at(square) for square in LANE["r"]]
    start_x, start_y = at(START["r"])
    edge = mix(paint.main, paint.dark, 0.6)
    return group(
        _yard(colour),
        rect(lane[0][0] - 50, lane[0][1] - 50, CELL * len(lane), CELL, paint.main),
        rect(start_x - 50, start_y - 50, CELL, CELL, paint.main),
        shape("M600 600 750 750 600 900z", paint.main),
        shape("M600 600 750 750 600 900z", "url(#glow)"),
        line(
            "".join(f"M{numbers(x - 8, y - 18)}l18 18-18 18" for x, y in lane),
            paint.mark,
            8,
            opacity=0.55,
        ),
        placed(start_x, start_y, shape(star(40), WHITE, stroke=edge, stroke_width=4), turn=90),
        placed(
            *at(GATE["r"]),
            shape("M-28-8H2V-23L30 0 2 23V8H-28z", paint.main, stroke=edge, stroke_width=4),
        ),
        transform=_turn(INDEX[colour]),
    )


def _grid() -> str:
    columns = "".join(f"M{x} 600v300" for x in range(CELL, 600, CELL))
    arm = group(
        line(f"{columns}M0 700h600M0 800h600", GRID, 4.5),
        line("M0 600H600V0H0V900M600 900V600L750 750", INK, 7),
        id="arm",
    )
    return arm + "".join(use("arm", transform=_turn(quarters)) for quarters in (1, 2, 3))


def _roundel() -> str:
    return placed(
        MIDDLE,
        MIDDLE,
        circle(0, 0, 62, CREAM, stroke=INK, stroke_width=4),
        circle(0, 0, 57, PAINTS["r"].main),
        circle(0, 0, 48, GOLD),
        circle(0, 0, 44, "none", stroke="#0B7A3B", stroke_width=8),
        shape(star(37), "#000"),
    )


def drawing() -> str:
    return group(
        tag(
            "defs",
            gradient("radial", "sun", (0.3, WHITE, 0.8), (1, WHITE, 0)),
            gradient("linear", "glow", (0, WHITE, 0), (1, WHITE, 0.3)),
            shape(rays(245, 16), "url(#sun)", id="burst"),
        ),
        rect(0, 0, WIDTH, WIDTH, CREAM),
        *(_quarter(colour) for colour in COLOURS),
        _grid(),
        _frame(),
        _roundel(),
    )


def board() -> str:
    return document((-BORDER, -BORDER, OUTER, OUTER), drawing())
