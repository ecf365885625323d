"""Pieces as they are drawn: counters from above, and upright pawns when the board is tilted."""

import math
from typing import Final

from ghana_ludo.browser.canvas.camera import CORNERS, THICKNESS, Lens
from ghana_ludo.browser.canvas.layout import Token
from ghana_ludo.browser.canvas.strokes import Decal, Shape, Stamp, Stroke, polygon
from ghana_ludo.engine.board import is_raider, next_square
from ghana_ludo.engine.geometry import Point, centre_of
from ghana_ludo.palette import CREAM, INK, PAINTS

#: The pawn's picture: its height and the height of its foot, in widths.
_PAWN_HEIGHT: Final = 1.5
_PAWN_FOOT: Final = 1.28
_WALL_HEIGHT: Final = 0.42
_EDGES: Final = ("#4A2610", "#5E3316")


def flat(sprite: str, token: Token, size: float, lens: Lens) -> Stamp:
    """Something round that lies on the board."""
    x, y, scale = lens.project(token.x, token.y)
    width = size * scale
    height = width * lens.squash
    return Stamp(sprite, x - width / 2, y - height / 2, width, height)


def turned(sprite: str, x: float, y: float, size: float, angle: float, alpha: float = 1) -> Decal:
    cos, sin = size * math.cos(angle), size * math.sin(angle)
    return Decal(sprite, (cos, sin, -sin, cos, x, y), alpha)


def top_of(token: Token, lens: Lens) -> tuple[float, float, float]:
    """On the screen, with the pixels to a cell there."""
    x, y, scale = lens.project(token.x, token.y)
    return x, y - token.size * scale * (_PAWN_FOOT if lens.upright else 0.5), scale


def standing(token: Token, lens: Lens) -> tuple[float, list[Stroke]]:
    """With its depth, by which nearer things are drawn later."""
    colour, _, _, _, size, block = token
    x, y, scale = lens.project(token.x, token.y)
    width = size * scale
    if not lens.upright:
        sprite = f"block-{colour}" if block else f"piece-{colour}"
        return y, [Stamp(sprite, x - width / 2, y - width / 2, width, width)]
    if block:
        return y, _wall(token, lens)
    return y, [_pawn(token, x, y, width)]


def flying(token: Token, height: float, spin: float, lens: Lens) -> Stroke:
    x, y, scale = lens.project(token.x, token.y, height)
    width = token.size * scale
    if not lens.upright:
        return turned(f"piece-{token.colour}", x, y, width * (1 + 0.22 * height), spin)
    cos, sin, middle = width * math.cos(spin), width * math.sin(spin), _PAWN_FOOT - _PAWN_HEIGHT / 2
    matrix = (cos, sin, -sin * _PAWN_HEIGHT, cos * _PAWN_HEIGHT, x, y - middle * width)
    return Decal(f"pawn-{token.colour}", matrix)


def raiders(tokens: tuple[Token, ...], lens: Lens) -> list[Stroke]:
    """An arrow before each piece in another's lane, the way that it walks."""
    arrows: list[Stroke] = []
    for token in tokens:
        if is_raider(token.colour, token.square):
            ahead = centre_of(next_square(token.colour, token.square), token.colour)
            x, y, scale = lens.project(*centre_of(token.square, token.colour))
            to_x, to_y, _ = lens.project(*ahead)
            at = x + (to_x - x) * 0.72, y + (to_y - y) * 0.72
            arrows.append(turned("raider", *at, 0.72 * scale, math.atan2(to_y - y, to_x - x)))
    return arrows


def board_edge(lens: Lens) -> list[Stroke]:
    """The board's element is a sheet; this gives it thickness."""
    if not lens.camera.tilt:
        return []
    return [Shape(path, _EDGES[n % 2], INK, 1) for n, path in _sides(CORNERS, 0, -THICKNESS, lens)]


def _pawn(token: Token, x: float, y: float, width: float) -> Stamp:
    top = y - _PAWN_FOOT * width
    return Stamp(f"pawn-{token.colour}", x - width / 2, top, width, _PAWN_HEIGHT * width)


def _wall(token: Token, lens: Lens) -> list[Stroke]:
    """A block: two pawns on a plinth that fills the square."""
    half, paint = token.size * 0.45, PAINTS[token.colour]
    corners = tuple(
        (token.x + right * half, token.y + down * half)
        for right, down in ((-1, -1), (1, -1), (1, 1), (-1, 1))
    )
    sides = "".join([path for _, path in _sides(corners, _WALL_HEIGHT, 0, lens)])
    top = polygon([lens.project(x, y, _WALL_HEIGHT) for x, y in corners])
    x, y, scale = lens.project(token.x, token.y, _WALL_HEIGHT)
    width = token.size * scale
    return [
        Shape(sides + top, "", CREAM, 0.18 * scale),
        Shape(sides, paint.dark, INK, 0.06 * scale),
        Shape(top, paint.main, INK, 0.06 * scale),
        _pawn(token, x - 0.23 * width, y - 0.04 * width, 0.76 * width),
        _pawn(token, x + 0.23 * width, y + 0.08 * width, 0.76 * width),
    ]


def _sides(
    corners: tuple[Point, ...], top: float, bottom: float, lens: Lens
) -> list[tuple[int, str]]:
    """The sides of a box that face the eye. Its corners go clockwise."""
    upper = [lens.project(x, y, top) for x, y in corners]
    lower = [lens.project(x, y, bottom) for x, y in corners]
    sides = []
    for n in range(4):
        a, b, c = upper[n - 1], upper[n], lower[n]
        if (b[0] - a[0]) * (c[1] - b[1]) < (b[1] - a[1]) * (c[0] - b[0]):
            sides.append((n, polygon((a, b, c, lower[n - 1]))))
    return sides
