"""The layout of the network's weights, and of the file that holds them.

The file is MAGIC, a line of `name:rows` for each group of rows, the low byte of every weight, then
the high byte of every weight. A weight is stored plus OFFSET, which leaves the high bytes nearly
all alike for a compressor. A group that the file lacks has weights of 0.
"""

from itertools import accumulate
from typing import Final

from ghana_ludo.computer.features import KNOTS, SPOTS, SQUARES, Kind
from ghana_ludo.computer.settings import TURN_KNOTS, TURN_UNITS, settings, styles
from ghana_ludo.engine import COLOURS, Rules

MAGIC: Final = b"Ghana Ludo weights 2\n"
OFFSET: Final = 0x8080

#: Hidden units. The first half count against a player and the second half in favour.
HIDDEN: Final = 64
#: A player's score, shifted right by this, is in 1024ths of a doubling of their odds.
SCORE_SHIFT: Final = 8

#: How many rows each group has. A row is one input's weight on every hidden unit.
GROUPS: Final = {
    # With the board turned so that the player being scored is red.
    "spots": SPOTS,
    "amounts": len(KNOTS) * len(Kind),
    "spare_amounts": len(Kind),
    "turns_left": len(TURN_KNOTS) * len(TURN_UNITS),
    # How many others roll first.
    "wait": len(COLOURS),
    "last_six": 1,
    "finished": 1,
    "partner_finished": 1,
    **dict.fromkeys(settings(Rules(), 2), 1),
    **{f"squares_{style}": SQUARES for style in styles(Rules(), 2)},
}
FIRST_ROW: Final = dict(zip(GROUPS, accumulate(GROUPS.values(), initial=0), strict=False))
ROWS: Final = sum(GROUPS.values())

#: A row is one integer, with this many bits a unit, so that one addition adds the whole row.
UNIT_BITS: Final = 32
#: The row with 1 in every unit.
ONES: Final = sum(1 << UNIT_BITS * unit for unit in range(HIDDEN))

_DAMAGED = "the computer's weights are damaged, or from another version"


def header(groups: dict[str, int]) -> bytes:
    """The start of a file that holds these groups."""
    return MAGIC + " ".join(f"{name}:{rows}" for name, rows in groups.items()).encode() + b"\n"


def read_groups(data: bytes) -> dict[str, list[int]]:
    """The rows of every group, from a weights file."""
    listing = data.removeprefix(MAGIC).partition(b"\n")[0].decode("ascii", "replace")
    names = [entry.partition(":")[0] for entry in listing.split()]
    stored = {name: GROUPS[name] for name in names if name in GROUPS}
    start, count, width = header(stored), sum(stored.values()) * HIDDEN, UNIT_BITS // 8
    if not (stored and data.startswith(start) and len(data) == len(start) + 2 * count):
        raise ValueError(_DAMAGED)
    units = bytearray(count * width)
    units[0::width] = data[len(start) : -count]
    units[1::width] = data[-count:]
    size = HIDDEN * width
    rows = (
        int.from_bytes(units[first : first + size], "little") - OFFSET * ONES
        for first in range(0, len(units), size)
    )
    read = {name: [next(rows) for _ in range(length)] for name, length in stored.items()}
    return {name: read.get(name, [0] * length) for name, length in GROUPS.items()}


def read_file(name: str) -> bytes:
    """One of this package's data files."""
    # The loader reads from a folder or a zip alike, and costs the browser no further modules.
    path = __file__.rpartition("weights.")[0] + name
    data: bytes = __spec__.loader.get_data(path)  # type: ignore[union-attr]
    return data
