"""The things on the board: pieces, blocks' walls, spots and the die. Their classes place them."""

from typing import Final

import reflex as rx

from ghana_ludo.engine.board import FACES
from ghana_ludo.engine.geometry import SIDE
from ghana_ludo.page_scripts.board import state
from ghana_ludo.reflex_adapter.scripts import Value, either, fields_of, live

_in_hand: Final = live(state.die_classes)


def _place(piece: Value) -> str:
    return f"of-{piece.colour} at-{piece.square} slot-{piece.slot}"


def pieces() -> rx.Component:
    """A piece's element is the one at its place in the position, whichever piece that is."""

    def piece(it: Value, index: Value) -> rx.Component:
        tag = rx.el.b(it.number, class_name="number")
        figure = rx.el.div(
            rx.el.canvas(data_picture=f"pawn-{it.colour}"),
            rx.cond(it.number & live(state.numbers_pieces), tag),
            rx.el.span(class_name="outline"),
            class_name="figure",
        )
        return rx.el.div(
            rx.el.div(figure, class_name="upright"),
            id=f"piece-{index}",
            class_name=f"piece {_place(it)} {either(it.number, 'movable', '')}",
            custom_attrs={"style": {"--order": index}},
            data_colour=it.colour,
            data_square=it.square,
            data_moves=it.moves,
        )

    return rx.foreach(live(state.pieces), piece)


def walls() -> rx.Component:
    return rx.foreach(
        live(state.blocks), lambda it: rx.el.span(key=_place(it), class_name=f"wall {_place(it)}")
    )


def raider_arrows() -> rx.Component:
    """Before each piece in another colour's lane, pointing the way out."""
    return rx.foreach(
        live(state.raiders),
        lambda it: rx.el.span(
            key=_place(it), class_name=f"raider of-{it.square[0]} at-{it.square}"
        ),
    )


def spots() -> rx.Component:
    def spot(it: Value) -> rx.Component:
        return rx.el.span(
            rx.el.b(class_name="outline"),
            key=it.square,
            class_name=f"spot of-{it.colour} at-{it.square} {it.classes}",
            data_colour=it.colour,
            data_square=it.square,
            data_moves=it.moves,
            data_testid="spot",
        )

    return rx.foreach(live(state.spots), spot)


def routes() -> rx.Component:
    """A kick's is always in sight, and any other once its move is pointed at."""

    def route(choice: Value) -> rx.Component:
        it = fields_of(choice)
        asked = either(live(state.is_asked, it.move), "asked", "")
        return rx.el.svg(
            *(rx.el.svg.path(d=f"M{it.route}") for _ in ("edge", "line")),
            key=it.move,
            # A route's points are the corners of cells.
            view_box=f"-.5 -.5 {SIDE} {SIDE}",
            class_name=f"route {either(it.kick, 'kick', '')} {asked}",
            data_moves=it.move,
        )

    return rx.foreach(live(state.choices), route)


def die_shadow() -> rx.Component:
    return rx.el.span(id="die-shadow", class_name=_in_hand)


def throw_tip() -> rx.Component:
    """A fingertip that slides from the die, to show that it can be done."""
    return rx.cond(live(state.shows_throw_tip), rx.el.span(id="fingertip", class_name=_in_hand))


def die() -> rx.Component:
    """Six canvases make a cube, and a smaller cube inside fills its rounded corners."""
    top = live(state.board_view).face

    def side(face: int) -> rx.Component:
        frame = either(top, 1, 0) if face == 1 else face
        return rx.fragment(
            rx.el.span(class_name=f"face-{face}"),
            rx.el.canvas(
                class_name=f"face-{face} {either(top == frame, 'top', '')}",
                data_picture="dice",
                data_frame=frame,
            ),
        )

    cube = rx.el.div(*map(side, FACES), class_name=f"cube face-{top}")
    return rx.el.div(
        rx.el.div(rx.el.div(cube, class_name="tumble"), class_name="lean"),
        id="die",
        class_name=_in_hand,
    )
