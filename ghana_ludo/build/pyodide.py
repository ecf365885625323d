"""Packs Python for the browser: Pyodide, the part of its library that is used, and our code.

Both archives hold bytecode, which boots several times faster than source.
"""

import ast
import io
import json
import shutil
import sys
import tempfile
import zipfile
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Final

from ghana_ludo.build.export import web_folder
from ghana_ludo.build.folders import PACKAGE, cache, files_in, fingerprint
from ghana_ludo.build.tools import run, search_path

VERSION: Final = "0.29.5"
PYTHON: Final = (3, 13)

_IN_BROWSER: Final = ("__init__.py", "palette.py", "engine", "computer", "table", "browser")
_RUNTIME: Final = ("pyodide.mjs", "pyodide.asm.js", "pyodide.asm.wasm")
_INSIDE: Final = Path(__file__).with_name("inside_pyodide.py")

Files = dict[str, bytes]


def bundle_fingerprint() -> str:
    return fingerprint([*_app_files(), Path(__file__), _INSIDE])


def build_bundle(into: Path) -> None:
    """Writes the folder py/, with bundle.json naming the rest."""
    source = web_folder() / "node_modules" / "pyodide"
    app = {f.relative_to(PACKAGE.parent).as_posix(): f.read_bytes() for f in _app_files()}
    lock = {"info": json.loads((source / "pyodide-lock.json").read_bytes())["info"], "packages": {}}
    runtime = f"/py/{VERSION}/"
    files = {runtime + name: (source / name).read_bytes() for name in _RUNTIME}
    files[f"{runtime}pyodide-lock.json"] = json.dumps(lock).encode()
    index: dict[str, object] = {"runtime": runtime, "loader": runtime + _RUNTIME[0]}
    for name, archive in (("library", _library(source, app)), ("app", _zipped(_compiled(app)))):
        index[name] = address = f"/py/{name}-{fingerprint([archive])}.zip"
        files[address] = archive
    index.update(files=list(files), bytes=sum(map(len, files.values())))
    for address, content in {**files, "/py/bundle.json": json.dumps(index).encode()}.items():
        (into / address[1:]).parent.mkdir(parents=True, exist_ok=True)
        (into / address[1:]).write_bytes(content)


def imported_names(sources: Iterable[bytes]) -> list[str]:
    """Every module that these sources import, at the top or inside a function, but our own."""
    names: set[str] = set()
    for node in (node for source in sources for node in ast.walk(ast.parse(source))):
        if isinstance(node, ast.Import):
            names.update(alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            names.add(node.module)
    return sorted(name for name in names if not name.startswith("ghana_ludo"))


def run_in_pyodide(script: Path, folder: Path, options: Mapping[str, object] | None = None) -> str:
    """Runs a Python file in Pyodide under Node, with the folder as its current one."""
    # Importing Reflex takes a second, which a server with a finished build can save.
    from ghana_ludo.components.expressions import function, named, steps

    loaded = named("require")("pyodide").loadPyodide(dict(options or {}))
    launch = loaded.then(
        function(
            lambda pyodide: steps(
                pyodide.mountNodeFS("/work", str(folder)),
                pyodide.FS.chdir("/work"),
                pyodide.runPython(script.read_text("utf-8")),
            )
        )
    )
    return run(["node", "--eval", str(launch)], web_folder())


def _app_files() -> list[Path]:
    return files_in(*(PACKAGE / name for name in _IN_BROWSER))


def _library(source: Path, app: Files) -> bytes:
    names = imported_names(code for name, code in app.items() if name.endswith(".py"))
    kept = cache() / f"library-{fingerprint([*names, VERSION, Path(__file__), _INSIDE])}.zip"
    if not kept.exists():
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "imports.json").write_text(json.dumps(names))
            run_in_pyodide(_INSIDE, Path(folder))
            used = json.loads(Path(folder, "used.json").read_bytes())
        with zipfile.ZipFile(source / "python_stdlib.zip") as whole:
            archive = _zipped(_compiled({name: whole.read(name) for name in used}))
        kept.with_suffix(".part").write_bytes(archive)
        kept.with_suffix(".part").replace(kept)
    return kept.read_bytes()


def _compiled(files: Files) -> Files:
    """pyodide-build compiles for the Python that it runs on, so elsewhere Pyodide itself does."""
    with tempfile.TemporaryDirectory() as folder:
        archive = Path(folder, "sources.zip")
        archive.write_bytes(_zipped(files))
        if sys.version_info[:2] == PYTHON and shutil.which("pyodide", path=search_path()):
            compile_ = [
                "pyodide",
                "py-compile",
                "--silent",
                "--compression-level",
                "0",
                archive.name,
            ]
            run(compile_, Path(folder), {"PYTHONOPTIMIZE": "0"})
        else:
            run_in_pyodide(_INSIDE, Path(folder))
        with zipfile.ZipFile(archive) as compiled:
            return {name: compiled.read(name) for name in compiled.namelist()}


def _zipped(files: Files) -> bytes:
    """Stored and undated: the same on every build, and brotli packs it better than zip would."""
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as writer:
        for name in sorted(files):
            writer.writestr(zipfile.ZipInfo(name), files[name])
    return archive.getvalue()
