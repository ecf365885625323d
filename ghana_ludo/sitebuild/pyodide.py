"""Packs Python for the browser: Pyodide, the part of its library that is used, and our code."""

import json
from pathlib import Path
from typing import Any, Final

from ghana_ludo.page_compiler.program import script
from ghana_ludo.page_scripts.workers import snapshot
from ghana_ludo.sitebuild.bytecode import compiled, compiler
from ghana_ludo.sitebuild.export import web_folder
from ghana_ludo.sitebuild.folders import PACKAGE, files_in, fingerprint, imported_by, sha256
from ghana_ludo.sitebuild.library import RECIPE, trimmed_library

VERSION: Final = "0.29.5"
#: Names the bundle's files. It is not served: each page carries a copy.
INDEX: Final = "bundle.json"

BROWSER_PACKAGES: Final = (
    "engine",
    "computer",
    "protocol",
    "ladder",
    "table",
    "records",
    "browser",
)
_IN_BROWSER: Final = ("__init__.py", "palette.py", *BROWSER_PACKAGES)
_RUNTIME: Final = ("pyodide.mjs", "pyodide.asm.js", "pyodide.asm.wasm")


def bundle_fingerprint() -> str:
    return fingerprint([*_app_files(), *imported_by(Path(__file__)), *RECIPE, compiler()])


def build_bundle(into: Path) -> None:
    """Writes the folder py/, and the index beside it."""
    source = web_folder() / "node_modules" / "pyodide"
    app = {f.relative_to(PACKAGE.parent).as_posix(): f.read_bytes() for f in _app_files()}
    sources = (code for name, code in app.items() if name.endswith(".py"))
    archives = {
        "library": trimmed_library(source / "python_stdlib.zip", sources),
        "app": compiled(app),
    }
    runtime = f"/py/{VERSION}/"
    files = {runtime + name: (source / name).read_bytes() for name in _RUNTIME}
    # The lock file lists packages to install, so all but its heading can go.
    lock = {"info": json.loads((source / "pyodide-lock.json").read_bytes())["info"], "packages": {}}
    index: dict[str, Any] = {"runtime": runtime, "lock": lock}
    for name, archive in archives.items():
        index[name] = address = f"/py/{name}-{fingerprint([archive])}.zip"
        files[address] = archive
    worker = script(snapshot.start, index).encode()
    index["snapshot"] = f"/py/snapshot-{fingerprint([worker])}.js"
    index["bytes"] = sum(map(len, files.values()))
    index["files"] = [
        {"address": address, "bytes": len(content), "sha256": sha256(content)}
        for address, content in files.items()
    ]
    files[index["snapshot"]] = worker
    for address, content in files.items():
        (into / address[1:]).parent.mkdir(parents=True, exist_ok=True)
        (into / address[1:]).write_bytes(content)
    (into / INDEX).write_text(json.dumps(index))


def _app_files() -> list[Path]:
    return files_in(*(PACKAGE / name for name in _IN_BROWSER))
