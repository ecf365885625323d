"""The pictures in How to play. The engine makes each move, so none can show an illegal one."""

from typing import NamedTuple

from ghana_ludo.artwork import board, pieces
from ghana_ludo.artwork.svg import circle, document, line, outline, placed, rect, shape, star
from ghana_ludo.engine import Move, Position, Rules, legal_moves
from ghana_ludo.engine.board import HOME, Square, next_square
from ghana_ludo.engine.geometry import Point
from ghana_ludo.palette import INK, KICK, PAINTS, WHITE

RULES = Rules(back_kick=True, side_kick=True, home_kick=True)

# Yellow's arm of the cross, with room above it for the die.
_CROP = (820, 485, 720, 450)


class RulePicture(NamedTuple):
    position: str
    roll: int
    #: In the engine's notation; none where a block refuses the walk.
    move: str | None


RULE_PICTURES = {
    "straight-kick": RulePicture("r:19,yard,yard,yard g:22,yard,yard,yard r", 3, "19>22x"),
    "back-kick": RulePicture("r:22,yard,yard,yard b:18,yard,yard,yard r", 4, "22<18x"),
    "side-kick": RulePicture("r:18,yard,yard,yard b:27,yard,yard,yard r", 3, "18>21/27x"),
    "home-kick": RulePicture("r:22,yard,yard,yard y:y3,yard,yard,yard r", 5, "22>y3x"),
    "partners": RulePicture("r:19,yard,yard,yard y:22,yard,yard,yard r", 3, "19>22"),
    "block": RulePicture("r:18,yard,yard,yard g:21,21,yard,yard r", 5, None),
}


def _track(points: list[Point], colour: str) -> str:
    d = outline(points).removesuffix("z")
    return line(d, WHITE, 19) + line(d, colour, 10)


def _short_of(start: Point, end: Point, gap: float) -> Point:
    """A point on a level or upright step, so far before its end."""
    length = abs(end[0] - start[0]) + abs(end[1] - start[1])
    return end[0] - (end[0] - start[0]) * gap / length, end[1] - (end[1] - start[1]) * gap / length


def _arrow(points: list[Point], colour: str) -> str:
    start, end = points[-2:]
    tip = _short_of(start, end, 52)
    turn = (
        (0 if end[0] > start[0] else 180)
        if end[1] == start[1]
        else (90 if end[1] > start[1] else 270)
    )
    head = shape("M-16-24 18 0-16 24z", colour, stroke=WHITE, stroke_width=4)
    return _track([*points[:-1], tip], colour) + placed(*tip, head, turn=turn)


def _steps(points: list[Point]) -> str:
    return "".join(circle(*point, 13, WHITE, stroke=INK, stroke_width=7) for point in points)


def _kick(move: Move) -> tuple[str, str]:
    """What goes under the pieces, and what goes over them."""
    walk = [board.at(square) for square in (move.origin, *move.path)]
    burst = shape(star(70, 12, 0.72), KICK, stroke=INK, stroke_width=4)
    bursts = "".join(placed(*board.at(square), burst) for square in move.kicked_squares)
    if move.across is None:
        return bursts + _arrow(walk, INK), _steps(walk[1:-1])
    crossing = _arrow([walk[-1], board.at(move.across)], INK)
    return bursts + _track(walk, INK) + crossing, _steps(walk[1:])


def _refusal(position: Position, roll: int) -> tuple[str, str]:
    walk: list[Square] = [position.squares("r")[0]]
    for _ in range(roll):
        walk.append(next_square("r", walk[-1]))
    taken = [square for colour in position.colours for square in position.squares(colour)]
    wall = next(step for step, square in enumerate(walk) if taken.count(square) == 2)
    points = [board.at(square) for square in walk]
    stop = _short_of(points[wall - 1], points[wall], 56)
    no_entry = placed(
        *stop,
        circle(0, 0, 25, PAINTS["r"].main, stroke=WHITE, stroke_width=5),
        line("M-9-9 9 9M9-9-9 9", WHITE, 7),
    )
    unreached = "".join(
        circle(*point, 15, "none", stroke=INK, stroke_width=5, opacity=0.35)
        for point in points[wall + 1 :]
    )
    return _track([*points[:wall], stop], INK) + unreached, _steps(points[1:wall]) + no_entry


def _pieces(position: Position) -> str:
    return "".join(
        placed(
            *board.at(square),
            (pieces.stack if position.squares(colour).count(square) == 2 else pieces.counter)(
                colour
            ),
        )
        for colour in position.colours
        for square in sorted(set(position.squares(colour)))
        if square < HOME
    )


def picture(lesson: RulePicture) -> str:
    """Raises ValueError if the engine disagrees with the lesson."""
    position = Position.parse(lesson.position)
    moves = {str(move): move for move in legal_moves(position, lesson.roll, RULES)}
    if lesson.move in moves:
        under, over = _kick(moves[lesson.move])
    elif lesson.move is None and not moves:
        under, over = _refusal(position, lesson.roll)
    else:
        raise ValueError(f"{lesson} does not match the engine's moves: {list(moves)}")
    return document(
        _CROP,
        board.drawing(),
        # Plain yards keep the eye on the move.
        rect(904, 470, 592, 126, PAINTS["g"].main),
        rect(904, 904, 592, 40, PAINTS["y"].main),
        under,
        _pieces(position),
        over,
        placed(1200, 541, pieces.die_face(lesson.roll), scale=0.88, turn=-8),
    )
