"""The web app manifest: what a phone shows when it installs the game."""

import json
from pathlib import Path
from typing import Final

from PIL import Image

from ghana_ludo import palette
from ghana_ludo.sitebuild.addresses import MANIFEST, art

DESCRIPTION: Final = "Ludo as Ghana plays it, with back, side and home kicks. Free, with no ads."

#: scripts/screenshots takes them.
SCREENSHOTS: Final = {
    "home": "The ways to play",
    "game": "A game against the computer",
    "invite": "A table for friends, with its link",
    "wide": "A game on a wide screen",
}
_SHORTCUTS: Final = {
    "/play": ("Play on this device", "This device"),
    "/new": ("Play with friends", "Friends"),
    "/quick": ("Quick match", "Quick match"),
}


def write_manifest(site: Path) -> None:
    small = _picture(site, art("icon-192.png"))
    manifest = {
        "id": "/",
        "name": "Ghana Ludo",
        "short_name": "Ghana Ludo",
        "description": DESCRIPTION,
        "lang": "en",
        "categories": ["games"],
        "start_url": "/",
        "scope": "/",
        "display": "standalone",
        "theme_color": palette.FOREST,
        "background_color": palette.FOREST,
        "icons": [
            small,
            _picture(site, art("icon-512.png")),
            _picture(site, art("icon-maskable-512.png")) | {"purpose": "maskable"},
        ],
        "screenshots": [
            _picture(site, f"/screenshots/{name}.webp")
            | {"label": label, "form_factor": "wide" if name == "wide" else "narrow"}
            for name, label in SCREENSHOTS.items()
            # A new one is missing until the site that it shows has been built.
            if (site / f"screenshots/{name}.webp").exists()
        ],
        "shortcuts": [
            {"name": name, "short_name": short, "url": url, "icons": [small]}
            for url, (name, short) in _SHORTCUTS.items()
        ],
    }
    (site / MANIFEST[1:]).write_text(json.dumps(manifest))


def _picture(site: Path, address: str) -> dict[str, str]:
    with Image.open(site / address[1:]) as image:
        size = f"{image.width}x{image.height}"
    return {"src": address, "sizes": size, "type": f"image/{address.rpartition('.')[2]}"}
