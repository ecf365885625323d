"""Where the artwork is served. The address changes with the art, so browsers keep it for ever."""

from functools import cache
from typing import Final

from ghana_ludo.build.folders import PACKAGE, PROJECT, files_in, fingerprint

FONTS: Final = PROJECT / "assets" / "fonts"


@cache
def art_folder() -> str:
    # Hashing what draws the art is much quicker than drawing it.
    sources = [PACKAGE / "build/artwork", PACKAGE / "palette.py", PACKAGE / "engine/geometry.py"]
    return f"/art/{fingerprint(files_in(*sources, FONTS))}/"


def art(name: str) -> str:
    return art_folder() + name
