"""Run by the build inside Pyodide, for the two things that only its own Python can do."""

# ruff: noqa: PTH123, PTH208 - pathlib would count as used by the browser.

import json
import os
import sys

LIBRARY = "/lib/python313.zip/"
# Imported by the interpreter itself when it prints an error, warns, or decodes a file's name.
ON_DEMAND = ("traceback", "linecache", "warnings", "encodings.ascii", "encodings.cp437")


def list_used_library() -> None:
    """Which of the library's files are loaded once the names in imports.json are imported."""
    with open("imports.json") as names:
        for name in (*json.load(names), *ON_DEMAND):
            __import__(name)
    specs = [getattr(module, "__spec__", None) for module in list(sys.modules.values())]
    paths = [spec.origin for spec in specs if spec and spec.origin]
    used = {path.removeprefix(LIBRARY) for path in paths if path.startswith(LIBRARY)}
    with open("used.json", "w") as answer:
        json.dump(sorted(used), answer)


def compile_sources() -> None:
    """Replaces each source in sources.zip with its bytecode, as `pyodide py-compile` does."""
    # Imported here, so that they don't count as used by the browser.
    import importlib.util
    import marshal
    import zipfile

    header = importlib.util.MAGIC_NUMBER + bytes(12)
    with zipfile.ZipFile("sources.zip") as sources:
        files = {name: sources.read(name) for name in sources.namelist()}
    with zipfile.ZipFile("sources.zip", "w") as compiled:
        for name, content in files.items():
            if name.endswith(".py"):
                code = compile(content, name, "exec", dont_inherit=True, optimize=2)
                name, content = name + "c", header + marshal.dumps(code)
            compiled.writestr(name, content)


if __name__ == "__main__":
    if "imports.json" in os.listdir():
        list_used_library()
    else:
        compile_sources()
