"""Has Reflex compile the pages, in a copy of the project that keeps its packages between builds."""

import os
import re
import shutil
import sys
from importlib.metadata import version
from pathlib import Path

from ghana_ludo.reflex_adapter.environment import SETTINGS
from ghana_ludo.sitebuild.addresses import art_folder
from ghana_ludo.sitebuild.folders import PACKAGE, PROJECT, cache, files_in, fingerprint, imported_by
from ghana_ludo.sitebuild.subprocesses import run

#: Among the pages: Reflex's hash of the state classes' vars and handlers.
SCHEMA = "schema.txt"

_COPIED = ("rxconfig.py", "assets", "reflex.lock")


def web_folder() -> Path:
    """Reflex's working folder, which has node_modules once the pages have been exported."""
    return cache() / "project" / ".web"


def pages_fingerprint() -> str:
    code = imported_by(PACKAGE / "app.py", PROJECT / "rxconfig.py", Path(__file__))
    data = files_in(*(PROJECT / name for name in _COPIED), *PACKAGE.glob("puzzles/*.jsonl"))
    return fingerprint([*code, *data, art_folder(), version("reflex"), version("pscript")])


def export_pages(into: Path) -> None:
    project = web_folder().parent
    project.mkdir(parents=True, exist_ok=True)
    for name in _COPIED:
        if (PROJECT / name).is_dir():
            shutil.rmtree(project / name, ignore_errors=True)
            shutil.copytree(PROJECT / name, project / name)
        elif (PROJECT / name).exists():
            shutil.copy(PROJECT / name, project)
    (project / "pyproject.toml").touch()
    registry = run(["npm", "config", "get", "registry"], project).split()[-1]
    path = os.pathsep.join(filter(None, [str(PACKAGE.parent), os.environ.get("PYTHONPATH")]))
    run(
        [sys.executable, "-m", "reflex", "export", "--frontend-only", "--no-zip"],
        project,
        {
            **SETTINGS,
            "REFLEX_DIR": str(cache() / "reflex"),
            # Told the registry, Reflex doesn't go and time the public ones.
            "NPM_CONFIG_REGISTRY": registry,
            "NPM_CONFIG_AUDIT": "false",
            "NPM_CONFIG_UPDATE_NOTIFIER": "false",
            "PYTHONPATH": path,
        },
    )
    # The stylesheets are bundled and the fonts are served with the art.
    unused = shutil.ignore_patterns("styles", "fonts", ".vite")
    shutil.copytree(web_folder() / "build" / "client", into, ignore=unused, dirs_exist_ok=True)
    _preload_table(into)
    context = (web_folder() / "utils" / "context.jsx").read_text("utf-8")
    (schema,) = re.findall(r'stateSchema = "(\w+)"', context)
    (into / SCHEMA).write_text(schema)


def _preload_table(pages: Path) -> None:
    """An invite opens the fallback page, which would ask for the table's code only once it ran."""
    (script,) = pages.glob("assets/_t_*.js")
    link = f'<link rel="modulepreload" href="/assets/{script.name}"/>'
    page = pages / "__spa-fallback.html"
    page.write_text(page.read_text("utf-8").replace("</head>", f"{link}</head>"), "utf-8")
