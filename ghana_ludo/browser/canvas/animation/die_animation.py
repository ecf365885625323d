"""The die's flight. It follows from the position, direction and power, which every screen has.

The referee's face only turns the cube inside its tumble, so a throw can begin before the answer.
"""

import math
from functools import lru_cache
from typing import Final, NamedTuple

from ghana_ludo.browser.canvas.animation.keyframes import (
    RISING,
    Keyframe,
    Track,
    cells,
    placed_at,
)
from ghana_ludo.browser.canvas.render.camera import HALF, MIDDLE, clamp
from ghana_ludo.engine import COLOURS, Colour, Position, Rules, legal_moves
from ghana_ludo.engine.board import FACES, HOME
from ghana_ludo.engine.geometry import SIDE, Point, centre_of, yard_centre
from ghana_ludo.palette import FACE_UP
from ghana_ludo.protocol.cues import Cue, Moment, Sound
from ghana_ludo.table import pace
from ghana_ludo.table.views.piece_layout import arrange

#: How far through a throw the die waits, spinning, for an answer that is late.
WAITS_AT: Final = 0.56

#: The height of the die's middle when it lies still, in cells. The stylesheet has the same.
_RESTING_HEIGHT: Final = 0.6
_WALL: Final = 0.65
#: Each hop's end, as a share of the throw, and its height in cells. The last are a rattle.
_HOPS: Final = ((0.32, 2.6), (WAITS_AT, 1.1), (0.72, 0.45), (0.84, 0.18), (0.92, 0.07))
#: Keyframes in a throw. Each hop ends on one.
_SAMPLES: Final = 25
#: The die is a blur by now, so that nobody sees its faces change.
_BLURRED_AT: Final = 0.12
_WAITING_TURN_SECONDS: Final = 0.5
#: The die lies still for long enough to be read, then goes to the next thrower.
READING_SECONDS: Final = 0.45
HANDING_SECONDS: Final = 0.3
#: The die is wider than a square, so it cannot lie on one that touches the frame.
_INNER_SQUARES: Final = [
    centre
    for centre in (centre_of(square, "r") for square in range(HOME))
    if min(centre) > 1 and max(centre) < SIDE - 1
]
#: Between the sockets, where nothing else ever is.
_YARD_MIDDLES: Final = [yard_centre(colour) for colour in COLOURS]


class Pose(NamedTuple):
    x: float
    y: float
    z: float = 0.0
    #: Degrees about the upright.
    yaw: float = 0.0
    #: Shrinks to nothing as it falls off the table.
    size: float = 1.0

    @property
    def transform(self) -> str:
        # Seen from above, it is its size that shows its height.
        size = self.size * (1 + 0.09 * self.z)
        return placed_at(self.x, self.y, size, cells(_RESTING_HEIGHT + self.z))

    @property
    def shadow(self) -> str:
        drift = 0.15 * self.z
        return placed_at(self.x + drift, self.y + drift, self.size**4 * (1 - 0.1 * self.z))


def in_hand(colour: Colour) -> Pose:
    return Pose(*yard_centre(colour))


def toward_middle(colour: Colour) -> float:
    """In degrees."""
    x, y = yard_centre(colour)
    return math.degrees(math.atan2(MIDDLE - y, MIDDLE - x))


@lru_cache(maxsize=2)
def resting_places(position: Position, rules: Rules) -> list[Point]:
    """Where the die hides no piece, and no spot or kick's route that any roll could show."""
    taken = {(int(piece.x), int(piece.y)) for piece in arrange(position.pieces)}
    for face in FACES:
        for move in legal_moves(position, face, rules):
            for square in (*move.path, move.end) if move.kicked_squares else (move.end,):
                x, y = centre_of(square, position.owner(move))
                taken.add((int(x), int(y)))
    covered = {(x + a, y + b) for x, y in taken for a in (-1, 0, 1) for b in (-1, 0, 1)}
    return [*((x, y) for x, y in _INNER_SQUARES if (int(x), int(y)) not in covered), *_YARD_MIDDLES]


class Throw:
    seconds: Final = pace.THROW

    def __init__(self, position: Position, rules: Rules, direction: int, power: int) -> None:
        self.thrown = (position.turn, direction, power)
        #: None until the referee has answered; 0 if the die leaves the board.
        self.face: int | None = None
        #: Where the die lay on this screen, which needn't be the hand yet, and its face there.
        self.start = self._hand = in_hand(position.turn)
        self.face_before = 0
        self._answered = 0.0
        self._along = math.cos(math.radians(direction)), math.sin(math.radians(direction))
        self._reach = 3 + 0.16 * power
        self._lift = 0.6 + power / 100
        self._turns = 2 + power // 45
        self._yaw = direction % 21 - 10
        end = self._rebounding(1)
        rest = min(resting_places(position, rules), key=lambda place: math.dist(place, end))
        self._swerve = rest[0] - end[0], rest[1] - end[1]
        self._heading = _heading(self._ground(0.8), rest)

    @property
    def cues(self) -> list[Cue]:
        shares: list[tuple[float, Moment | Sound]] = [(0, "throw"), (_HOPS[0][0], "bounce")]
        if self.face == 0:
            shares.append((0.7, "off"))
        elif self.face:
            shares += [(WAITS_AT, "bounce"), (_HOPS[2][0], "rattle")]
        if self.face == 6:
            shares.append((1, "six"))
        x, y = (clamp(place, 0, SIDE) for place in self.pose(1)[:2])
        return [
            Cue(name=name, wait=share * self.seconds, colour=self.thrown[0], x=x, y=y)
            for share, name in shares
        ]

    def answer(self, face: int, progress: float) -> None:
        self.face, self._answered = face, progress

    @property
    def tracks(self) -> list[Track]:
        """The whole throw; until its answer, the first part and then a spin with no end."""
        until = WAITS_AT if self.face is None else 1
        poses = [self.pose(step / _SAMPLES) for step in range(round(until * _SAMPLES) + 1)]
        seconds = until * self.seconds
        tumble = [self._tumble(0) | {"easing": RISING}, self._tumble(_slowing(until))]
        tracks = [*_moving(poses, seconds), Track("#die .tumble", tumble, seconds)]
        if self.face is None:
            # Not on the tumble: the compositor refuses two animations of one element.
            spin: list[Keyframe] = [
                {"transform": f"rotate3d(1,1,0,{turns}turn){FACE_UP[self.face_before]}"}
                for turns in (0, 1)
            ]
            tracks.append(Track("#die .cube", spin, _WAITING_TURN_SECONDS, seconds, repeats=True))
        elif self.face:
            faces: list[Keyframe] = [
                {"transform": FACE_UP[face], "easing": "step-end"}
                for face in (self.face_before, self.face)
            ]
            tracks.append(Track("#die .cube", faces, _BLURRED_AT * self.seconds))
        return tracks

    def pose(self, progress: float) -> Pose:
        x, y = self._ground(_slowing(progress))
        size = 1.0
        if self.face == 0 and progress > self._answered:
            x, y = self._leaving(progress)
            beyond = max(abs(x - MIDDLE), abs(y - MIDDLE)) - HALF
            size = clamp(1 - (beyond + 0.5) / 2.5, 0, 1)
        return Pose(x, y, self._height(progress), self._yaw, size)

    def _tumble(self, along: float) -> Keyframe:
        """It rolls forward by whole turns, so that it ends level."""
        axis = f"{-math.sin(self._heading):.3f},{math.cos(self._heading):.3f},0"
        yaw = self.start.yaw * (1 - along) + (self._yaw + 360) * along
        turns = self._turns * along
        return {"transform": f"rotate3d({axis},{turns:.3f}turn)rotate({yaw:.1f}deg)"}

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
    along = progress * progress * (3 - 2 * progress)
    if not start.size:
        return end._replace(size=along)
    x, y = start.x + (end.x - start.x) * along, start.y + (end.y - start.y) * along
    return Pose(x, y, math.sin(math.pi * progress), start.yaw * (1 - along))


def handing(start: Pose, end: Pose, wait: float) -> list[Track]:
    """After lying where it is for so many seconds."""
    still = round(wait / HANDING_SECONDS * 7)
    poses = [start] * still + [handed(start, end, step / 7) for step in range(8)]
    seconds = wait + HANDING_SECONDS
    turn: list[Keyframe] = [{"transform": f"rotate({pose.yaw:.1f}deg)"} for pose in poses]
    return [*_moving(poses, seconds), Track("#die .tumble", turn, seconds)]


def _moving(poses: list[Pose], seconds: float) -> list[Track]:
    return [
        Track("#die", [{"transform": pose.transform} for pose in poses], seconds),
        Track("#die-shadow", [{"transform": pose.shadow} for pose in poses], seconds),
    ]


def _slowing(progress: float) -> float:
    return 1 - (1 - progress) * (1 - progress)


def _heading(start: Point, end: Point) -> float:
    return math.atan2(end[1] - start[1], end[0] - start[0])


def _between_walls(place: float) -> float:
    room = SIDE - 2 * _WALL
    return _WALL + room - abs((place - _WALL) % (2 * room) - room)
