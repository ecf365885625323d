"""The result card: a review's headlines as one picture, to send to friends."""

import asyncio
from contextlib import suppress
from math import tau
from typing import Any, Final

import js
from pyodide.ffi import JsException, create_once_callable

from ghana_ludo.browser.afterwards.report import Player, Report
from ghana_ludo.palette import CREAM, FOREST, GOLD, INK, PAINTS
from ghana_ludo.table.chatter import MOODS, Mood

_WIDTH: Final = 1080
_HEIGHT: Final = 1350
_TRIM: Final = 36
_SIDE: Final = 60
_SAND: Final = "#F3E6C9"
_SOFT_INK: Final = "#64503F"


async def show_card(report: Report, art: str) -> None:
    """`art` is the address of the artwork's folder."""
    names = ["trim", "wordmark", *(f"avatar-{player['avatar']}" for player in report["players"])]
    loaded = await asyncio.gather(*(_picture(f"{art}{name}.svg") for name in names))
    canvas = js.document.createElement("canvas")
    canvas.width, canvas.height = _WIDTH, _HEIGHT
    _Card(canvas.getContext("2d"), dict(zip(names, loaded, strict=True))).draw(report)

    made: asyncio.Future[Any] = asyncio.Future()
    done = create_once_callable(lambda blob: None if made.done() else made.set_result(blob))
    canvas.toBlob(done, "image/jpeg", 0.88)
    file = js.File.new(js.Array.of(await made), f"ludo-{report['code']}.jpg", type="image/jpeg")
    # A file is no plain data, so this doesn't go through page.write.
    js.ludo.write("card", js.Object.assign(file, address=js.URL.createObjectURL(file)))


async def _picture(address: str) -> Any:
    """None if it can't be had: the card is worth making without it."""
    picture = js.Image.new()
    picture.src = address
    with suppress(JsException):
        await picture.decode()
        return picture
    return None


class _Card:
    def __init__(self, pen: Any, pictures: dict[str, Any]) -> None:
        self._pen, self._pictures = pen, pictures

    def draw(self, report: Report) -> None:
        players = report["players"]
        self._pen.fillStyle = FOREST
        self._pen.fillRect(0, 0, _WIDTH, _HEIGHT)
        self._borders()
        if wordmark := self._pictures["wordmark"]:
            width = 80 * wordmark.naturalWidth / wordmark.naturalHeight
            self._pen.drawImage(wordmark, _SIDE - 8, 90, width, 80)
        won = players[0]["place"] == 1
        if won:
            self._disc(870, 225, 150, GOLD)
            self._portrait(players[0], "happy", 870, 225, 128)
        self._text(report["headline"], _SIDE, 295, 84, GOLD, room=630 if won else 960)
        self._text(report["about"], _SIDE, 355, 36, CREAM, room=630, weight=500)

        row = 170 if len(players) == 2 else 132
        top = 1225 - row * len(players)
        self._panel(410, 830)
        self._text("Chance to win", _SIDE + 30, 468, 34, INK)
        self._chart(report, 492, top - 492 - 16)
        for index, player in enumerate(players):
            self._row(player, top + row * (index + 0.5))
        self._pen.textAlign = "center"
        self._text(f"Play free at {js.location.host}", _WIDTH / 2, 1290, 32, CREAM, weight=500)

    def _borders(self) -> None:
        if trim := self._pictures["trim"]:
            for x in range(0, _WIDTH, 5 * _TRIM):
                for y in (0, _HEIGHT - _TRIM):
                    self._pen.drawImage(trim, x, y, 5 * _TRIM, _TRIM)

    def _panel(self, top: float, height: float) -> None:
        self._pen.beginPath()
        self._pen.roundRect(_SIDE, top, _WIDTH - 2 * _SIDE, height, 36)
        self._pen.fillStyle = CREAM
        self._pen.fill()

    def _chart(self, report: Report, top: float, height: float) -> None:
        pen, left = self._pen, _SIDE + 30
        width = _WIDTH - 2 * left
        pen.save()
        pen.beginPath()
        pen.roundRect(left, top, width, height, 18)
        pen.clip()
        pen.strokeStyle, pen.lineWidth, pen.lineJoin = CREAM, 3, "round"
        for band in report["bands"]:
            pen.beginPath()
            for x, y in band["corners"]:
                pen.lineTo(left + x * width / 100, top + y * height / 100)
            pen.fillStyle = PAINTS[band["colour"]].main
            pen.fill()
            pen.stroke()
        pen.restore()

    def _row(self, player: Player, middle: float) -> None:
        if player["place"]:
            self._text(str(player["place"]), 92, middle + 15, 44, INK)
        self._disc(190, middle, 55, PAINTS[player["colour"]].main)
        self._portrait(player, "happy" if player["place"] == 1 else "calm", 190, middle, 48)
        self._text(player["name"], 265, middle - 2, 44, INK, room=245)
        kicks = player["kicks"][0]
        self._text(f"{kicks} kick{'s' * (kicks != 1)}", 265, middle + 38, 30, _SOFT_INK, weight=500)
        for x, heading, grade in ((535, "LUCK", player["luck"]), (775, "SKILL", player["skill"])):
            self._text(heading, x, middle - 26, 22, _SOFT_INK)
            self._text(grade["title"], x, middle + 12, 36, INK, room=215)
            for level in range(5):
                paint = FOREST if level < grade["level"] else "#E2D3B4"
                self._disc(x + 10 + 28 * level, middle + 36, 10, paint)

    def _portrait(self, player: Player, mood: Mood, x: float, y: float, radius: float) -> None:
        self._disc(x, y, radius, _SAND)
        if strip := self._pictures[f"avatar-{player['avatar']}"]:
            side = 2 * radius
            self._pen.save()
            self._pen.clip()
            left = x - radius - side * MOODS.index(mood)
            self._pen.drawImage(strip, left, y - radius, side * len(MOODS), side)
            self._pen.restore()

    def _disc(self, x: float, y: float, radius: float, paint: str) -> None:
        self._pen.beginPath()
        self._pen.arc(x, y, radius, 0, tau)
        self._pen.fillStyle = paint
        self._pen.fill()

    def _text(
        self,
        text: str,
        x: float,
        y: float,
        size: int,
        paint: str,
        room: int = 960,
        weight: int = 800,
    ) -> None:
        """Smaller if it would be wider than its room."""
        pen = self._pen
        pen.font = f"{weight} {size}px Ludo, sans-serif"
        if (width := pen.measureText(text).width) > room:
            pen.font = f"{weight} {max(size // 2, int(size * room / width))}px Ludo, sans-serif"
        pen.fillStyle = paint
        pen.fillText(text, x, y, room)
