"""Gives a build its id and protocol, so that a page can tell when the server has another."""

import json
import re
from html import escape
from pathlib import Path
from typing import Final

from ghana_ludo.protocol.release import PROTOCOL_VERSION
from ghana_ludo.sitebuild.addresses import LATEST_RELEASE
from ghana_ludo.sitebuild.export import SCHEMA
from ghana_ludo.sitebuild.folders import files_in, fingerprint
from ghana_ludo.sitebuild.pyodide import INDEX

_CHARSET: Final = re.compile(r"<meta charset[^>]*>", re.IGNORECASE)


def stamp_release(site: Path) -> str:
    """Writes the release into each page, and returns the address of the worker's HTML.

    The bundle's names go in too. Were they compiled in, a change to browser Python would make
    players download the pages' code again.
    """
    # Reflex's own hash of the states' vars and handlers counts too: a page can't do without it.
    protocol = f"{PROTOCOL_VERSION}-{(site / SCHEMA).read_text()}"
    release = {"id": fingerprint([*files_in(site), protocol]), "protocol": protocol}
    (site / LATEST_RELEASE[1:]).write_text(json.dumps(release))
    whole = release | {"bundle": json.loads((site / INDEX).read_bytes())}
    content = escape(json.dumps(whole, separators=(",", ":")))
    tag = f'<meta name="release" content="{content}"/>'
    for page in site.rglob("*.html"):
        html = _CHARSET.sub(lambda charset: charset[0] + tag, page.read_text("utf-8"), count=1)
        page.write_text(html, "utf-8")
    for used in (SCHEMA, INDEX):
        (site / used).unlink()
    # With a name of its own, a worker that installs during a deploy can't mix two releases.
    shell = f"/assets/shell-{release['id']}.html"
    (site / shell[1:]).write_bytes((site / "__spa-fallback.html").read_bytes())
    return shell
