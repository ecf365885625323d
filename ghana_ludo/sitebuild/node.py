"""Running Pyodide and Workbox under Node, from the packages that came with the pages.

Reflex is imported late: that takes a second, which a server with a finished build can save.
"""

from collections.abc import Mapping, Sequence
from pathlib import Path

from ghana_ludo.sitebuild.export import web_folder
from ghana_ludo.sitebuild.subprocesses import run


def run_in_pyodide(script: Path, folder: Path, options: Mapping[str, object] | None = None) -> str:
    """Runs a Python file in Pyodide, with the folder as its current one."""
    from ghana_ludo.reflex_adapter.expressions import function, named, steps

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
    # Left to itself, Node would print the whole of Pyodide's one-line source.
    report = function(lambda error: steps(named("console").error(error), named("process").exit(1)))
    return run(["node", "--eval", str(launch.catch(report))], web_folder())


def run_workbox(config: Mapping[str, object], patterns: Mapping[str, Sequence[str]]) -> None:
    """`patterns` are more options, whose values are regular expressions, which JSON can't hold."""
    from ghana_ludo.reflex_adapter.expressions import Object, named

    compiled = {name: list(map(named("RegExp"), texts)) for name, texts in patterns.items()}
    path = web_folder() / "workbox-config.cjs"
    path.write_text(str(Object.assign(named("module"), {"exports": {**config, **compiled}})))
    workbox = web_folder() / "node_modules/workbox-cli/build/bin.js"
    run(["node", workbox, "generateSW", path], web_folder(), {"NO_UPDATE_NOTIFIER": "1"})
