"""Eyes, brows and mouths. An eye is drawn round its own centre, with its outer corner at +x."""

from typing import NamedTuple

from ghana_ludo.artwork.avatars.sitter import HAIR, Face
from ghana_ludo.artwork.svg import (
    circle,
    clipped,
    group,
    line,
    mix,
    numbers,
    placed,
    shape,
)

_EYE_WHITE = "#FBF3E8"
_THROAT = "#38100F"


class Brow(NamedTuple):
    """Heights above the eye's centre."""

    inner: float
    arch: float
    outer: float


class Mood(NamedTuple):
    name: str
    #: The head's lean, in degrees.
    tilt: float
    #: From the inner corner to the outer; none for eyes closed in laughter.
    upper_lid: str | None
    lower_lid: str
    gaze: tuple[float, float]
    left_brow: Brow
    right_brow: Brow


_EASY, _LIFTED = Brow(12.5, 19, 12), Brow(14.5, 22, 13)
_WORRIED, _HIGH = Brow(18, 12.5, 9), Brow(19, 26, 16)
MOODS = (
    Mood("calm", 0, "C-6-7 5-7.5 9.5 0", "C5 5-4 5.5-9 2", (0, -0.6), _EASY, _EASY),
    Mood("happy", -5, None, "", (0, 0), _LIFTED, _LIFTED),
    Mood("sad", 5, "C-6-6 3-4 9.5 2", "C5 6-4 6-9 2", (0, 1.2), _WORRIED, _WORRIED),
    Mood("shocked", 0, "C-8-10 7-10 9.5 0", "C6 7-5 7.5-9 2", (0, -0.8), _HIGH, _HIGH),
    Mood(
        "smug",
        -4,
        "C-5-3 4-3.5 9.5-1",
        "C5 4.5-4 5-9 2",
        (3, 0),
        Brow(9.5, 13, 11),
        Brow(14, 25, 15),
    ),
)


def _eye(face: Face, mood: Mood, side: int) -> str:
    if mood.upper_lid is None:
        lash = line("M8 1l4-2", HAIR, 1.8) if face.lashes else ""
        return (
            line("M-8.5 2Q0-7 9 2", HAIR, 2.8)
            + lash
            + line("M-5 7q6-3 12 0", face.shade, 1.2, opacity=0.7)
        )
    lid = f"M-9 2{mood.upper_lid}"
    opening = f"{lid}{mood.lower_lid}z"
    x, y = mood.gaze[0] * side - 0.3, mood.gaze[1]
    return (
        shape(opening, face.shade, transform="translate(0 -2.4)scale(1.1 1.2)", opacity=0.75)
        + clipped(
            f"{mood.name}{side + 1}",
            opening,
            shape(opening, _EYE_WHITE),
            circle(x, y, 5.2, "#40200F"),
            circle(x, y, 3.2, "#0E0705"),
            circle(x - 1.8 * side, y - 1.2, 1.4, "#fff"),
        )
        + line(lid + ("l2.5-2" if face.lashes else ""), HAIR, 2.2 if face.lashes else 1.7)
    )


def _brow(face: Face, brow: Brow) -> str:
    weight = face.brow_weight
    top = numbers(3, -brow.arch - weight * 0.6, 12, -brow.outer)
    bottom = numbers(3, -brow.arch + weight * 0.6, -9, -brow.inner + weight * 0.35)
    d = f"M{numbers(-9, -brow.inner - weight * 0.35)}Q{top} {bottom}z"
    return shape(d, face.brow_colour, stroke=face.brow_colour, stroke_width=weight * 0.4)


def _mouth(face: Face, mood: Mood) -> str:
    lower = face.lipstick or mix(face.skin, "#B5564C", 0.42)
    upper = mix(lower, "#2A0D08", 0.36)

    def shine(d: str) -> str:
        return line(d, mix(lower, "#FFD9C4", 0.4), 1.5, opacity=0.8)

    def closed(left: float, right: float, middle: float) -> str:
        parting = f"M{numbers(-15, left)}Q{numbers(0, 2 * middle - (left + right) / 2, 15, right)}"
        bow = numbers(8, middle - 5.5, 4, middle - 5.4, 2, middle - 5.4, 0, middle - 4.2)
        bow_back = numbers(-2, middle - 5.4, -4, middle - 5.4, -8, middle - 5.5, -15, left)
        return (
            shape(f"{parting}C{numbers(9, middle + 9.5, -9, middle + 9.5, -15, left)}", lower)
            + shape(f"{parting}Q{bow} {bow_back}", upper)
            + line(parting, face.crease, 1.5)
            + shine(f"M{numbers(-4, middle + 3.2)}q4 1 8 0")
        )

    if mood.name == "happy":
        grin = "M-17-4Q0 0 17-4C13 12-13 12-17-4z"
        return (
            shape("M-19-5Q-6-7 0-5Q6-7 19-5C16 18-16 18-19-5z", lower)
            + shape("M-19-5Q-6-7 0-5Q6-7 19-5L0 4z", upper)
            + clipped(
                "grin",
                grin,
                shape(grin, _THROAT),
                circle(0, 14, 8.5, "#C4595A"),
                shape("M-17-5H17V-1Q0 7-17-1z", "#fff"),
            )
            + line("M-19-8q-3 2-3 6M19-8q3 2 3 6", face.shade, 1.3)
        )
    if mood.name == "shocked":
        return (
            shape("M-9.5 3C-9-9 9-9 9.5 3C10 16-10 16-9.5 3z", mix(lower, upper, 0.4))
            + shape("M-6.5 3C-6-5 6-5 6.5 3C7 11-7 11-6.5 3z", _THROAT)
            + shape("M-5-1Q0-5 5-1z", "#fff")
        )
    if mood.name == "sad":
        return placed(0, 1, closed(4.5, 4.5, 0), scale=0.88)
    if mood.name == "smug":
        return placed(2, 0, closed(0.5, -5.5, 0.8), line("M14-8q4 1 4 5", face.crease, 1.2))
    return closed(-3, -3, 1.2) + line("M-15-5l-2 2.5M15-5l2 2.5", face.shade, 1.2)


def features(face: Face, mood: Mood) -> str:
    apart = face.width * 0.44
    eyes = (
        group(
            _eye(face, mood, side),
            _brow(face, brow),
            transform=f"translate({numbers(side * apart, 95)})"
            f"scale({numbers(side * face.eyes, face.eyes)})",
        )
        for side, brow in ((-1, mood.left_brow), (1, mood.right_brow))
    )
    tear = shape("M23 102c-6 8-3 11 0 11s6-3 0-11z", "#BFE6FF") if mood.name == "sad" else ""
    mouth = placed(0, face.chin * 0.4 + 68, _mouth(face, mood), scale=face.mouth)
    return "".join(eyes) + mouth + tear
