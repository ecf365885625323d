"""A draw that anyone can check afterwards. docs/fair-dice.md gives the scheme."""

import hashlib
from collections.abc import Sequence

from ghana_ludo.protocol.cups import DRAW_SCHEME


def drawn_order(secret: str, values: Sequence[str]) -> list[int]:
    """The places in `values`, from 0, in the order that they are drawn."""
    start = f"{DRAW_SCHEME}:{secret}:{','.join(values)}"
    return sorted(
        range(len(values)), key=lambda n: hashlib.sha256(f"{start}:{n}".encode()).digest()
    )
