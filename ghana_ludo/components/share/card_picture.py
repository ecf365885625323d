"""Draws a card as a JPEG. It needs no Pyodide, so light mode can share too."""

from math import tau
from typing import Any, Final

from ghana_ludo.palette import CREAM, FOREST, GOLD, INK, PAINTS
from ghana_ludo.protocol.phrases import MOODS
from ghana_ludo.protocol.store.share import Card
from ghana_ludo.reflex_adapter.expressions import (
    Expression,
    Math,
    Object,
    Promise,
    attempt,
    document,
    dynamic,
    function,
    let,
    new,
    steps,
    when,
    window,
)
from ghana_ludo.sitebuild.addresses import art_folder

_WIDTH: Final = 1080
_SIDE: Final = 60
_INSIDE: Final = _WIDTH - 2 * _SIDE
#: Heights, from the top down.
_TRIM, _HEAD, _PADDING, _CHART, _ROW, _LINE, _FOOT = 36, 410, 20, 400, 136, 58, 160
_SAND: Final = "#F3E6C9"
_SOFT_INK: Final = "#64503F"
_PAINTS: Final = dynamic({colour: paint.main for colour, paint in PAINTS.items()})


def card_picture(card: Expression, footer: Any) -> Expression:
    """A promise of a File with an `address`. It does without any artwork that can't be had."""
    card = dynamic(card, Card)
    names = dynamic(["trim", "wordmark"]).concat(card.rows.map(lambda it: f"avatar-{it.avatar}"))
    fonts = [attempt(document.fonts.load(f"{weight} 1px Ludo")) for weight in (500, 800)]

    def as_file(canvas: Expression) -> Expression:
        blob = new(Promise, function(lambda made: canvas.toBlob(made, "image/jpeg", 0.88)))
        return blob.then(
            lambda it: new(window.File, [it], "ghana-ludo.jpg", {"type": "image/jpeg"})
        ).then(lambda file: Object.assign(file, {"address": window.URL.createObjectURL(file)}))

    return (
        Promise.all(names.map(_image).concat(fonts))
        .then(lambda images: _canvas(card, footer, images))
        .then(as_file)
    )


def _image(name: Expression) -> Expression:
    image = Object.assign(new(window.Image), {"src": f"{art_folder()}{name}.svg"})
    return let(image, lambda it: attempt(it.decode().then(lambda: it)))


def _canvas(card: Expression, footer: Any, images: Expression) -> Expression:
    rows_top = when(card.bands, _HEAD + _PADDING + _CHART, _HEAD + _PADDING).to(int)
    panel_end = when(
        card.rows.length, rows_top + card.rows.length.to(int) * _ROW + _PADDING, _HEAD
    ).to(int)
    height = panel_end + card.lines.length.to(int) * _LINE + _FOOT

    def draw(pen: Expression, text: Expression, portrait: Expression) -> Expression:
        first = card.rows[0]

        def row(it: Expression, index: Expression) -> Expression:
            return let(
                rows_top + (index.to(int) + 0.5) * _ROW,
                lambda y: steps(
                    text(it.place | "–", 95, y.to(int) + 15, 800, 44, INK, 40),
                    portrait(it, index, 200, y, 48, _PAINTS[it.colour] | GOLD),
                    text(it["name"], 280, y.to(int) - 4, 800, 46, INK, 710),
                    text(it.note, 280, y.to(int) + 40, 500, 34, _SOFT_INK, 710),
                ),
            )

        def line(it: Expression, index: Expression) -> Expression:
            y = panel_end + 15 + (index.to(int) + 1) * _LINE
            return text(it, _WIDTH / 2, y, 800, 40, GOLD, _INSIDE)

        title_room = when(first.place == 1, 630, _INSIDE)
        return steps(
            _background(pen, images[0], images[1]),
            when(first.place == 1, portrait(first, 0, 870, 225, 130, GOLD)),
            text(card.title, _SIDE, 295, 800, 84, GOLD, title_room),
            text(card.about, _SIDE, 355, 500, 36, CREAM, title_room),
            _fill(pen, CREAM, pen.roundRect(_SIDE, _HEAD, _INSIDE, panel_end - _HEAD, 36)),
            when(card.bands, _chart(pen, text, card.bands)),
            card.rows.forEach(row),
            Object.assign(pen, {"textAlign": "center"}),
            card.lines.forEach(line),
            text(footer, _WIDTH / 2, height - 72, 500, 34, CREAM, _INSIDE),
            pen.canvas,
        )

    canvas = Object.assign(document.createElement("canvas"), {"width": _WIDTH, "height": height})
    return let(
        canvas.getContext("2d"),
        lambda pen: function(draw)(pen, _text_drawer(pen), _portrait_drawer(pen, images.slice(2))),
    )


def _fill(pen: Expression, paint: Any, shape: Expression) -> Expression:
    return steps(pen.beginPath(), shape, Object.assign(pen, {"fillStyle": paint}), pen.fill())


def _background(pen: Expression, trim: Expression, wordmark: Expression) -> Expression:
    height = pen.canvas.height.to(int)

    def borders(x: Expression) -> Expression:
        return steps(*(pen.drawImage(trim, x, y, 5 * _TRIM, _TRIM) for y in (0, height - _TRIM)))

    width = 80 * wordmark.naturalWidth.to(float) / wordmark.naturalHeight.to(float)
    return steps(
        _fill(pen, FOREST, pen.rect(0, 0, _WIDTH, height)),
        when(trim, dynamic(list(range(0, _WIDTH, 5 * _TRIM))).forEach(borders)),
        when(wordmark, pen.drawImage(wordmark, _SIDE - 8, 90, width, 80)),
    )


def _chart(pen: Expression, text: Expression, bands: Expression) -> Expression:
    left, top, width, height = _SIDE + 30, _HEAD + 82, _INSIDE - 60, _CHART - 72

    def corner(at: Expression) -> Expression:
        return pen.lineTo(
            left + at[0].to(float) * (width / 100), top + at[1].to(float) * (height / 100)
        )

    def band(it: Expression) -> Expression:
        return steps(_fill(pen, _PAINTS[it.colour], it.corners.forEach(corner)), pen.stroke())

    return steps(
        text("Chance to win", left, top - 24, 800, 34, INK, width),
        pen.save(),
        _fill(pen, CREAM, pen.roundRect(left, top, width, height, 18)),
        pen.clip(),
        Object.assign(pen, {"strokeStyle": CREAM, "lineWidth": 3, "lineJoin": "round"}),
        bands.forEach(band),
        pen.restore(),
    )


def _text_drawer(pen: Expression) -> Expression:
    """A function that writes words, smaller if they would be wider than their room."""

    def draw(words: Any, x: Any, y: Any, weight: Any, size: Any, paint: Any, room: Any) -> Any:
        def set_size(pixels: Any) -> Expression:
            font = f"{weight} {pixels}px Ludo, sans-serif"
            return Object.assign(pen, {"font": font, "fillStyle": paint})

        fit = Math.max(0.5, Math.min(1, room.to(float) / pen.measureText(words).width.to(float)))
        return steps(
            set_size(size),
            set_size(size.to(float) * fit.to(float)),
            pen.fillText(words, x, y, room),
        )

    return function(draw)


def _portrait_drawer(pen: Expression, strips: Expression) -> Expression:
    """A function that draws a row's avatar in a ring. A strip has a frame for each mood."""

    def draw(row: Any, index: Any, x: Any, y: Any, radius: Any, ring: Any) -> Expression:
        radius, strip = radius.to(float), strips[index]
        frame = when(row.place == 1, MOODS.index("happy"), MOODS.index("calm")).to(int)
        left, top = x.to(float) - radius * (1 + 2 * frame), y.to(float) - radius
        return steps(
            _fill(pen, ring, pen.arc(x, y, radius * 1.15, 0, tau)),
            _fill(pen, _SAND, pen.arc(x, y, radius, 0, tau)),
            pen.save(),
            pen.clip(),
            when(strip, pen.drawImage(strip, left, top, radius * 2 * len(MOODS), radius * 2)),
            pen.restore(),
        )

    return function(draw)
