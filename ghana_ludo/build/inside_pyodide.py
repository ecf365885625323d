"""Run by the build inside Pyodide, for the two things that only its own Python can do."""

import json
import sys
from pathlib import Path

LIBRARY = "/lib/python313.zip/"
# Imported by the interpreter itself when it prints an error, warns, or decodes a file's name.
ON_DEMAND = ("traceback", "linecache", "warnings", "encodings.ascii", "encodings.cp437")


def list_used_library() -> None:
    """Which of the library's files are loaded once the names in imports.json are imported."""
    for name in (*json.loads(Path("imports.json").read_bytes()), *ON_DEMAND):
        __import__(name)
    paths = [getattr(module, "__file__", None) for module in list(sys.modules.values())]
    used = {
        path.removeprefix(LIBRARY)
        for path in paths
        if isinstance(path, str) and path.startswith(LIBRARY)
    }
    Path("used.json").write_text(json.dumps(sorted(used)))


def compile_sources() -> None:
    """Replaces each source in sources.zip with its bytecode."""
    # Imported here, so that they don't count as used by the browser.
    import importlib.util
    import marshal
    import zipfile

    # Marks the bytecode as never to be checked against a source.
    header = importlib.util.MAGIC_NUMBER + bytes([1]) + bytes(11)
    with zipfile.ZipFile("sources.zip") as sources:
        files = {name: sources.read(name) for name in sources.namelist()}
    with zipfile.ZipFile("sources.zip", "w") as compiled:
        for name, content in files.items():
            if name.endswith(".py"):
                # Pyodide builds its proxies' help from its own docstrings.
                optimize = 0 if name.startswith("_pyodide/") else 2
                code = compile(content, name, "exec", dont_inherit=True, optimize=optimize)
                name, content = name + "c", header + marshal.dumps(code)
            compiled.writestr(name, content)


if __name__ == "__main__":
    if Path("imports.json").exists():
        list_used_library()
    else:
        compile_sources()
