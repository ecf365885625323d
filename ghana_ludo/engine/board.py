"""The squares, and how they join.

A square is a number: 0 to 51 round the ring, then the four lanes, then home, then the yard.
Sorting squares therefore puts them in the notation's order.
"""

from typing import Final, Literal

Colour = Literal["r", "g", "y", "b"]
Square = int

COLOURS: Final[tuple[Colour, ...]] = ("r", "g", "y", "b")
COLOUR_NAMES: Final[dict[Colour, str]] = {"r": "red", "g": "green", "y": "yellow", "b": "blue"}
INDEX: Final = {colour: index for index, colour in enumerate(COLOURS)}
#: The colours in their order of play, beginning with each.
CLOCKWISE_FROM: Final = {colour: COLOURS[n:] + COLOURS[:n] for colour, n in INDEX.items()}
#: Under partners: the two sides, and each colour's partner.
SIDES: Final[tuple[tuple[Colour, ...], ...]] = (("r", "y"), ("g", "b"))
PARTNER: Final = {colour: COLOURS[index - 2] for colour, index in INDEX.items()}

PIECES: Final = 4
FACES: Final = (1, 2, 3, 4, 5, 6)
RING: Final = 52
ARM: Final = 13
LANE_LENGTH: Final = 5
HOME: Final = RING + len(COLOURS) * LANE_LENGTH
YARD: Final = HOME + 1

START: Final = {colour: ARM * index for colour, index in INDEX.items()}
GATE: Final = {colour: (start - 2) % RING for colour, start in START.items()}
LANE: Final = {
    colour: tuple(RING + index * LANE_LENGTH + depth for depth in range(LANE_LENGTH))
    for colour, index in INDEX.items()
}
#: Where each colour's pieces begin with a head start.
HEAD_START: Final = {colour: (start + 2, start + 4, YARD, YARD) for colour, start in START.items()}
STARTS: Final = frozenset(START.values())
LANE_OWNER: Final = {square: colour for colour, lane in LANE.items() for square in lane}
GATE_OWNER: Final = {gate: colour for colour, gate in GATE.items()}

#: For each ring square but the gates: the square between, and the square that faces it.
ACROSS: Final = {
    (gate + side * reach) % RING: (between, (gate - side * reach) % RING)
    for colour, gate in GATE.items()
    for reach, between in enumerate((gate, *LANE[colour]), start=1)
    for side in (1, -1)
}

SQUARE_NAMES: Final = (
    *(str(square) for square in range(RING)),
    *(f"{colour}{depth + 1}" for colour in COLOURS for depth in range(LANE_LENGTH)),
    "home",
    "yard",
)
SQUARES_BY_NAME: Final = {name: square for square, name in enumerate(SQUARE_NAMES)}


def is_raider(colour: Colour, square: Square) -> bool:
    """Whether a piece of this colour on this square stands in somebody else's lane."""
    return LANE_OWNER.get(square, colour) != colour


def next_square(colour: Colour, square: Square) -> Square:
    """One step forward for a piece that is not yet home."""
    if square == YARD:
        return START[colour]
    if square == GATE[colour]:
        return LANE[colour][0]
    if square < RING:
        return (square + 1) % RING
    owner = LANE_OWNER[square]
    if owner == colour:
        return HOME if square == LANE[colour][-1] else square + 1
    return GATE[owner] if square == LANE[owner][0] else square - 1


def _steps_home(colour: Colour, square: Square) -> int:
    steps = 0
    while square != HOME:
        square = next_square(colour, square)
        steps += 1
    return steps


#: Steps from each square to home, for each colour. Leaving the yard counts as one.
DISTANCE: Final = {
    colour: tuple(_steps_home(colour, square) for square in range(YARD + 1)) for colour in COLOURS
}
