"""A draw that anyone can check afterwards. docs/fair-dice.md gives the scheme."""

import hashlib
from collections.abc import Sequence

from ghana_ludo.protocol.groups.cups import draw_tickets


def drawn_order(secret: str, values: Sequence[str]) -> list[int]:
    """The places in `values`, from 0, in the order that they are drawn."""
    hashes = [hashlib.sha256(it.encode()).digest() for it in draw_tickets(secret, values)]
    return sorted(range(len(values)), key=hashes.__getitem__)
