"""Putting a sitter's layers together, once for each mood."""

from ghana_ludo.artwork.avatars.moods import MOODS, Mood, features
from ghana_ludo.artwork.avatars.sitter import Face, Sitter, both, symmetric
from ghana_ludo.artwork.svg import (
    circle,
    clipped,
    document,
    ellipse,
    gradient,
    group,
    line,
    mix,
    numbers,
    placed,
    rays,
    rect,
    shape,
    tag,
    use,
)
from ghana_ludo.palette import WHITE

FRAME_SIDE = 100


def _shoulders(face: Face) -> str:
    neck = face.neck
    d = symmetric(
        (0, 120),
        (8, 120, neck, 120, neck, 126),
        (neck, 146, neck - 1, 155, neck + 9, 161),
        (46, 168, 62, 167, 71, 181),
        (78, 192, 80, 204, 82, 220),
        (50, 220, 30, 220, 0, 220),
    )
    shadow = f"M{numbers(-neck, 126)}v15Q{numbers(0, face.chin + 18, neck + 0.5, 150)}V126z"
    return (
        shape(d, mix(face.skin, face.shade, 0.25))
        + shape(shadow, face.shade)
        + both(line("M7 171q8-4 20-3", face.shade, 1.4, opacity=0.7))
    )


def _ears(face: Face) -> str:
    lobe = ellipse(0, 0, 6, 10, mix(face.skin, face.shade, 0.35))
    return both(placed(face.width + 1, 101, lobe, line("M1 4q3-5 0-9", face.crease, 1.4), turn=10))


def _nose(face: Face) -> str:
    return placed(
        0,
        face.chin * 0.2 + 82.5,
        shape(
            "M4-18Q5-8 10-4Q14 3 7 4Q0 8-7 4Q-13 3-10-3Q-3 3 4 0Q7-3 4-8z", face.shade, opacity=0.6
        ),
        line("M-9-3q-3 5 1 6M9-3q3 5-1 6", face.crease, 1.2, opacity=0.7),
        line("M-6.5 2.5q2-1 3.5.6q3 1.6 6 0q1.5-1.6 3.5-.6", face.crease, 1.7),
        ellipse(-1, -3, 5.5, 4, "url(#glow)"),
        ellipse(-1, -11, 3, 10, "url(#glow)"),
        scale=face.nose,
    )


def _head(sitter: Sitter) -> str:
    face = sitter.face
    cheek = face.width * 0.6
    wrinkles = both(line("M13 112q7 5 9 14M10 104q8 3 16-1M30 96l4-2M30 99l4 1", face.shade, 1.1))
    wrinkles += line("M-15 69q15-4 30 0M-10 74q10-2 20 0", face.shade, 1.1)
    return group(
        sitter.hood,
        _ears(face) if sitter.ears else "",
        shape(face.outline, "url(#skin)"),
        ellipse(-5, 70, 24, 13, "url(#glow)"),
        both(ellipse(cheek, 114, 14, 11, "url(#blush)"), ellipse(cheek, 108, 11, 7, "url(#glow)")),
        wrinkles if face.lined else "",
        clipped("face", face.outline, sitter.shaved) if sitter.shaved else "",
        sitter.hair,
        _nose(face),
        id="head",
    )


def _frame(sitter: Sitter, place: int, mood: Mood) -> str:
    tilt = f"rotate({mood.tilt} 0 140)" if mood.tilt else None
    figure = placed(
        0,
        100 * (1 - sitter.zoom) + sitter.drop,
        use("behind", transform=tilt),
        use("body"),
        group(use("head"), features(sitter.face, mood), sitter.glasses, transform=tilt),
        scale=sitter.zoom,
    )
    return tag(
        "svg",
        use("wall"),
        figure,
        x=place * FRAME_SIDE,
        width=FRAME_SIDE,
        height=FRAME_SIDE,
        viewBox="-100 0 200 200",
    )


def strip(sitter: Sitter, moods: tuple[Mood, ...] = MOODS) -> str:
    """The sitter in each mood, side by side."""
    face = sitter.face
    skin = ((0, mix(face.skin, face.glow, 0.3), 1), (0.65, face.skin, 1), (1, face.shade, 1))
    parts = tag(
        "defs",
        gradient("radial", "skin", *skin, cx=0.43, cy=0.46, r=0.66),
        gradient("radial", "glow", (0, face.glow, 0.7), (1, face.glow, 0)),
        gradient(
            "radial", "blush", (0, "#D2503C", 0.3 if face.lashes else 0.14), (1, "#D2503C", 0)
        ),
        group(
            rect(-100, 0, 200, 200, sitter.background),
            placed(
                0,
                100,
                shape(rays(150, 14), WHITE, opacity=0.13),
                circle(0, 0, 76, WHITE, opacity=0.16),
            ),
            id="wall",
        ),
        group(sitter.behind, id="behind"),
        group(
            _shoulders(face),
            sitter.dress,
            id="body",
            transform=f"matrix({sitter.shoulders} 0 0 1 0 -{sitter.lift})",
        ),
        _head(sitter),
    )
    frames = (_frame(sitter, place, mood) for place, mood in enumerate(moods))
    return document((0, 0, FRAME_SIDE * len(moods), FRAME_SIDE), parts, *frames)
