"""Where the pages find what the build makes."""

from functools import cache
from typing import Final

from ghana_ludo.sitebuild.folders import PACKAGE, PROJECT, files_in, fingerprint

FONTS: Final = PROJECT / "assets" / "fonts"

MANIFEST: Final = "/manifest.webmanifest"
WORKER: Final = "/sw.js"
#: Its folder is its scope, so it controls no page, and leaves them all to the other worker.
ALERTS_WORKER: Final = "/push/worker.js"
LATEST_RELEASE: Final = "/release.json"


@cache
def art_folder() -> str:
    """The artwork's folder. Its name changes with the artwork, so browsers may cache it."""
    # Hashing what draws the art is much quicker than drawing it.
    sources = [PACKAGE / "artwork", PACKAGE / "palette.py", PACKAGE / "engine/geometry.py"]
    return f"/art/{fingerprint(files_in(*sources, FONTS))}/"


def art(name: str) -> str:
    return art_folder() + name
