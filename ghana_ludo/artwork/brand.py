"""The logo, the lettering, the app's icon and the picture that a shared link shows."""

from base64 import b64encode

from ghana_ludo.artwork import avatars, board, pieces, weave
from ghana_ludo.artwork.svg import (
    circle,
    clipped,
    document,
    group,
    line,
    mix,
    placed,
    rays,
    rect,
    shape,
    star,
    tag,
    use,
)
from ghana_ludo.engine import Position
from ghana_ludo.engine.board import COLOURS, YARD, Colour
from ghana_ludo.engine.geometry import yard_sockets
from ghana_ludo.palette import CREAM, FOREST, GOLD, INK, PAINTS, WHITE

# The paths of a sign-writer's round brush. The die stands for the last letter.
_GHANA = (
    "M83 19A47 47 0 1 0 97 58H62"
    "M132 2V100M132 66a26 26 0 0 1 52 0V100"
    "M277 40V100M277 70a30 30 0 0 0-60 0a30 30 0 0 0 60 0"
    "M312 40V100M312 66a26 26 0 0 1 52 0V100"
    "M457 40V100M457 70a30 30 0 0 0-60 0a30 30 0 0 0 60 0"
)
_LUD = (
    "M526 6V100H570"
    "M602 40V74a26 26 0 0 0 52 0M654 40V100"
    "M747 2V100M747 70a30 30 0 0 0-60 0a30 30 0 0 0 60 0"
)

_SHOWN_GAME = "r:3,16,r3,yard g:20,20,yard,yard y:30,45,y2,yard b:8,41,yard,yard r"
_SHOWN_PLAYERS: dict[Colour, str] = {"r": "ama", "g": "kofi", "y": "awabu", "b": "fusheini"}


def _star_die() -> str:
    return group(
        rect(-46, -46, 92, 92, "#E6D3AE", rx=24, stroke=INK, stroke_width=6),
        rect(-43, -43, 86, 79, WHITE, rx=21),
        circle(0, -3, 33, PAINTS["r"].main),
        circle(0, -3, 29, PAINTS["g"].main),
        circle(0, -3, 25, GOLD),
        placed(0, -3, shape(star(24), "#000")),
    )


def logo() -> str:
    return document((-54, -54, 108, 108), placed(0, 0, _star_die(), turn=-10))


def _lettering() -> str:
    return group(
        tag("defs", tag("path", id="letters", d=_GHANA + _LUD, fill="none")),
        use("letters", x=3, y=9, stroke=INK, stroke_width=34),
        use("letters", stroke=INK, stroke_width=34),
        use("letters", x=2, y=7, stroke=PAINTS["r"].main, stroke_width=24),
        line(_GHANA, GOLD, 24),
        line(_LUD, CREAM, 24),
        placed(819, 70, _star_die(), turn=10),
    )


def wordmark() -> str:
    return document((-18, -18, 894, 148), _lettering())


def icon(*, rounded: bool, die_size: float = 0.66) -> str:
    """The die on the four colours. Phones cut their own shape from one that isn't rounded."""
    corner = 22 if rounded else 0
    yard = f"M0 0H-50V{corner - 50}a{corner} {corner} 0 0 1 {corner}-{corner}H0z"
    yards = (
        shape(yard, PAINTS[colour].main, transform=f"rotate({90 * quarter})")
        for quarter, colour in enumerate(COLOURS)
    )
    return document(
        (-50, -50, 100, 100),
        *yards,
        shape("M-50-4H-4V-50H4V-4H50V4H4V50H-4V4H-50z", CREAM),
        placed(1, 3, rect(-49, -49, 98, 98, INK, rx=27, opacity=0.3), scale=die_size, turn=-10),
        placed(0, 0, _star_die(), scale=die_size, turn=-10),
    )


def _portrait(name: str, mood: str, x: float, y: float, radius: int) -> str:
    # As an image, because every avatar uses the same ids.
    source = "data:image/svg+xml;base64," + b64encode(avatars.still(name, mood).encode()).decode()
    side = 2 * radius
    disc = f"M0-{radius}a{radius} {radius} 0 0 0 0 {side}a{radius} {radius} 0 0 0 0-{side}"
    image = tag("image", href=source, x=-radius, y=-radius, width=side, height=side)
    return placed(x, y, circle(0, 0, radius + 5, CREAM), clipped(name, disc, image))


def _game_in_play() -> str:
    position = Position.parse(_SHOWN_GAME)
    parts = [board.drawing()]
    for colour, name in _SHOWN_PLAYERS.items():
        squares = position.squares(colour)
        parts.append(_portrait(name, "happy", *board.at(YARD, colour), 125))
        for x, y in yard_sockets(colour)[: squares.count(YARD)]:
            parts.append(placed(x * board.CELL, y * board.CELL, pieces.counter(colour), scale=1.2))
        for square in sorted(set(squares) - {YARD}):
            draw = pieces.stack if squares.count(square) == 2 else pieces.counter
            parts.append(placed(*board.at(square, colour), draw(colour)))
    return group(*parts, transform=f"translate(-{board.MIDDLE} -{board.MIDDLE})")


def preview() -> str:
    strip = "".join(placed(x, 0, weave.tile()) for x in range(0, 1000, weave.TILE_WIDTH))
    crowd = (
        ("akosua", "calm"),
        ("kwame", "happy"),
        ("abena", "happy"),
        ("yaw", "smug"),
        ("efua", "happy"),
        ("komla", "shocked"),
    )
    return document(
        (0, 0, 1200, 630),
        rect(0, 0, 1200, 630, FOREST),
        placed(890, 315, shape(rays(1100, 22), mix(FOREST, PAINTS["g"].main, 0.12))),
        placed(0, 0, strip, scale=1.2),
        placed(0, 606, strip, scale=1.2),
        placed(902, 325, rect(-261, -261, 522, 522, "#000", rx=14, opacity=0.35), turn=4),
        placed(896, 315, _game_in_play(), scale=0.33, turn=4),
        placed(52, 98, _lettering(), scale=0.62),
        *(
            _portrait(name, mood, 134 + place % 3 * 180, 300 + place // 3 * 178, 76)
            for place, (name, mood) in enumerate(crowd)
        ),
    )
