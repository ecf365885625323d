"""The standard library for the browser: only what starting Pyodide and the game imports."""

import ast
import json
import tempfile
from collections.abc import Iterable
from pathlib import Path
from typing import Final

from ghana_ludo.sitebuild import bytecode
from ghana_ludo.sitebuild.bytecode import INSIDE, Files, compiled, compiler, unzipped, zipped
from ghana_ludo.sitebuild.folders import cache, files_in, fingerprint
from ghana_ludo.sitebuild.node import run_in_pyodide

_STUBS: Final = Path(__file__).with_name("stubs")
#: All that decides the library's content, besides Pyodide and the game's imports.
RECIPE: Final = files_in(Path(__file__), Path(bytecode.__file__), INSIDE, _STUBS)

# Half of what Pyodide imports as it starts is there for sockets, processes and installing
# packages. A test checks that the game asks nothing of these that its stub lacks.
REPLACED: Final = {
    "asyncio": "futures_only.py",
    "pyodide._package_loader": "no_packages.py",
    **dict.fromkeys(
        (
            "asyncio.queues",
            "asyncio.timeouts",
            "concurrent.futures",
            "importlib.resources",
            "logging",
            "signal",
            "socket",
            "subprocess",
        ),
        "unused_module.py",
    ),
}


def trimmed_library(whole: Path, sources: Iterable[bytes]) -> bytes:
    files = unzipped(whole)
    names = [name for name in imported_names(sources) if _file_of(name, files)]
    kept = cache() / f"library-{fingerprint([*names, whole, compiler(), *RECIPE])}.zip"
    if not kept.exists():
        for name, stub in REPLACED.items():
            files[_file_of(name, files)] = (_STUBS / stub).read_bytes()
        archive = compiled({name: files[name] for name in _used(files, names)})
        kept.with_suffix(".part").write_bytes(archive)
        kept.with_suffix(".part").replace(kept)
    return kept.read_bytes()


def imported_names(sources: Iterable[bytes]) -> list[str]:
    """Everything that these sources import, at the top or inside a function: modules or not."""
    names: set[str] = set()
    for node in (node for source in sources for node in ast.walk(ast.parse(source))):
        if isinstance(node, ast.Import):
            names.update(alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            names.update([node.module], (f"{node.module}.{alias.name}" for alias in node.names))
    return sorted(names)


def _file_of(module: str, files: Files) -> str:
    """Empty for what is built into the interpreter, or is not the library's."""
    path = module.replace(".", "/")
    return next((name for name in (f"{path}.py", f"{path}/__init__.py") if name in files), "")


def _used(files: Files, names: list[str]) -> list[str]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "imports.json").write_text(json.dumps(names))
        (folder / "library.zip").write_bytes(zipped(files))
        run_in_pyodide(INSIDE, folder, {"stdLibURL": str(folder / "library.zip")})
        used: list[str] = json.loads((folder / "used.json").read_bytes())
    return used
