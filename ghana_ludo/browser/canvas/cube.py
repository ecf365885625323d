"""The die as a cube with rounded edges."""

import math
from typing import Final

from ghana_ludo.browser.canvas.camera import Lens
from ghana_ludo.browser.canvas.strokes import Decal, Shape, Stamp, Stroke, polygon
from ghana_ludo.browser.canvas.throw import DIE, Pose
from ghana_ludo.palette import INK

Vector = tuple[float, float, float]

#: With each face on top: the faces toward the cube's own x and y. Opposite faces add up to 7.
_BESIDE: Final = {0: (2, 3), 1: (2, 3), 2: (3, 1), 3: (1, 2), 4: (2, 1), 5: (1, 3), 6: (3, 2)}
#: The flat part of a face, as a share of the cube's width.
_FLAT: Final = 0.72
_PRINTED: Final = 0.9
_IVORY: Final = "#D9C9A8"


def axes_of(pose: Pose) -> list[Vector]:
    """The cube's own x, y and z, on the board."""
    cos, sin = math.cos(pose.yaw), math.sin(pose.yaw)
    right, down = math.cos(pose.heading), math.sin(pose.heading)
    level, tipped = math.cos(pose.tumble), math.sin(pose.tumble)
    axes = []
    for x, y, z in ((cos, sin, 0), (-sin, cos, 0), (0, 0, 1)):
        forward = x * right + y * down
        change = forward * (level - 1) + z * tipped
        axes.append((x + right * change, y + down * change, z * level - forward * tipped))
    return axes


def shadow(pose: Pose, lens: Lens) -> Stamp:
    x, y, scale = lens.project(pose.x, pose.y)
    width = (2.1 - 0.16 * pose.z) * scale * pose.size**4
    height = width * lens.squash
    return Stamp("shadow", x - width / 2, y - height / 2 + 0.12 * scale, width, height)


def cube(pose: Pose, lens: Lens) -> list[Stroke]:
    axes, half = axes_of(pose), DIE * pose.size / 2
    # It rolls over its edges, not through the board.
    z = pose.z + half * (1 - _FLAT + _FLAT * (abs(axes[0][2]) + abs(axes[1][2]) + abs(axes[2][2])))
    x, y, scale = lens.project(pose.x, pose.y, z)
    # From above, nearing the eye is all that shows height.
    swell = 1 + 0.07 * pose.z
    arms = []
    for right, down, up in axes:
        tip = lens.project(pose.x + right * half, pose.y + down * half, z + up * half)
        arms.append(((tip[0] - x) * swell, (tip[1] - y) * swell))

    # A smaller cube, stroked with a round pen, is the outline of a rounded one.
    outline = polygon(_silhouette(x, y, arms))
    pen = 2 * half * (1 - _FLAT) * scale * swell
    strokes: list[Stroke] = [
        Shape(outline, "", INK, pen + 0.14 * scale * pose.size),
        Shape(outline, _IVORY, _IVORY, pen),
    ]
    faces = (*_BESIDE[pose.face], pose.face)
    for axis in range(3):
        (out_x, out_y), (ax, ay), (bx, by) = arms[axis], arms[axis - 2], arms[axis - 1]
        facing = ax * by - ay * bx
        if abs(facing) < 0.1 * (half * scale) ** 2:
            continue
        side = 1 if facing > 0 else -1
        face = faces[axis] if side > 0 else 7 - (faces[axis] or 1)
        wide, out = 2 * _PRINTED, side * 0.94
        matrix = (ax * wide, ay * wide, bx * wide, by * wide, x + out_x * out, y + out_y * out)
        # Lit from above, so that the face which counts stands out from those at the sides.
        light = max(0, axes[axis][2] * side)
        strokes.append(Decal("blank", matrix, 0.22 + 0.78 * light))
        strokes.append(Decal(f"face-{face}", matrix, 0.4 + 0.6 * light))
    return strokes


def _silhouette(x: float, y: float, arms: list[tuple[float, float]]) -> list[tuple[float, float]]:
    """A cube's outline is its three edges in order of slope, then the same three backward."""
    edges = [(a * _FLAT, b * _FLAT) if b >= 0 else (-a * _FLAT, -b * _FLAT) for a, b in arms]
    edges.sort(key=lambda edge: math.atan2(abs(edge[1]), edge[0]))
    right = -(edges[0][0] + edges[1][0] + edges[2][0])
    down = -(edges[0][1] + edges[1][1] + edges[2][1])
    half = []
    for a, b in edges:
        half.append((right, down))
        right, down = right + 2 * a, down + 2 * b
    return [(x + a, y + b) for a, b in half] + [(x - a, y - b) for a, b in half]
