"""Puts strokes on the canvas. Each call into the browser costs, so most strokes take just one."""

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
        self._draw, self._transform = self._pen.drawImage, self._pen.setTransform
        self._clear, self._path = self._pen.clearRect, js.Path2D.new
        self._sprites: dict[str, Any] = {}
        self._size = (0.0, 0.0)
        self._ratio = self._cell = 1.0

    def resize(self, width: float, height: float) -> None:
        ratio = min(js.devicePixelRatio, max(1, math.sqrt(_MOST_PIXELS / max(width * height, 1))))
        if (self._size, self._ratio) != ((width, height), ratio):
            self._size, self._ratio = (width, height), ratio
            self._canvas.width, self._canvas.height = round(width * ratio), round(height * ratio)
            self._pen.lineJoin = self._pen.lineCap = "round"
            self._transform(ratio, 0, 0, ratio, 0, 0)

    def sharpen(self, cell: float) -> None:
        """Has the sprites drawn again if a cell's size on the screen has changed much."""
        if not 0.8 < cell * self._ratio / self._cell < 1.2:
            self._cell = cell * self._ratio
            self._sprites.clear()

    def paint(self, strokes: Iterable[Stroke]) -> None:
        pen, draw, sprites, ratio = self._pen, self._draw, self._sprites, self._ratio
        self._clear(0, 0, *self._size)
        plain, alpha = True, 1.0
        for stroke in strokes:
            if type(stroke) is Decal:
                name, (a, b, c, d, x, y), wanted = stroke
                self._transform(a * ratio, b * ratio, c * ratio, d * ratio, x * ratio, y * ratio)
                if alpha != wanted:
                    pen.globalAlpha = alpha = wanted
                draw(sprites[name] if name in sprites else self._sprite(name), -0.5, -0.5, 1, 1)
                plain = False
                continue
            if not plain:
                plain, alpha = self._reset(alpha)
            if type(stroke) is Stamp:
                name, x, y, width, height = stroke
                draw(sprites[name] if name in sprites else self._sprite(name), x, y, width, height)
            elif type(stroke) is Shape:
                self._shape(pen, stroke)
            elif type(stroke) is Label:
                self._label(stroke)
        if not plain:
            self._reset(alpha)

    def _reset(self, alpha: float) -> tuple[bool, float]:
        self._transform(self._ratio, 0, 0, self._ratio, 0, 0)
        if alpha != 1:
            self._pen.globalAlpha = 1
        return True, 1.0

    def _shape(self, pen: Any, shape: Shape) -> None:
        path = self._path(shape.path)
        if shape.fill:
            pen.fillStyle = shape.fill
            pen.fill(path)
        if shape.stroke:
            pen.strokeStyle, pen.lineWidth = shape.stroke, shape.width
            pen.stroke(path)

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

    def _sprite(self, name: str) -> Any:
        width = math.ceil(self._cell * _SPRITE_CELLS.get(name.partition("-")[0], _USUAL_CELLS))
        sprite = self._sprites[name] = js.document.createElement("canvas")
        image = self._images.get(name)
        height = round(width * image.height / image.width) if image else width
        sprite.width, sprite.height = width, height
        pen = sprite.getContext("2d")
        if image:
            pen.drawImage(image, 0, 0, width, height)
            return sprite
        pen.setTransform(width / BOX, 0, 0, width / BOX, width / 2, width / 2)
        pen.lineJoin = pen.lineCap = "round"
        pen.shadowBlur = width * 0.13
        for shape in DRAWN[name]:
            pen.shadowColor = shape.glow or "transparent"
            self._shape(pen, shape._replace(stroke=""))
            pen.shadowColor = "transparent"
            self._shape(pen, shape._replace(fill=""))
        return sprite
