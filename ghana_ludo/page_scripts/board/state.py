"""What the board shows: browser Python's view of it, or in light mode the host's latest."""

from typing import Final, TypedDict

from ghana_ludo.engine.board import INDEX, LANE_OWNER, SQUARE_NAMES
from ghana_ludo.page_scripts.effects import on_leaving
from ghana_ludo.page_scripts.store import read, write
from ghana_ludo.page_scripts.table.dispatcher import JUST_ROLLED
from ghana_ludo.page_scripts.table.turn import asked_moves
from ghana_ludo.page_scripts.table.views import colour_to_move, is_answered, seating, view
from ghana_ludo.protocol.store.board import BOARD_VIEW, RENDERER, STAGE, TIPS, BoardPlacement, Tips
from ghana_ludo.protocol.store.page import SETTINGS
from ghana_ludo.protocol.views import Choice, View
from ghana_ludo.table.views.piece_layout import TRACK_SLOTS

_LOWER_SLOTS: Final = "".join(name for name, slot in TRACK_SLOTS.items() if slot.level == "lower")
_LANE_OWNERS: Final = {SQUARE_NAMES[square]: owner for square, owner in LANE_OWNER.items()}
# Clockwise quarter turns that bring each yard to the bottom left.
_QUARTERS: Final[dict[str, int]] = {colour: 3 - index for colour, index in INDEX.items()}


class Piece(TypedDict):
    colour: str
    square: str
    slot: str
    #: That of its moves' buttons; 0 if it can't move.
    number: int
    #: Here and in a spot, with spaces between them.
    moves: str


class Spot(TypedDict):
    """A square where a move ends."""

    colour: str
    square: str
    moves: str
    classes: str


def board_view() -> View:
    return read(BOARD_VIEW) or view()


def choices() -> list[Choice]:
    return board_view().choices if _is_free() else []


def may_throw() -> bool:
    return _is_free() and board_view().task == "roll"


def is_asked(move: str) -> bool:
    return move in asked_moves(board_view().version)


def is_tilted() -> bool:
    return read(RENDERER) == "canvas" and read(SETTINGS)["camera"] == "tilted"


def quarters() -> int:
    """Several people round one phone each have their own side already."""
    turns = seating()["one_viewer"] and read(SETTINGS)["nearest"]
    return _QUARTERS.get(seating()["me"], 0) if turns else 0


def corner(colour: str) -> int:
    """Where its yard is on the screen: clockwise, from 0 at the top left."""
    return (3 - _QUARTERS[colour] + quarters()) % 4


def pieces_home(colour: str) -> int:
    sides = [side for side in board_view().position.split(" ")[:-1] if side[0] == colour]
    return sum(len(side.split("home")) - 1 for side in sides)


def place_stage(turns: int) -> None:
    write(STAGE, BoardPlacement(quarters=turns))


def shows_throw_tip() -> bool:
    return read(RENDERER) == "canvas" and may_throw() and not read(TIPS)["throw"]


def retire_throw_tip() -> None:
    on_leaving(lambda: read(JUST_ROLLED) and write(TIPS, Tips(throw=True)))


def die_classes() -> str:
    return f"in-hand of-{colour_to_move(board_view())}{' ready' if may_throw() else ''}"


def pieces() -> list[Piece]:
    """In the position's order."""
    sides, slots, moves = board_view().position.split(" ")[:-1], board_view().slots, choices()
    places = [(side[0], square) for side in sides for square in side[2:].split(",")]

    def piece(colour: str, square: str, slot: str) -> Piece:
        own = [it for it in moves if it.colour == colour and it.origin == square]
        number, names = sum(it.number for it in own[:1]), " ".join(it.move for it in own)
        return Piece(colour=colour, square=square, slot=slot, number=number, moves=names)

    return [piece(place[0], place[1], slots[index]) for index, place in enumerate(places)]


def numbers_pieces() -> bool:
    """Only where there is more than one to tell apart."""
    return any(it.number > 1 for it in choices())


def blocks() -> list[Piece]:
    """The lower piece of each."""
    return [it for it in pieces() if it["slot"] in _LOWER_SLOTS]


def raiders() -> list[Piece]:
    return [it for it in pieces() if _LANE_OWNERS.get(it["square"], it["colour"]) != it["colour"]]


def spots() -> list[Spot]:
    moves, squares = choices(), [it["square"] for it in pieces() if it["square"] != "home"]

    def spot(square: str) -> Spot:
        there = [it for it in moves if it.spot == square]
        looks = {
            "kick": any(it.kick for it in there),
            "asked": any(is_asked(it.move) for it in there),
            "occupied": square in squares,
        }
        return Spot(
            colour=there[0].colour,
            square=square,
            moves=" ".join(it.move for it in there),
            classes=" ".join(name for name, on in looks.items() if on),
        )

    return [spot(square) for square in without_repeats([it.spot for it in moves])]


def without_repeats(texts: list[str]) -> list[str]:
    return [it for place, it in enumerate(texts) if texts.index(it) == place]


def _is_free() -> bool:
    """Whether this screen may roll or move, and has not just done so."""
    return bool(board_view().mine) and not is_answered(board_view())
