"""Puts strokes on the canvas. Calls into the browser cost, so most frames take just two."""

import math
from collections.abc import Iterable
from typing import Any, Final

import js

from ghana_ludo.browser.canvas.sprites import ARTWORK, BOX, DRAWN
from ghana_ludo.browser.canvas.strokes import Decal, Label, Shape, Stamp, Stroke
from ghana_ludo.palette import INK, WHITE

#: More pixels than this cost a cheap phone frames, and the eye nothing.
_MOST_PIXELS: Final = 1_400_000
#: Sprites are drawn this many cells wide: a canvas shrinks well only by up to half.
_SPRITE_CELLS: Final = {"kick": 2.6, "bang": 3.0, "halo": 2.4, "spot": 2.2}
_USUAL_CELLS: Final = 1.4
# As components/pen.py reads them.
_STAMP: Final = '["stamp","%s",%.1f,%.1f,%.1f,%.1f]'
_DECAL: Final = '["decal","%s",%.1f,%.1f,%.1f,%.1f,%.1f,%.1f,%.2f]'
_SHAPE: Final = '["shape","%s","%s","%s",%.1f]'


def artwork() -> dict[str, Any]:
    """Starts loading the pieces' pictures, from the folder where the stylesheet has the board."""
    board = js.getComputedStyle(js.document.documentElement).getPropertyValue("--board")
    folder = board[board.index("/art/") : board.index("board.svg")]
    images = {name: js.Image.new() for name in ARTWORK}
    for name, image in images.items():
        image.src = f"{folder}{name}.svg"
    return images


class Painter:
    def __init__(self, canvas: Any, images: dict[str, Any]) -> None:
        self._canvas, self._images = canvas, images
        self._pen = canvas.getContext("2d")
        # Looking a method up costs as much as calling it.
        self._clear, self._draw_strokes = self._pen.clearRect, js.ludo.draw_strokes
        self._sprites = js.Map.new()
        self._drawn: set[str] = set()
        self._size = (0.0, 0.0)
        self._ratio = self._cell = 1.0

    def resize(self, width: float, height: float) -> None:
        ratio = min(js.devicePixelRatio, max(1, math.sqrt(_MOST_PIXELS / max(width * height, 1))))
        if (self._size, self._ratio) != ((width, height), ratio):
            self._size, self._ratio = (width, height), ratio
            self._canvas.width, self._canvas.height = round(width * ratio), round(height * ratio)
            self._pen.lineJoin = self._pen.lineCap = "round"
            self._pen.setTransform(ratio, 0, 0, ratio, 0, 0)

    def sharpen(self, cell: float) -> None:
        """Has the sprites drawn again if a cell's size on the screen has changed much."""
        if not 0.8 < cell * self._ratio / self._cell < 1.2:
            self._cell = cell * self._ratio
            self._drawn.clear()

    def paint(self, strokes: Iterable[Stroke]) -> None:
        self._clear(0, 0, *self._size)
        texts, drawn = [], self._drawn
        for stroke in strokes:
            if type(stroke) is Shape:
                texts.append(_SHAPE % stroke[:4])
            elif type(stroke) is Label:
                self._send(self._pen, texts)
                self._label(stroke)
                texts = []
            elif type(stroke) is Stamp:
                texts.append(_STAMP % stroke)
                if stroke[0] not in drawn:
                    self._draw_sprite(stroke[0])
            elif type(stroke) is Decal:
                texts.append(_DECAL % (stroke[0], *stroke[1], stroke[2]))
                if stroke[0] not in drawn:
                    self._draw_sprite(stroke[0])
        self._send(self._pen, texts)

    def _send(self, pen: Any, texts: list[str]) -> None:
        if texts:
            self._draw_strokes(pen, self._sprites, f"[{','.join(texts)}]")

    def _shape(self, pen: Any, shape: Shape) -> None:
        self._send(pen, [_SHAPE % shape[:4]])

    def _label(self, label: Label) -> None:
        pen, (width, height) = self._pen, self._size
        pen.font = f"800 {label.size}px Ludo, sans-serif"
        length, thickness = pen.measureText(label.text).width, label.size * 1.55
        margin = thickness / 2 + 3
        x = max(margin, min(label.x - length / 2, width - length - margin))
        y = max(margin, min(label.y, height - margin))
        pill = f"M{x + 2} {y}h{length - 4}"
        self._shape(pen, Shape(pill, "", WHITE if label.fill == INK else INK, thickness + 3))
        self._shape(pen, Shape(pill, "", label.fill, thickness))
        pen.fillStyle = label.ink
        pen.fillText(label.text, x, y + label.size * 0.35)

    def _draw_sprite(self, name: str) -> None:
        width = math.ceil(self._cell * _SPRITE_CELLS.get(name.partition("-")[0], _USUAL_CELLS))
        sprite = js.document.createElement("canvas")
        self._sprites.set(name, sprite)
        self._drawn.add(name)
        image = self._images.get(name)
        height = round(width * image.height / image.width) if image else width
        sprite.width, sprite.height = width, height
        pen = sprite.getContext("2d")
        if image:
            pen.drawImage(image, 0, 0, width, height)
            return
        pen.setTransform(width / BOX, 0, 0, width / BOX, width / 2, width / 2)
        pen.lineJoin = pen.lineCap = "round"
        pen.shadowBlur = width * 0.13
        for shape in DRAWN[name]:
            pen.shadowColor = shape.glow or "transparent"
            self._shape(pen, shape._replace(stroke=""))
            pen.shadowColor = "transparent"
            self._shape(pen, shape._replace(fill=""))
