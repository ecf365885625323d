"""The part of the stylesheet that follows from the palette, the artwork and the board."""

from collections.abc import Iterator

from ghana_ludo import palette
from ghana_ludo.build import artwork
from ghana_ludo.build.addresses import art
from ghana_ludo.engine import COLOURS
from ghana_ludo.engine.board import FACES, HOME, PIECES, SQUARE_NAMES
from ghana_ludo.engine.geometry import Point, centre_of, home_spots, yard_centre, yard_sockets
from ghana_ludo.table.chatter import MOODS
from ghana_ludo.table.seats import AVATARS


def generated_styles() -> str:
    return "\n".join([*_fonts(), *_colours(), *_pictures(), *_places()])


def _rule(selector: str, **variables: object) -> str:
    body = ";".join(f"--{name}:{value}" for name, value in variables.items())
    return f"{selector}{{{body}}}"


def _url(name: str) -> str:
    return f"url({art(name)})"


def _at(selector: str, point: Point) -> str:
    return _rule(selector, x=round(point[0], 2), y=round(point[1], 2))


def _fonts() -> Iterator[str]:
    for weight in (500, 800):
        source = _url(f"fira-sans-{weight}.woff2")
        yield f"@font-face{{font-family:Ludo;font-weight:{weight};font-display:swap;src:{source}}}"


def _colours() -> Iterator[str]:
    names = ("ink", "cream", "gold", "forest", "wood", "kick", "frame")
    yield _rule(":root", **{name: getattr(palette, name.upper()) for name in names})
    for colour, paint in palette.PAINTS.items():
        yield _rule(":root", **{colour: paint.main, f"piece-{colour}": _url(f"piece-{colour}.svg")})
        yield _rule(
            f".of-{colour}",
            main=paint.main,
            dark=paint.dark,
            light=paint.light,
            mark=paint.mark,
            piece=f"var(--piece-{colour})",
            block=_url(f"block-{colour}.svg"),
        )


def _pictures() -> Iterator[str]:
    whole = ("board", "cloth", "trim", "wordmark", "logo")
    yield _rule(":root", **{name: _url(f"{name}.svg") for name in whole})
    for avatar in AVATARS:
        yield _rule(f".is-{avatar}", avatar=_url(f"avatar-{avatar}.svg"))
    for frame, mood in enumerate(MOODS):
        yield _rule(f".feels-{mood}", mood=f"{100 * frame // (len(MOODS) - 1)}%")
    for face in FACES:
        yield _rule(f".face-{face}", die=_url(f"die-{face}.svg"))
    # Fetched ahead, or each face would be blank when first rolled.
    yield _rule(":root", faces=",".join(_url(f"die-{face}.svg") for face in FACES))
    for name in artwork.names():
        if name.startswith("rule-"):
            yield _rule(f".shows-{name[5:-4]}", lesson=_url(name))


def _places() -> Iterator[str]:
    for square in range(HOME):
        yield _at(f".at-{SQUARE_NAMES[square]}", centre_of(square, COLOURS[0]))
    for colour in COLOURS:
        yield _at(f".seat.of-{colour},.bubble.of-{colour}", yard_centre(colour))
        yield _at(f".of-{colour}.at-home", centre_of(HOME, colour))
        for slot in range(PIECES):
            yield _at(f".of-{colour}.at-yard.slot-{slot}", yard_sockets(colour)[slot])
            yield _at(f".piece.of-{colour}.at-home.slot-{slot}", home_spots(colour)[slot])
