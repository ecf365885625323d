"""Runs Python as a phone would: in Pyodide, with the built library and app, here under Node.

    output = run_in_bundle("from ghana_ludo.engine import LEVELS; print(len(LEVELS))")

The library has only what the app imports, so the code can't import much else. There is no page:
`js` is Node's global object.
"""

import json
import shutil
import tempfile
from pathlib import Path

from ghana_ludo.sitebuild.folders import cache
from ghana_ludo.sitebuild.node import run_in_pyodide
from ghana_ludo.sitebuild.pyodide import INDEX
from ghana_ludo.sitebuild.site import ensure_bundle
from ghana_ludo.sitebuild.subprocesses import BuildFailed


def run_in_bundle(source, files=None, environment=None):
    """All that it prints. `files` maps names to texts, which it can open or import."""
    built = ensure_bundle()
    bundle = json.loads((built / INDEX).read_bytes())
    options = {
        "stdLibURL": f"{built}{bundle['library']}",
        "env": {"PYTHONPATH": "/work/app.zip", **(environment or {})},
    }
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        shutil.copy(f"{built}{bundle['app']}", folder / "app.zip")
        for file, text in {**(files or {}), "given.py": source}.items():
            (folder / file).write_text(text, "utf-8")
        (folder / "start.py").write_text(_START)
        try:
            return run_in_pyodide(folder / "start.py", folder, options)
        except BuildFailed:
            raise AssertionError((cache() / "build.log").read_text()[-3000:]) from None


# The folder is mounted after Python starts, which by then has noted that app.zip is missing.
_START = """
import sys
sys.path_importer_cache.clear()
exec(compile(open("given.py", "rb").read(), "given.py", "exec"), {"__name__": "__main__"})
"""
