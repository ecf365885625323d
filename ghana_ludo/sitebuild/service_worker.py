"""The service worker, which Workbox generates: it caches the whole app for offline use."""

import json
import re
import tempfile
from pathlib import Path
from typing import Final

from ghana_ludo.sitebuild.addresses import WORKER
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
    listed = json.dumps(entries, separators=(",", ":"))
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
            run_workbox(config, {"navigateFallbackDenylist": _NOT_PAGES})
            kept.with_suffix(".part").write_text(
                f"{_no_preload()};{made.read_text('utf-8')}", "utf-8"
            )
        kept.with_suffix(".part").replace(kept)
    return kept.read_text("utf-8")


def _no_preload() -> str:
    """Chrome fetches each page that is opened, in case the worker wants it, unless told not to."""
    from ghana_ludo.reflex_adapter.expressions import attempt, function, window

    route = {"condition": {"requestMode": "navigate"}, "source": "fetch-event"}
    installing = function(lambda event: attempt(event.addRoutes(route)))
    return str(window.addEventListener("install", installing))
