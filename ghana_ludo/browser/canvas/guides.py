"""What the board tells the player: glows, a move's path, the throw's arrow, a review's marks."""

import math
from typing import Final

from ghana_ludo.browser.canvas.aim import FULL_SLIDE, Aim
from ghana_ludo.browser.canvas.camera import Lens
from ghana_ludo.browser.canvas.figures import flat, top_of, turned
from ghana_ludo.browser.canvas.layout import Token, alone_on
from ghana_ludo.browser.canvas.strokes import Label, Shape, Stroke, line, polygon
from ghana_ludo.browser.canvas.targets import Moves
from ghana_ludo.browser.canvas.throw import DIE, Pose
from ghana_ludo.engine import Move, Position
from ghana_ludo.engine.board import HOME
from ghana_ludo.engine.geometry import Point
from ghana_ludo.palette import GOLD, INK, KICK, PAINTS, WHITE
from ghana_ludo.table.choices import ground_words
from ghana_ludo.table.dice import MAX_STRENGTH

DANGER_RED: Final = "#F0140A"
#: A review's arrows: the word, its colour and its width in cells. The better is drawn first.
_MARKS: Final = {"better": ("Better", "#19D3C5", 0.36), "played": ("Played", WHITE, 0.13)}


def glows(
    moves: Moves, chosen: Moves, position: Position, tokens: tuple[Token, ...], lens: Lens
) -> list[Stroke]:
    """Under the pieces. A kick's spot has points, so that it differs without its colour."""
    colour = position.turn
    origins = {move.origin for move in moves}
    strokes: list[Stroke] = [
        flat(f"halo-{colour}", token, token.size * 1.45 + 0.35, lens)
        for token in tokens
        if token.colour == colour and token.square in origins
    ]
    taken = {token.square for token in tokens if token.square < HOME}
    for square in dict.fromkeys(move.end for move in moves):
        kicks = any(move.end == square and square in move.kicked_squares for move in moves)
        size = 2.3 if kicks or square in taken else 1.5
        size *= 1.2 if any(move.end == square for move in chosen) else 1
        strokes.append(
            flat("kick" if kicks else f"spot-{colour}", alone_on(square, colour), size, lens)
        )
    return strokes


def pointer(token: Token, lens: Lens) -> Stroke:
    """Over something that can be picked up."""
    x, y, scale = top_of(token, lens)
    return turned(f"pointer-{token.colour}", x, max(y - 0.3 * scale, 0.3 * scale), 0.62 * scale, 0)


def path(move: Move, position: Position, tokens: tuple[Token, ...], lens: Lens) -> list[Stroke]:
    fill = KICK if move.kicked_squares else PAINTS[position.turn].main
    points = _way(move, position, tokens, lens)
    steps = "".join(f"M{x:.1f} {y:.1f}h.1" for x, y in points[1:-1])
    return [
        *_arrow(points, fill, 0.2 * lens.cell, short_by=0.3 * lens.cell),
        Shape(steps, "", INK, 0.46 * lens.cell),
        Shape(steps, "", WHITE, 0.32 * lens.cell),
    ]


def outcome(
    moves: Moves, position: Position, tokens: tuple[Token, ...], lens: Lens
) -> list[Stroke]:
    """Over the pieces: who would be kicked, and the ground that it would win or lose."""
    victims = {victim for move in moves for victim in position.victims(move)}
    strokes: list[Stroke] = []
    for token in tokens:
        if token[:2] in victims:
            x, y, scale = top_of(token, lens)
            strokes.append(turned("victim", x + 0.4 * scale, y + 0.1 * scale, 0.66 * scale, 0))
    stakes = {
        (move.end, position.ground(move)): move.kick_name
        for move in reversed(moves)
        if move.back or move.raid or move.across is not None
    }
    taken: list[Point] = []
    for (square, ground), kick in stakes.items():
        at = _beside(alone_on(square, position.turn), lens, taken)
        strokes.append(Label(f"{kick.capitalize()} {ground_words(ground)}", *at, INK, WHITE))
    return strokes


def marks(
    marked: dict[str, Move], position: Position, tokens: tuple[Token, ...], lens: Lens
) -> list[Stroke]:
    arrows: list[Stroke] = []
    labels: list[Stroke] = []
    taken: list[Point] = []
    for key, (word, fill, width) in _MARKS.items():
        if move := marked.get(key):
            points = _way(move, position, tokens, lens)
            arrows += _arrow(points, fill, width * lens.cell, short_by=0.15 * lens.cell)
            at = _beside(alone_on(move.end, position.turn), lens, taken)
            labels.append(Label(word, *at, fill, INK, 12))
    return arrows + labels


def aiming(aim: Aim, die: Pose, lens: Lens) -> list[Stroke]:
    """As long as the slide that would make it. In danger it is red, and says so."""
    x, y, scale = lens.project(die.x, die.y)
    angle = math.radians(aim.direction)
    to_x, to_y, _ = lens.project(die.x + math.cos(angle), die.y + math.sin(angle))
    length = max(aim.strength / MAX_STRENGTH * FULL_SLIDE * lens.side, 1.4 * DIE * scale)
    stretch = length / math.hypot(to_x - x, to_y - y)
    tip = x + (to_x - x) * stretch, y + (to_y - y) * stretch
    width = lens.side * (0.018 + 0.016 * aim.strength / MAX_STRENGTH)
    strokes = _arrow([(x, y), tip], DANGER_RED if aim.dangerous else GOLD, width)
    if aim.dangerous:
        strokes.append(Label("Careful! It may fly off", lens.width / 2, 22, DANGER_RED, WHITE, 15))
    return strokes


def _way(move: Move, position: Position, tokens: tuple[Token, ...], lens: Lens) -> list[Point]:
    colour = position.turn
    start = next(token for token in tokens if token[:2] == (colour, move.origin))
    squares = move.path if move.across is None else (*move.path, move.across)
    places = (start, *(alone_on(square, colour) for square in squares))
    return [lens.project(place.x, place.y)[:2] for place in places]


def _arrow(points: list[Point], fill: str, width: float, short_by: float = 0) -> list[Stroke]:
    """Cased in ink and white, so that it reads on every colour of the board."""
    (from_x, from_y), (x, y) = points[-2:]
    length = math.hypot(x - from_x, y - from_y) or 1
    right, down = (x - from_x) / length, (y - from_y) / length
    head = 1.5 * width + 3.5
    x, y = x - right * short_by, y - down * short_by
    neck = x - right * head, y - down * head
    wing = -down * head * 0.7, right * head * 0.7
    shaft = line([*points[:-1], neck])
    point = polygon(
        [(x, y), (neck[0] + wing[0], neck[1] + wing[1]), (neck[0] - wing[0], neck[1] - wing[1])]
    )
    strokes: list[Stroke] = []
    for paint, casing in ((WHITE, 6), (INK, 3.5), (fill, 0.5)):
        strokes += [Shape(shaft, "", paint, width + casing), Shape(point, paint, paint, casing)]
    return strokes


def _beside(token: Token, lens: Lens, taken: list[Point]) -> Point:
    """A label's place: clear of the finger on the spot, and of the labels already `taken`."""
    x, top, scale = top_of(token, lens)
    y = top - 0.5 * scale - 14
    step = -26
    if y < 40:
        y, step = lens.project(token.x, token.y)[1] + scale + 14, 26
    while any(abs(y - other[1]) < 25 and abs(x - other[0]) < 170 for other in taken):
        y += step
    taken.append((x, y))
    return x, y
