"""One frame, as strokes from the board upward."""

import math
from functools import lru_cache

from ghana_ludo.browser.canvas import cube, effects, figures, guides
from ghana_ludo.browser.canvas.camera import Lens
from ghana_ludo.browser.canvas.controls import Controls
from ghana_ludo.browser.canvas.director import Director
from ghana_ludo.browser.canvas.layout import Token, arrange, lifted
from ghana_ludo.browser.canvas.strokes import Stroke
from ghana_ludo.browser.canvas.targets import Moves
from ghana_ludo.browser.canvas.throw import DIE
from ghana_ludo.engine import Move, Position

Upright = tuple[float, list[Stroke]]


def scene(
    director: Director, controls: Controls, lens: Lens, shown: Moves, marked: dict[str, Move]
) -> list[Stroke]:
    """`shown` are the moves to preview, and `marked` a review's."""
    playing, held, die = director.leg, controls.held, director.die
    pieces = playing[0].still if playing else director.pieces
    placed = arrange(pieces, director.sockets)
    tokens = arrange(lifted(pieces, held.colour, held.square), director.sockets) if held else placed
    edge, figures_still, arrows = _still(tokens, lens)
    ground, upright, over = [*edge], [*figures_still], [*arrows]

    if controls.moves and (position := controls.position):
        moves = controls.asked or controls.moves
        if held:
            moves = tuple(move for move in controls.moves if move.origin == held.square)
        ground += guides.glows(tuple(dict.fromkeys(moves + shown)), shown, position, placed, lens)
        for move in shown:
            ground += guides.path(move, position, placed, lens)
        if not (shown or held):
            origins = {(position.turn, move.origin) for move in moves}
            over += [guides.pointer(token, lens) for token in tokens if token[:2] in origins]
        over += guides.outcome(shown, position, tokens, lens)
    if marked and director.settled and director.told:
        over += guides.marks(marked, Position.parse(director.told.position), placed, lens)

    if die and die.size:
        ground.append(cube.shadow(die, lens))
        body = cube.cube(die, lens)
        if controls.may_roll and controls.position:
            hand = Token(controls.position.turn, 0, die.x, die.y, DIE)
            ground.append(figures.flat(f"halo-{hand.colour}", hand, 2.9, lens))
        if controls.aim:
            over += guides.aiming(controls.aim, die, lens)
        if die.z or controls.aim or not lens.upright:
            over += body
        else:
            upright.append((lens.project(die.x, die.y)[1], body))

    if playing:
        leg, progress = playing
        ground += effects.beneath(leg, progress, lens)
        for flight in leg.flights:
            token, height = flight.at(progress)
            ground.append(figures.flat("shadow", token, 1.3 * token.size, lens))
            over.append(figures.flying(token, height, math.tau * flight.spins * progress, lens))
        over += effects.above(leg, progress, lens)
    if held:
        ground.append(figures.flat("shadow", held, 1.6, lens))
        over.append(figures.flying(held._replace(size=1.35), 0.8, 0, lens))

    upright.sort(key=_depth)
    return [*ground, *[stroke for _, strokes in upright for stroke in strokes], *over]


@lru_cache(maxsize=1)
def _still(
    tokens: tuple[Token, ...], lens: Lens
) -> tuple[list[Stroke], list[Upright], list[Stroke]]:
    """What stays as it is from frame to frame of a throw or a hop."""
    upright = sorted([figures.standing(token, lens) for token in tokens], key=_depth)
    return figures.board_edge(lens), upright, figures.raiders(tokens, lens)


def _depth(figure: Upright) -> float:
    return figure[0]
