"""The layout of the network's weights, and of the file that holds them.

The file is MAGIC, then the low byte of every weight, then the high byte of every weight. A weight
is stored plus OFFSET, which leaves the high bytes nearly all alike for a compressor.
"""

from typing import Final

from ghana_ludo.computer.features import KNOTS, SPOTS, SQUARES, Kind, setting, styles
from ghana_ludo.engine import COLOURS, Rules

MAGIC: Final = b"Ghana Ludo weights 1\n"
OFFSET: Final = 0x8080

#: Hidden units. The first half count against a player and the second half in favour.
HIDDEN: Final = 64
#: A player's score, shifted right by this, is in 1024ths of a doubling of their odds.
SCORE_SHIFT: Final = 8

# Each row is one input's weight on every hidden unit. The first rows are the spots, with the
# board turned so that the player being scored is red. These say where the others begin.
AMOUNT_ROWS: Final = SPOTS
TURN_ROWS: Final = AMOUNT_ROWS + len(KNOTS) * len(Kind)
LAST_SIX_ROW: Final = TURN_ROWS + len(COLOURS)
SETTING_ROWS: Final = LAST_SIX_ROW + 1
STYLE_ROWS: Final = SETTING_ROWS + len(setting(Rules(), 2))
ROWS: Final = STYLE_ROWS + len(styles(Rules(), 2)) * SQUARES

#: A row is one integer, with this many bits a unit, so that one addition adds the whole row.
UNIT_BITS: Final = 32
#: The row with 1 in every unit.
ONES: Final = sum(1 << UNIT_BITS * unit for unit in range(HIDDEN))


def read_rows(data: bytes) -> list[int]:
    """The rows in a weights file."""
    count, width = ROWS * HIDDEN, UNIT_BITS // 8
    if not data.startswith(MAGIC) or len(data) != len(MAGIC) + 2 * count:
        raise ValueError("the computer's weights are damaged, or from another version")
    units = bytearray(count * width)
    units[0::width] = data[len(MAGIC) : -count]
    units[1::width] = data[-count:]
    size = HIDDEN * width
    return [
        int.from_bytes(units[start : start + size], "little") - OFFSET * ONES
        for start in range(0, len(units), size)
    ]
