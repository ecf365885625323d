"""The board. Each quarter is drawn where red's lies, then turned into place."""

from ghana_ludo.build.artwork import weave
from ghana_ludo.build.artwork.svg import (
    circle,
    clipped,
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
    strip = tag(
        "pattern",
        weave.tile(),
        id="weave",
        x=40,
        y=-29,
        width=weave.TILE_WIDTH,
        height=weave.TILE_HEIGHT,
        patternUnits="userSpaceOnUse",
    )
    side = group(
        line("M-10-35H1510", mix(WOOD, GOLD, 0.4), 3, stroke_dasharray="260 14 90 22 170 9"),
        rect(10, -29, WIDTH - 20, weave.TILE_HEIGHT, "url(#weave)", stroke=INK, stroke_width=2),
        circle(-17, -17, 11, GOLD, stroke=INK, stroke_width=3),
        id="side",
    )
    return (
        strip
        + rect(-BORDER, -BORDER, OUTER, OUTER, mix(WOOD, INK, 0.5), rx=30)
        + rect(2 - BORDER, 2 - BORDER, OUTER - 4, OUTER - 4, mix(WOOD, GOLD, 0.14), rx=28)
        + side
        + "".join(use("side", transform=_turn(quarters)) for quarters in (1, 2, 3))
    )


def _yard(colour: Colour) -> str:
    paint = PAINTS[colour]
    x, y = (CELL * each for each in yard_centre("r"))
    # A hollow with no light rim, or an empty socket would pass for a piece.
    socket = circle(0, 0, 60, paint.dark) + circle(0, 0, 52, mix(paint.dark, paint.main, 0.4))
    # Turned back, so that a socket's emblem lies the same way as the piece that covers it.
    upright = -90 * INDEX[colour]
    emblem = shape(outline(paint.emblem, 25), paint.light, opacity=0.45)
    return group(
        rect(0, 0, 600, 600, paint.main),
        placed(x, y, use("burst")),
        rect(30, 30, 540, 540, "none", rx=52, stroke=paint.dark, stroke_width=18),
        rect(30, 30, 540, 540, "none", rx=52, stroke=CREAM, stroke_width=7),
        placed(
            x,
            y,
            circle(0, 0, 172, paint.dark),
            dotted("M0-161a161 161 0 0 1 0 322a161 161 0 0 1 0-322", CREAM, 9, 21.065),
            circle(0, 0, 150, paint.light),
            circle(0, 0, 118, "none", stroke=paint.main, stroke_width=4, opacity=0.4),
            shape(outline(paint.emblem, 72), paint.main, stroke=paint.main, stroke_width=12),
            turn=upright,
        ),
        *(placed(a * CELL, b * CELL, socket, emblem, turn=upright) for a, b in yard_sockets("r")),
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
            gradient("radial", "sun", (0.3, WHITE, 0.34), (1, WHITE, 0.02)),
            gradient("linear", "glow", (0, WHITE, 0), (1, WHITE, 0.3)),
            group(
                clipped("yard", "M-270-270h540v540h-540z", shape(rays(390, 24), "url(#sun)")),
                id="burst",
            ),
        ),
        _frame(),
        rect(0, 0, WIDTH, WIDTH, CREAM),
        *(_quarter(colour) for colour in COLOURS),
        _grid(),
        _roundel(),
    )


def board() -> str:
    return document((-BORDER, -BORDER, OUTER, OUTER), drawing())
