"""Running Pyodide and Workbox under Node, from the packages that came with the pages."""

from collections.abc import Mapping
from pathlib import Path

from ghana_ludo.page_compiler.program import script
from ghana_ludo.page_scripts.dom import RegExp, console, module, process, require
from ghana_ludo.sitebuild.export import web_folder
from ghana_ludo.sitebuild.subprocesses import run


def run_in_pyodide(file: Path, folder: Path, options: Mapping[str, object] | None = None) -> str:
    """Runs a Python file in Pyodide, with the folder as its current one."""
    launch = script(_launch, file.read_text("utf-8"), str(folder), dict(options or {}))
    return run(["node", "--eval", launch], web_folder())


def run_workbox(config: dict[str, object], not_pages: tuple[str, ...]) -> None:
    path = web_folder() / "workbox-config.cjs"
    path.write_text(script(_configure_workbox, config, not_pages))
    workbox = web_folder() / "node_modules/workbox-cli/build/bin.js"
    run(["node", workbox, "generateSW", path], web_folder(), {"NO_UPDATE_NOTIFIER": "1"})


async def _launch(source: str, folder: str, options: object) -> None:
    try:
        pyodide = await require("pyodide").loadPyodide(options)
        pyodide.mountNodeFS("/work", folder)
        pyodide.FS.chdir("/work")
        pyodide.runPython(source)
    except Exception as error:
        # Left to itself, Node would print the whole of Pyodide's one-line source.
        console.error(error)
        process.exit(1)


def _configure_workbox(config: dict[str, object], not_pages: list[str]) -> None:
    """A file of JSON could hold no regular expressions."""
    module.exports = {**config, "navigateFallbackDenylist": [RegExp(it) for it in not_pages]}
