"""What a portrait is made from.

A portrait is 200 units square, with x = 0 down the middle of the face. The skull's top is at
y = 42, the eyes at 95, the mouth at 127 and the shoulders at 165.
"""

from typing import NamedTuple

from ghana_ludo.artwork.svg import clipped, dotted, group, line, mix, numbers, shape

HAIR = "#1A1110"
SHEEN = "#4A3835"
GREY = "#DDD8D2"


class Face(NamedTuple):
    skin: str
    #: Half the width at the cheekbones.
    width: float = 39
    #: From about 14, a pointed chin, to 34, a square one.
    jaw: float = 22
    chin: float = 148
    neck: float = 16
    #: The sizes of the features, as multiples of the usual.
    eyes: float = 1
    nose: float = 1
    mouth: float = 1
    brow_weight: float = 3.4
    brow_colour: str = HAIR
    lashes: bool = False
    lipstick: str | None = None
    lined: bool = False

    @property
    def shade(self) -> str:
        return mix(self.skin, "#2A0D08", 0.36)

    @property
    def crease(self) -> str:
        return mix(self.skin, "#1C0805", 0.66)

    @property
    def glow(self) -> str:
        return mix(self.skin, "#FFC48C", 0.36)

    @property
    def outline(self) -> str:
        width, chin = self.width, self.chin
        return symmetric(
            (0, 42),
            (26, 42, width, 58, width, 94),
            (width, 116 + self.jaw / 3, self.jaw, chin, 0, chin),
        )


class Sitter(NamedTuple):
    """One person. The layers are listed from the back to the front."""

    face: Face
    background: str
    behind: str = ""
    dress: str = ""
    #: Lies over the dress and under the face.
    hood: str = ""
    #: Close-cut hair and stubble, which end at the face's edge.
    shaved: str = ""
    #: Hair, hat, beard and earrings: over the face and under its features.
    hair: str = ""
    #: Over the features.
    glasses: str = ""
    ears: bool = True
    #: The body's width, as a multiple of an adult's.
    shoulders: float = 1
    #: How far the body is raised, to shorten the neck.
    lift: float = 3
    #: How to fit the circle: a tall hat needs a step back.
    zoom: float = 1.1
    drop: float = 0


def symmetric(start: tuple[float, float], *curves: tuple[float, ...]) -> str:
    """A closed path from the cubic curves of its right half."""
    ends = [start, *((curve[4], curve[5]) for curve in curves)]
    left = [
        (-curve[2], curve[3], -curve[0], curve[1], -x, y)
        for curve, (x, y) in zip(curves, ends, strict=False)
    ]
    values = [value for curve in (*curves, *reversed(left)) for value in curve]
    return f"M{numbers(*start)}C{numbers(*values)}z".replace(" -", "-")


def both(*children: str) -> str:
    """The drawing and its mirror image."""
    return "".join(children) + group(*children, transform="scale(-1 1)")


def coily(d: str, colour: str = HAIR, coil: float = 8) -> str:
    """A mass of hair with a soft, bobbled edge."""
    return shape(d, colour) + dotted(d, colour, coil, coil * 0.8)


def curls(colour: str, *places: tuple[int, int]) -> str:
    return line("".join(f"M{x} {y}a3 3 0 0 1 5-1" for x, y in places), colour, 1.4)


def garment(colour: str, neck: float, depth: float, *pattern: str) -> str:
    """A top whose neckline is `neck` wide either side and dips to y = `depth`."""
    top = 152 + neck / 3.5
    d = symmetric(
        (0, depth),
        (neck * 0.6, depth, neck, top + 10, neck, top),
        (48, 166, 64, 166, 73, 180),
        (80, 192, 82, 204, 84, 220),
        (50, 220, 30, 220, 0, 220),
    )
    shadow = shape("M46 160Q66 186 54 220H90V160z", "#000", opacity=0.13)
    return clipped("dress", d, shape(d, colour), *pattern, shadow)


def beads(d: str, size: float, *colours: str) -> str:
    """A string of beads that repeats these colours."""
    return "".join(
        dotted(d, colour, size, size * len(colours), stroke_dashoffset=-size * place or None)
        for place, colour in enumerate(colours)
    )
