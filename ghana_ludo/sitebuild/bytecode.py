"""Archives of bytecode for Pyodide, which boots from it several times faster than from source."""

import io
import shutil
import sys
import tempfile
import zipfile
from pathlib import Path
from typing import Final

from ghana_ludo.sitebuild.node import run_in_pyodide
from ghana_ludo.sitebuild.subprocesses import run, search_path

#: Pyodide's own version of Python.
PYTHON: Final = (3, 13)
INSIDE: Final = Path(__file__).with_name("inside_pyodide.py")

# Tracebacks keep their line numbers, and lose the columns: a fifth of the download.
_NO_COLUMNS: Final = {"PYTHONNODEBUGRANGES": "1"}
# Follows the magic number. It holds no date, and says never to look for a source.
_UNCHECKED: Final = bytes([1]) + bytes(11)

Files = dict[str, bytes]


def compiler() -> str:
    """pyodide-build compiles for the Python that it runs on, so elsewhere Pyodide itself does."""
    usable = sys.version_info[:2] == PYTHON and shutil.which("pyodide", path=search_path())
    return "pyodide-build" if usable else "pyodide"


def compiled(files: Files) -> bytes:
    """An archive with bytecode in the place of each source, less its docstrings and asserts."""
    with tempfile.TemporaryDirectory() as folder:
        archive = Path(folder, "sources.zip")
        archive.write_bytes(zipped(files))
        if compiler() == "pyodide-build":
            command = ["pyodide", "py-compile", "--silent", archive.name]
            run(command, Path(folder), {"PYTHONOPTIMIZE": "2", **_NO_COLUMNS})
        else:
            run_in_pyodide(INSIDE, Path(folder), {"env": _NO_COLUMNS})
        return zipped(
            {
                name: content[:4] + _UNCHECKED + content[16:] if name.endswith(".pyc") else content
                for name, content in unzipped(archive).items()
            }
        )


def zipped(files: Files) -> bytes:
    """Stored and undated: the same on every build, and brotli packs it better than zip would."""
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as writer:
        for name in sorted(files):
            writer.writestr(zipfile.ZipInfo(name), files[name])
    return archive.getvalue()


def unzipped(archive: Path) -> Files:
    with zipfile.ZipFile(archive) as reader:
        return {name: reader.read(name) for name in reader.namelist() if not name.endswith("/")}
