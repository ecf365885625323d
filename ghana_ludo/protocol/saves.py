"""Where a game on this device is saved, and the outline of its text."""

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
