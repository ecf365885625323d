"""The service workers: Workbox's, which caches the whole app, and the one that shows alerts."""

import re
import shutil
import tempfile
from pathlib import Path
from typing import Final

from ghana_ludo.page_compiler.program import script
from ghana_ludo.page_scripts.workers import alerts, offline
from ghana_ludo.sitebuild.addresses import ALERTS_WORKER, WORKER
from ghana_ludo.sitebuild.folders import cache, files_in, fingerprint, sha256
from ghana_ludo.sitebuild.node import run_workbox
from ghana_ludo.sitebuild.subprocesses import BuildFailed

# Their addresses change with their content, so the worker may take them from the browser's cache.
_HASHED_FOLDERS: Final = ("assets", "art", "py")
# Icons, the link preview and the typeface's licence, which no page shows; and compressed copies.
_NOT_KEPT: Final = (".png", ".txt", ".br", ".gz")
# The server answers these itself. The last is any file's name.
_NOT_PAGES: Final = (r"^/healthz", r"^/metrics", r"^/t/[^/]+/record", r"^[^?]*\.[^/?]*(\?|$)")
_SHELL: Final = "/the-shell"


def write_alerts_worker(site: Path) -> None:
    file = site / ALERTS_WORKER[1:]
    file.parent.mkdir(exist_ok=True)
    file.write_text(script(alerts.start), "utf-8")


def write_worker(site: Path, shell: str) -> None:
    """`shell` is the address of the HTML that the worker serves for every page."""
    files = files_in(*(site / folder for folder in _HASHED_FOLDERS))
    entries = [
        {
            "url": f"/{file.relative_to(site).as_posix()}",
            "revision": None,
            # A file that is cut short, or a Wi-Fi sign-in page in its place, fails the install.
            "integrity": f"sha256-{sha256(file.read_bytes())}",
        }
        for file in files
        if file.suffix not in _NOT_KEPT
    ]
    listed = script(offline.start, entries)
    code, found = re.subn(rf'\[\{{url:"{_SHELL}",revision:null\}}\]', lambda _: listed, _template())
    if found != 1:
        raise BuildFailed("Workbox's service worker has no list of files where one was expected.")
    (site / WORKER[1:]).write_text(code.replace(_SHELL, shell), "utf-8")


def _template() -> str:
    """A worker for one made-up file. Workbox takes seconds, and only the list ever changes."""
    kept = cache() / f"worker-{fingerprint([Path(__file__)])}.js"
    if not kept.exists():
        with tempfile.TemporaryDirectory() as folder:
            made = Path(folder, "sw.js")
            config = {
                "swDest": str(made),
                "globDirectory": folder,
                "globPatterns": [],
                "additionalManifestEntries": [{"url": _SHELL, "revision": None}],
                "navigateFallback": _SHELL,
                # A new release waits until a page asks for it, or until every page has closed.
                "skipWaiting": False,
                # So that the first visit survives going offline without a reload.
                "clientsClaim": True,
                "cleanupOutdatedCaches": True,
                "inlineWorkboxRuntime": True,
                "sourcemap": False,
                "mode": "production",
            }
            run_workbox(config, _NOT_PAGES)
            shutil.copy(made, kept.with_suffix(".part"))
        kept.with_suffix(".part").replace(kept)
    return kept.read_text("utf-8")
