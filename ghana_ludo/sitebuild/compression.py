"""Compresses the site once, at build time, so that the server only reads files."""

import gzip
import shutil
from collections.abc import Callable
from pathlib import Path
from typing import Final

import brotli

from ghana_ludo.sitebuild.folders import cache, files_in, fingerprint

# Pictures and fonts are compressed already. The server compresses each page as it fills it in.
_SKIPPED: Final = (".png", ".webp", ".jpg", ".woff2", ".br", ".gz", ".html")
_COMPRESSORS: Final[dict[str, Callable[[bytes], bytes]]] = {
    ".br": lambda content: brotli.compress(content, lgwin=24),
    # Browsers ask for brotli only over https, so a game on the home Wi-Fi gets these.
    ".gz": lambda content: gzip.compress(content, mtime=0),
}


def compress_site(site: Path) -> None:
    """Writes .br and .gz beside each file. They are cached, since Pyodide takes half a minute."""
    kept = cache() / "packed"
    kept.mkdir(exist_ok=True)
    for file in files_in(site):
        if file.suffix in _SKIPPED:
            continue
        content = file.read_bytes()
        for suffix, compress in _COMPRESSORS.items():
            packed = kept / f"{fingerprint([content])}{suffix}"
            if not packed.exists():
                (kept / "part").write_bytes(compress(content))
                (kept / "part").replace(packed)
            packed.touch()
            shutil.copyfile(packed, f"{file}{suffix}")
