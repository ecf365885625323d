"""Every picture in the game, drawn as vectors when the site is built."""

from ghana_ludo.artwork.catalogue import DRAWINGS

__all__ = ["files", "names"]


def names() -> list[str]:
    """The names of the files, without drawing any."""
    return list(DRAWINGS)


def files() -> dict[str, bytes]:
    """Every file by name. The bytes are the same on every run."""
    drawn = {name: draw() for name, draw in DRAWINGS.items()}
    return {name: art.encode() if isinstance(art, str) else art for name, art in drawn.items()}
