"""Where the build's inputs are, and where its products are kept."""

import base64
import functools
import hashlib
import os
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Final

import platformdirs

PACKAGE: Final = Path(__file__).resolve().parent.parent
#: Holds rxconfig.py, assets/ and reflex.lock/. A wheel carries them inside the package.
PROJECT: Final = PACKAGE / "_project" if (PACKAGE / "_project").is_dir() else PACKAGE.parent
_IMPORT: Final = re.compile(r"^ *from (ghana_ludo[\w.]*) import (\([^)]*\)|.*)", re.MULTILINE)


def cache() -> Path:
    """The folder for builds. They can be made again, so it is apart from the data folder."""
    chosen = os.environ.get("GHANA_LUDO_CACHE_DIR")
    return Path(chosen or platformdirs.user_cache_dir("ghana-ludo")).resolve()


def files_in(*paths: Path) -> list[Path]:
    """The files at or under these paths, in the same order wherever the package is installed."""
    found = (f for path in paths for f in (sorted(path.rglob("*")) if path.is_dir() else [path]))
    return [file for file in found if file.is_file() and "__pycache__" not in file.parts]


def imported_by(*files: Path) -> list[Path]:
    """These Python files, and all of the package that they import, at any remove."""
    found = list(files)
    for file in found:
        found += [it for it in _imports(file, file.stat().st_mtime_ns) if it not in found]
    return found


@functools.cache
def _imports(file: Path, written: int) -> list[Path]:
    # Reading the lines takes a tenth of the time of parsing them, at each start of a server.
    statements = _IMPORT.findall(file.read_text("utf-8"))
    modules = (
        PACKAGE.joinpath(*parent.split(".")[1:], name)
        for parent, names in statements
        for name in ("", *re.findall(r"\w+", names))
    )
    files = (it for path in modules for it in (path.with_suffix(".py"), path / "__init__.py"))
    return [it for it in dict.fromkeys(files) if it.is_file()]


def fingerprint(parts: Iterable[Path | bytes | str]) -> str:
    """A short hash of contents, for names that must change when they do."""
    digest = hashlib.sha256()
    for part in parts:
        if isinstance(part, Path):
            digest.update(part.name.encode())
            part = part.read_bytes()
        digest.update(hashlib.sha256(part.encode() if isinstance(part, str) else part).digest())
    return digest.hexdigest()[:12]


def sha256(content: bytes) -> str:
    """In base64, as a browser's integrity check wants it."""
    return base64.b64encode(hashlib.sha256(content).digest()).decode()
