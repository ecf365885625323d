"""Writing short SVG. Keyword names become attributes, with hyphens for underscores."""

import math
from collections.abc import Iterable

from ghana_ludo.engine.geometry import Point

Value = str | float | None


def number(value: float) -> str:
    """Two decimals at most, so that every host writes the same bytes."""
    text = f"{round(value, 2) + 0.0:g}"
    return text.replace("0.", ".", 1) if abs(value) < 1 else text


def numbers(*values: float) -> str:
    return " ".join(number(value) for value in values)


def tag(name: str, *children: str, **attributes: Value) -> str:
    written = "".join(
        f' {key.replace("_", "-")}="{value if isinstance(value, str) else number(value)}"'
        for key, value in attributes.items()
        if value is not None
    )
    return f"<{name}{written}>{''.join(children)}</{name}>" if children else f"<{name}{written}/>"


def document(box: tuple[float, float, float, float], *children: str) -> str:
    return tag(
        "svg",
        *children,
        xmlns="http://www.w3.org/2000/svg",
        viewBox=numbers(*box),
        # Some browsers put no SVG on a canvas unless it states a size.
        width=box[2],
        height=box[3],
        stroke_linecap="round",
        stroke_linejoin="round",
    )


def group(*children: str, **attributes: Value) -> str:
    return tag("g", *children, **attributes)


def use(name: str, **attributes: Value) -> str:
    return tag("use", href=f"#{name}", **attributes)


def placed(x: float, y: float, *children: str, scale: float = 1, turn: float = 0) -> str:
    transform = f"translate({numbers(x, y)})"
    transform += f"rotate({number(turn)})" if turn else ""
    transform += f"scale({number(scale)})" if scale != 1 else ""
    return group(*children, transform=transform)


def shape(d: str, fill: str, **attributes: Value) -> str:
    return tag("path", d=d, fill=fill, **attributes)


def line(d: str, stroke: str, width: float, **attributes: Value) -> str:
    return shape(d, "none", stroke=stroke, stroke_width=width, **attributes)


def dotted(d: str, stroke: str, width: float, gap: float, **attributes: Value) -> str:
    """Round dots along a path, at the cost of one element."""
    return line(d, stroke, width, stroke_dasharray=numbers(0.01, gap), **attributes)


def circle(x: float, y: float, r: float, fill: str, **attributes: Value) -> str:
    return tag("circle", cx=x or None, cy=y or None, r=r, fill=fill, **attributes)


def ellipse(x: float, y: float, rx: float, ry: float, fill: str, **attributes: Value) -> str:
    return tag("ellipse", cx=x or None, cy=y or None, rx=rx, ry=ry, fill=fill, **attributes)


def rect(x: float, y: float, width: float, height: float, fill: str, **attributes: Value) -> str:
    return tag(
        "rect", x=x or None, y=y or None, width=width, height=height, fill=fill, **attributes
    )


def clipped(name: str, d: str, *children: str) -> str:
    return tag("clipPath", tag("path", d=d), id=name) + group(*children, clip_path=f"url(#{name})")


def gradient(kind: str, name: str, *stops: tuple[float, str, float], **attributes: Value) -> str:
    """A "linear" or "radial" gradient. Each stop is an offset, a colour and an opacity."""
    written = (
        tag("stop", offset=offset, stop_color=colour, stop_opacity=None if alpha == 1 else alpha)
        for offset, colour, alpha in stops
    )
    return tag(f"{kind}Gradient", *written, id=name, **attributes)


def outline(points: Iterable[Point], size: float = 1) -> str:
    return "M" + " ".join(numbers(round(x * size, 1), round(y * size, 1)) for x, y in points) + "z"


def polar(radius: float, degrees: float) -> Point:
    """Clockwise from straight up."""
    return radius * math.sin(math.radians(degrees)), -radius * math.cos(math.radians(degrees))


def star(radius: float, points: int = 5, waist: float = 0.4) -> str:
    return outline(
        polar(radius * (waist if corner % 2 else 1), corner * 180 / points)
        for corner in range(2 * points)
    )


def rays(radius: float, count: int) -> str:
    """A sign-writer's sunburst round the origin."""
    step = 360 / count
    tips = ([polar(radius, (ray + side) * step) for side in (-0.25, 0.25)] for ray in range(count))
    return "".join(outline([(0, 0), *((round(x), round(y)) for x, y in pair)]) for pair in tips)


def mix(first: str, second: str, share: float) -> str:
    """The first colour with that share of the second stirred in."""
    pairs = zip(bytes.fromhex(first[1:]), bytes.fromhex(second[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()
