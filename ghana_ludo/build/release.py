"""Names a build, so that a page can tell whether the server has moved on without it."""

import json
import re
from html import escape
from pathlib import Path
from typing import Final

from ghana_ludo.build.addresses import LATEST_RELEASE
from ghana_ludo.build.export import SCHEMA
from ghana_ludo.build.folders import PACKAGE, files_in, fingerprint
from ghana_ludo.build.pyodide import INDEX

# With Reflex's state schema, these give shape and meaning to what goes over the socket.
_SPOKEN: Final = (
    "engine",
    *(f"table/{name}.py" for name in ("view", "sitting", "events", "choices", "commands")),
)
_CHARSET: Final = re.compile(r"<meta charset[^>]*>", re.IGNORECASE)


def stamp_release(site: Path) -> str:
    """Writes the release into each page, and returns the address of the worker's own page.

    The bundle's names go in too. Were they compiled in, a change to browser Python would make
    players download the pages' code again.
    """
    spoken = files_in(site / SCHEMA, *(PACKAGE / name for name in _SPOKEN))
    release = {"id": fingerprint(files_in(site)), "protocol": fingerprint(spoken)}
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
