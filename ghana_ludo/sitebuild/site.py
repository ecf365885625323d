"""Builds the site in parts, each only when what it is made from has changed."""

import shutil
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Final

from filelock import FileLock

from ghana_ludo import artwork
from ghana_ludo.sitebuild.addresses import FONTS, art_folder
from ghana_ludo.sitebuild.compression import compress_site
from ghana_ludo.sitebuild.export import export_pages, pages_fingerprint, web_folder
from ghana_ludo.sitebuild.folders import cache, fingerprint, imported_by
from ghana_ludo.sitebuild.manifest import write_manifest
from ghana_ludo.sitebuild.pyodide import build_bundle, bundle_fingerprint
from ghana_ludo.sitebuild.release import stamp_release
from ghana_ludo.sitebuild.service_worker import write_alerts_worker, write_worker
from ghana_ludo.sitebuild.subprocesses import BuildFailed

__all__ = ["BuildFailed", "ensure_art", "ensure_bundle", "ensure_site"]

# A server of the last release may still be serving its site while this one is built.
_BUILDS_KEPT: Final = 4
_PACKED_KEPT_SECONDS: Final = 30 * 24 * 3600


def ensure_site() -> Path:
    """The folder of static files to serve."""
    keys = {
        "pages": pages_fingerprint(),
        "art": fingerprint([art_folder()]),
        "python": bundle_fingerprint(),
    }
    key = fingerprint([*keys.values(), *imported_by(Path(__file__))])
    try:
        cache().mkdir(parents=True, exist_ok=True)
        with FileLock(cache() / "lock"):
            return _built("site", key, "Putting the site together", lambda into: _site(keys, into))
    except OSError as error:
        raise BuildFailed(
            f"The front end could not be built in {cache()}: {error.strerror or error}. "
            "Set GHANA_LUDO_CACHE_DIR to a folder that you can write to."
        ) from error


def ensure_bundle() -> Path:
    """A folder with the site's py/ alone, for running browser Python without the pages."""
    if not (web_folder() / "node_modules").is_dir():
        ensure_site()
    with FileLock(cache() / "lock"):
        return _built(
            "python", bundle_fingerprint(), "Packing Python for the browser", build_bundle
        )


def ensure_art() -> Path:
    """A folder with the site's art/ alone."""
    with FileLock(cache() / "lock"):
        return _built("art", fingerprint([art_folder()]), "Drawing the artwork", _draw)


def _site(keys: dict[str, str], into: Path) -> None:
    if not (web_folder() / "node_modules").is_dir():
        shutil.rmtree(cache() / f"pages-{keys['pages']}", ignore_errors=True)
    for part in (
        _built("pages", keys["pages"], "Building the pages (slow the first time)", export_pages),
        _built("art", keys["art"], "Drawing the artwork", _draw),
        _built("python", keys["python"], "Packing Python for the browser", build_bundle),
    ):
        shutil.copytree(part, into, dirs_exist_ok=True)
    write_manifest(into)
    write_alerts_worker(into)
    write_worker(into, stamp_release(into))
    _say("Compressing")
    compress_site(into)
    for packed in (cache() / "packed").iterdir():
        if time.time() - packed.stat().st_mtime > _PACKED_KEPT_SECONDS:
            packed.unlink()


def _draw(into: Path) -> None:
    folder = into / art_folder().strip("/")
    shutil.copytree(FONTS, folder)
    for name, content in artwork.files().items():
        (folder / name).write_bytes(content)


def _built(kind: str, key: str, doing: str, build: Callable[[Path], None]) -> Path:
    done = cache() / f"{kind}-{key}"
    if not done.is_dir():
        _say(doing)
        # Renamed when whole, so that an interrupted build is never served.
        unfinished = cache() / f"unfinished-{kind}"
        shutil.rmtree(unfinished, ignore_errors=True)
        unfinished.mkdir()
        build(unfinished)
        unfinished.rename(done)
    done.touch()
    by_age = sorted(cache().glob(f"{kind}-*"), key=lambda path: path.stat().st_mtime)
    for old in by_age[:-_BUILDS_KEPT]:
        shutil.rmtree(old)
    return done


def _say(doing: str) -> None:
    print(f"{doing}...", file=sys.stderr, flush=True)


if __name__ == "__main__":
    print(ensure_site())
