"""Hands a whole frame's strokes to a canvas at once, for browser/canvas/painter.py."""

from ghana_ludo.components.expressions import (
    JSON,
    Expression,
    Object,
    function,
    let,
    new,
    shared,
    steps,
    when,
    window,
)


@shared
def draw_strokes(pen: Expression, sprites: Expression, text: Expression) -> Expression:
    """The text is a JSON list. Each item is a kind, then the fields of that kind of stroke."""

    def stamp(it: Expression) -> Expression:
        return pen.drawImage(sprites.get(it[1]), it[2], it[3], it[4], it[5])

    def decal(it: Expression) -> Expression:
        return steps(
            pen.save(),
            pen.transform(*(it[field] for field in range(2, 8))),
            Object.assign(pen, {"globalAlpha": it[8]}),
            pen.drawImage(sprites.get(it[1]), -0.5, -0.5, 1, 1),
            pen.restore(),
        )

    def shape(it: Expression) -> Expression:
        return let(
            new(window.Path2D, it[1]),
            lambda path: steps(
                Object.assign(pen, {"fillStyle": it[2], "strokeStyle": it[3], "lineWidth": it[4]}),
                when(it[2], pen.fill(path)),
                when(it[3], pen.stroke(path)),
            ),
        )

    kinds = {kind.__name__: function(kind) for kind in (stamp, decal, shape)}
    return let(
        kinds,
        lambda draw: JSON.parse(text).forEach(function(lambda it: draw[it[0]](it))),
    )
