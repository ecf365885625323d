"""Where a game on this device is saved, the outline of its text, and whom it is against."""

from typing import Final

#: In localStorage, each save's key is this and its table's code.
SAVE_PREFIX: Final = "ludo.game."
#: In sessionStorage: the key of the save that this tab has open, so that a reload brings it back.
OPEN_SAVE: Final = "ludo.open"
DAMAGED_SAVE: Final = "This save is damaged and can’t be opened. It is kept until you delete it."
NEWER_SAVE: Final = "A newer Ghana Ludo made this save. Update the app to go on with it."


def save_parts(text: str) -> tuple[int, str, str]:
    """Its format and its checksum, which are on the first line, and its JSON."""
    head, _, body = text.partition("\n")
    format_, _, checksum = head.partition(" ")
    return int(format_), checksum, body


def lone_opponent(players: list[str | None]) -> str:
    """Of each player's `Seat.computer`: the one that a person plays alone, or else empty."""
    computers = [it for it in players if it]
    return computers[0] if len(players) == 2 and len(computers) == 1 else ""
