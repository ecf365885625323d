"""The die's flight. It follows from the position, direction and strength, which every screen has.

The referee's face only labels the cube, so a throw can begin before the answer comes.
"""

import math
from functools import lru_cache
from typing import Final, NamedTuple

from ghana_ludo.browser.canvas.camera import HALF, MIDDLE, clamp
from ghana_ludo.browser.canvas.layout import arrange
from ghana_ludo.engine import COLOURS, Colour, Position, Rules, legal_moves
from ghana_ludo.engine.board import FACES, HOME, INDEX
from ghana_ludo.engine.geometry import SIDE, Point, centre_of, turned, yard_centre
from ghana_ludo.table import pace

#: The die's width, in cells.
DIE: Final = 1.3
#: How far through a throw the die waits, spinning, for an answer that is late.
WAITS_AT: Final = 0.6

_RED_HAND: Final = (3.0, 5.3)
_WALL: Final = DIE / 2
#: Each hop's end, as a share of the throw, and its height in cells.
_HOPS: Final = ((0.36, 2.6), (WAITS_AT, 1.0), (0.78, 0.3))
#: The die is a blur by now, so that nobody sees its faces change.
_BLURRED_AT: Final = 0.1
_WAITING_SPIN: Final = 11
_NEIGHBOURS: Final = ((0, 0), (1, 0), (-1, 0), (0, 1), (0, -1))
#: The die is wider than a square, so it cannot lie on one that touches the frame.
_INNER_SQUARES: Final = [
    centre
    for centre in (centre_of(square, "r") for square in range(HOME))
    if min(centre) > 1 and max(centre) < SIDE - 1
]


class Pose(NamedTuple):
    x: float
    y: float
    #: On top when the die lies level; 0 before any throw, and after one off the board.
    face: int
    z: float = 0.0
    #: Radians: the turn about the upright, then the roll forward along a heading.
    yaw: float = 0.0
    tumble: float = 0.0
    heading: float = 0.0
    #: Shrinks to nothing as it falls off the table.
    size: float = 1.0


def in_hand(colour: Colour, face: int) -> Pose:
    """Beside its thrower's portrait."""
    return Pose(*turned(_RED_HAND, INDEX[colour]), face)


def toward_middle(colour: Colour) -> float:
    """In degrees."""
    x, y, *_ = in_hand(colour, 0)
    return math.degrees(math.atan2(MIDDLE - y, MIDDLE - x))


@lru_cache(maxsize=2)
def resting_places(position: Position, rules: Rules) -> list[Point]:
    """Where the die hides no piece, and no spot that any roll could light."""
    colour = position.turn
    ends = {move.landing for face in FACES for move in legal_moves(position, face, rules)}
    taken = [(token.x, token.y) for token in arrange(position.pieces)]
    taken += [centre_of(square, colour) for square in ends]
    covered = {(int(x) + right, int(y) + down) for x, y in taken for right, down in _NEIGHBOURS}
    return [
        *((x, y) for x, y in _INNER_SQUARES if (int(x), int(y)) not in covered),
        *(yard_centre(other) for other in COLOURS if other not in position.colours),
        *(in_hand(other, 0)[:2] for other in COLOURS),
    ]


class Throw:
    seconds: Final = pace.THROW

    def __init__(self, position: Position, rules: Rules, direction: int, strength: int) -> None:
        self.thrown = (position.turn, direction, strength)
        #: None until the referee has answered; 0 if the die leaves the board.
        self.face: int | None = None
        #: Seconds spent spinning in wait for the answer.
        self.waited = 0.0
        #: Where the die lay on this screen, which needn't be the hand yet.
        self.start = self._hand = in_hand(position.turn, 0)
        self._answered = 0.0
        self._along = math.cos(math.radians(direction)), math.sin(math.radians(direction))
        self._reach = 3 + 0.16 * strength
        self._lift = 0.6 + strength / 100
        self._turns = 2 + strength // 45
        self._yaw = math.radians(direction % 25 - 12)
        end = self._rebounding(1)
        rest = min(resting_places(position, rules), key=lambda place: math.dist(place, end))
        self._swerve = rest[0] - end[0], rest[1] - end[1]
        self._heading = _heading(self._ground(0.8), rest)

    @property
    def cues(self) -> tuple[tuple[float, str], ...]:
        if self.face == 0:
            return (0, "throw"), (_HOPS[0][0], "bounce"), (0.7, "off")
        settled = (1, "six" if self.face == 6 else "settle")
        return (0, "throw"), *((end, "bounce") for end, _ in _HOPS), settled

    def answer(self, face: int, progress: float) -> None:
        self.face, self._answered = face, progress

    def pose(self, progress: float) -> Pose:
        along = _slowing(progress)
        x, y = self._ground(along)
        size = 1.0
        if self.face == 0:
            x, y = self._leaving(progress)
            beyond = max(abs(x - MIDDLE), abs(y - MIDDLE)) - HALF
            size = clamp(1 - (beyond + 0.5) / 2.5, 0, 1)
        # Whole turns, however long it waited, so that it ends level.
        spun = self.waited * _WAITING_SPIN
        spun += -spun % math.tau * _slowing(max(0, progress - WAITS_AT) / (1 - WAITS_AT))
        tumble = math.tau * self._turns * along + spun
        yaw = self.start.yaw * (1 - along) + (self._yaw + math.tau) * along
        known = self.face is not None and progress >= _BLURRED_AT
        face = self.face or 0 if known else self.start.face
        if progress >= 1:
            return Pose(x, y, face, yaw=self._yaw, size=size)
        return Pose(x, y, face, self._height(progress), yaw, tumble, self._heading, size)

    def _rebounding(self, along: float) -> Point:
        distance = self._reach * along
        return (
            _between_walls(self._hand.x + self._along[0] * distance),
            _between_walls(self._hand.y + self._along[1] * distance),
        )

    def _ground(self, along: float) -> Point:
        x, y = self._rebounding(along)
        early, late = (1 - along) ** 3, along**3
        x += (self.start.x - self._hand.x) * early + self._swerve[0] * late
        y += (self.start.y - self._hand.y) * early + self._swerve[1] * late
        return clamp(x, _WALL, SIDE - _WALL), clamp(y, _WALL, SIDE - _WALL)

    def _leaving(self, progress: float) -> Point:
        """Straight on from wherever the answer found it, over the frame."""
        along = _slowing(self._answered)
        x, y = self._ground(along)
        heading = _heading(self._rebounding(along), self._rebounding(along + 0.001))
        right, down = math.cos(heading), math.sin(heading)
        out = min(
            (MIDDLE + math.copysign(HALF + 2.1, speed) - place) / speed
            for place, speed in ((x, right), (y, down))
            if abs(speed) > 0.01
        )
        distance = max(out, self._reach * (1 - along))
        distance *= _slowing((progress - self._answered) / (1 - self._answered))
        return x + right * distance, y + down * distance

    def _height(self, progress: float) -> float:
        began = 0.0
        for end, height in _HOPS:
            if progress < end:
                through = (progress - began) / (end - began)
                return 4 * through * (1 - through) * height * self._lift
            began = end
        return 0.0


def handed(start: Pose, end: Pose, progress: float) -> Pose:
    """The die on its way to the next thrower. One that fell off reappears there."""
    if progress >= 1:
        return end
    along = progress * progress * (3 - 2 * progress)
    if not start.size:
        return end._replace(size=along)
    x, y = start.x + (end.x - start.x) * along, start.y + (end.y - start.y) * along
    return Pose(x, y, end.face, math.sin(math.pi * progress), start.yaw * (1 - along))


def _slowing(progress: float) -> float:
    return 1 - (1 - progress) * (1 - progress)


def _heading(start: Point, end: Point) -> float:
    return math.atan2(end[1] - start[1], end[0] - start[0])


def _between_walls(place: float) -> float:
    room = SIDE - 2 * _WALL
    return _WALL + room - abs((place - _WALL) % (2 * room) - room)
