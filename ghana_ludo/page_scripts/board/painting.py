"""Paints the board's canvases: each piece and face of the die once, and the guides as they change.

Nothing is painted for a frame of an animation, which only moves the canvases.
"""

from math import ceil
from typing import Final, cast

from ghana_ludo.engine.geometry import SIDE
from ghana_ludo.page_scripts.board.state import board_view
from ghana_ludo.page_scripts.dom import (
    CanvasRenderingContext2D,
    Event,
    HTMLCanvasElement,
    Image,
    Path2D,
    ResizeObserver,
    document,
    window,
)
from ghana_ludo.page_scripts.effects import listen, on_leaving
from ghana_ludo.page_scripts.elements import closest, select
from ghana_ludo.page_scripts.store import read
from ghana_ludo.palette import INK, PAINTS, WHITE
from ghana_ludo.protocol.store.board import ARROWS, Arrow
from ghana_ludo.protocol.store.key import Key
from ghana_ludo.sitebuild.addresses import art_folder

#: Arrows that the page draws by itself. Browser Python's are ARROWS.
OWN_ARROWS: Final = Key[list[Arrow]]("own_arrows", [])
ART: Final = art_folder()
COLOURS: Final[dict[str, str]] = {colour: paint.main for colour, paint in PAINTS.items()}
#: Pieces are seen larger than they are laid out: in a yard, in a hop, and near the eye.
_SPARE_DETAIL: Final = 1.7
#: More pixels across than this cost a cheap phone memory, and the eye nothing.
_WIDEST_GUIDES: Final = 1200
#: Colour, and width in cells.
_ARROW_LOOKS: Final = {"better": ("#14E0C0", 0.28), "played": (WHITE, 0.11)}

#: A line's path, the gap between its dots or 0, and the colour and width of each of its layers.
Line = tuple[str, float, list[tuple[str, float]]]


def pen_of(canvas: HTMLCanvasElement) -> CanvasRenderingContext2D:
    return cast(CanvasRenderingContext2D, canvas.getContext("2d"))


def keep_painted() -> None:
    """A phone that is short of memory wipes canvases, and not every browser says when."""

    def restored(event: Event) -> None:
        if closest(event, "#pieces"):
            _paint_afresh()

    resizes = ResizeObserver.new(paint_all)
    for guides in select("#guides"):
        resizes.observe(guides)
    on_leaving(lambda: resizes.disconnect())
    # The event doesn't bubble, so it is caught on its way down.
    listen(document, "contextrestored", restored, True)
    listen(document, "visibilitychange", _paint_afresh)
    listen(window, "online", _paint_afresh)


def pictures_wanted() -> str:
    """It changes when the canvases must have other pictures."""
    colours = "".join(side[0] for side in board_view().position.split(" ")[:-1])
    return f"{colours} {board_view().face == 0}"


def paint_all() -> None:
    for canvas in _canvases("[data-picture]"):
        _paint_picture(canvas)
    for guides in _canvases("#guides"):
        width = min(_pixels(guides, 1), _WIDEST_GUIDES)
        if guides.width != width:
            guides.width, guides.height = width, width
    paint_guides()


def guides_wanted() -> str:
    """It changes when the guides do."""
    return " ".join(f"{path} {layers[-1][0]}" for path, _, layers in _trail() + _arrows())


def paint_guides() -> None:
    for guides in _canvases("#guides"):
        pen, scale = pen_of(guides), guides.width / SIDE
        pen.setTransform(scale, 0, 0, scale, 0, 0)
        pen.clearRect(0, 0, SIDE, SIDE)
        pen.lineCap, pen.lineJoin = "round", "round"
        # A route's points are the corners of cells.
        pen.translate(0.5, 0.5)
        _stroke(pen, _trail())
        pen.translate(-0.5, -0.5)
        _stroke(pen, _arrows())


def _trail() -> list[Line]:
    trail = board_view().trail
    if trail is None:
        return []
    return [(f"M{trail.route}", 0.5, [(INK, 0.37), (WHITE, 0.3), (COLOURS[trail.colour], 0.18)])]


def _arrows() -> list[Line]:
    looks = [(it["path"], _ARROW_LOOKS[it["kind"]]) for it in read(ARROWS) or read(OWN_ARROWS)]
    return [(path, 0, [(INK, look[1] + 0.15), look]) for path, look in looks]


def _stroke(pen: CanvasRenderingContext2D, lines: list[Line]) -> None:
    for path, gap, layers in lines:
        pen.setLineDash([0, gap] if gap else [])
        for colour, width in layers:
            pen.strokeStyle, pen.lineWidth = colour, width
            pen.stroke(Path2D.new(path))


def _canvases(selector: str) -> list[HTMLCanvasElement]:
    return cast(list[HTMLCanvasElement], select(f"#pieces {selector}"))


def _pixels(canvas: HTMLCanvasElement, factor: float) -> int:
    return ceil(canvas.offsetWidth * window.devicePixelRatio * factor)


def _paint_afresh() -> None:
    for canvas in _canvases("[data-picture]"):
        canvas.removeAttribute("data-wanted")
    paint_all()


def _paint_picture(canvas: HTMLCanvasElement) -> None:
    """Draws its data-picture, or that strip's data-frame, unless it is there already."""
    name, frame = canvas.getAttribute("data-picture") or "", canvas.getAttribute("data-frame")
    width = _pixels(canvas, _SPARE_DETAIL)
    wanted = f"{name} {frame} {width}"
    if canvas.getAttribute("data-wanted") == wanted:
        return
    image = Image.new()

    def paint() -> None:
        if canvas.getAttribute("data-wanted") == wanted:
            scale = width / (image.height if frame else image.width)
            canvas.width, canvas.height = width, round(image.height * scale)
            left = -width * int(frame or 0)
            pen_of(canvas).drawImage(image, left, 0, image.width * scale, canvas.height)
            canvas.setAttribute("data-painted", name)

    canvas.setAttribute("data-wanted", wanted)
    image.addEventListener("load", paint)
    image.addEventListener("error", lambda: canvas.removeAttribute("data-wanted"))
    image.src = f"{ART}{name}.svg"
