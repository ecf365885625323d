"""The things on the board: pieces, blocks' walls, spots and the die. Their classes place them."""

from typing import Any, Final

import reflex as rx

from ghana_ludo.components.game.board_state import board, shows_throw_tip, tilted
from ghana_ludo.engine.board import FACES, LANE_OWNER, SQUARE_NAMES
from ghana_ludo.protocol.views import Choice
from ghana_ludo.reflex_adapter.expressions import Expression, dynamic, each, shared, when
from ghana_ludo.table.views.piece_layout import TRACK_SLOTS

_LOWER_SLOTS: Final = "".join(name for name, slot in TRACK_SLOTS.items() if slot.level == "lower")


@shared
def pieces_of(position: Expression, slots: Expression, choices: Expression) -> Expression:
    """Each has the number of its moves' buttons, if it can move."""
    moves = dynamic(choices, list[Choice])

    def of_side(side: Expression) -> Expression:
        return side.slice(2).split(",").map(lambda square: {"colour": side[0], "square": square})

    def described(piece: Expression, index: Expression) -> Any:
        own = moves.find(lambda it: (it.colour == piece.colour) & (it.origin == piece.square))
        return {
            "colour": piece.colour,
            "square": piece.square,
            "slot": slots[index],
            "number": own.number,
        }

    return position.split(" ").slice(0, -1).flatMap(of_side).map(described)


def _pieces() -> Expression:
    return pieces_of(board.view.position | "", board.view.slots, board.choices)


def _place(piece: Expression) -> str:
    return f"of-{piece.colour} at-{piece.square} slot-{piece.slot}"


def pieces() -> rx.Component:
    """A piece's element is the one at its place in the position, whichever piece that is."""

    def piece(it: Expression, index: Expression) -> rx.Component:
        figure = rx.el.div(
            rx.el.span(class_name="shadow"),
            rx.el.canvas(data_picture=f"{when(tilted, 'pawn', 'piece')}-{it.colour}"),
            rx.cond(it.number, rx.el.b(it.number, class_name="number")),
            rx.el.span(class_name="outline"),
            class_name="figure",
        )
        return rx.el.div(
            rx.el.div(figure, class_name="upright"),
            key=index,
            id=f"piece-{index}",
            class_name=f"piece {_place(it)} {when(it.number, 'movable', '')}",
            custom_attrs={"style": {"--order": index}},
            data_colour=it.colour,
            data_square=it.square,
        )

    return each(_pieces(), piece)


def walls() -> rx.Component:
    return each(
        _pieces().filter(lambda it: dynamic(_LOWER_SLOTS).includes(it.slot)),
        lambda lower: rx.el.span(key=_place(lower), class_name=f"wall {_place(lower)}"),
    )


def raider_arrows() -> rx.Component:
    """Before each piece in another colour's lane, pointing the way out."""
    owners = dynamic({SQUARE_NAMES[square]: owner for square, owner in LANE_OWNER.items()})
    return each(
        _pieces().filter(lambda it: (owners[it.square] | it.colour) != it.colour),
        lambda raider: rx.el.span(
            key=_place(raider), class_name=f"raider of-{raider.square[0]} at-{raider.square}"
        ),
    )


def spots() -> rx.Component:
    """One on each square where a move ends, with the numbers of the pieces that can go there."""

    def is_first_there(choice: Expression, index: Expression) -> Any:
        return board.choices.findIndex(lambda it: it.spot == choice.spot) == index

    def spot(first: Expression) -> rx.Component:
        there = board.choices.filter(lambda it: it.spot == first.spot)
        numbers = there.filter(lambda it, n: there.findIndex(lambda a: a.number == it.number) == n)
        kick = when(there.some(lambda it: it.kick), "kick", "")
        lit = when(there.some(lambda it: board.is_lit(it)), "lit", "")
        taken = _pieces().some(lambda it: (it.square == first.spot) & (it.square != "home"))
        occupied = when(taken, "occupied", "")
        return rx.el.span(
            rx.el.b(numbers.map(lambda it: it.number).join("·"), class_name="outline"),
            key=first.spot,
            class_name=f"spot of-{first.colour} at-{first.spot} {kick} {lit} {occupied}",
            data_colour=first.colour,
            data_square=first.spot,
            data_testid="spot",
        )

    return each(board.choices.filter(is_first_there), spot)


def _in_hand() -> str:
    return f"in-hand of-{board.view.position.slice(-1)} {when(board.may_roll, 'ready', '')}"


def die_shadow() -> rx.Component:
    return rx.el.span(id="die-shadow", class_name=_in_hand())


def throw_tip() -> rx.Component:
    """A fingertip that slides from the die, to show that it can be done."""
    return rx.cond(shows_throw_tip, rx.el.span(id="fingertip", class_name=_in_hand()))


def die() -> rx.Component:
    """Six canvases make a cube, and a smaller cube inside fills its rounded corners."""

    def side(face: int) -> rx.Component:
        frame = when(board.view.face, 1, 0) if face == 1 else face
        return rx.fragment(
            rx.el.span(class_name=f"face-{face}"),
            rx.el.canvas(
                class_name=f"face-{face} {when(board.view.face == frame, 'top', '')}",
                data_picture="dice",
                data_frame=frame,
            ),
        )

    cube = rx.el.div(*map(side, FACES), class_name=f"cube face-{board.view.face}")
    return rx.el.div(
        rx.el.div(rx.el.div(cube, class_name="tumble"), class_name="lean"),
        id="die",
        class_name=_in_hand(),
    )
