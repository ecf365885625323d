"""Where the pages find what the build makes."""

from functools import cache
from typing import Final

from ghana_ludo.build.folders import PACKAGE, PROJECT, files_in, fingerprint

FONTS: Final = PROJECT / "assets" / "fonts"

MANIFEST: Final = "/manifest.webmanifest"
WORKER: Final = "/sw.js"
LATEST_RELEASE: Final = "/release.json"


@cache
def art_folder() -> str:
    """It changes with the art, so browsers keep the art for ever."""
    # Hashing what draws the art is much quicker than drawing it.
    sources = [PACKAGE / "build/artwork", PACKAGE / "palette.py", PACKAGE / "engine/geometry.py"]
    return f"/art/{fingerprint(files_in(*sources, FONTS))}/"


def art(name: str) -> str:
    return art_folder() + name
