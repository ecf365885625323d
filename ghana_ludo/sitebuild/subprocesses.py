"""Running the programs that a build needs."""

import os
import shutil
import subprocess
import sysconfig
from collections.abc import Mapping, Sequence
from pathlib import Path

from ghana_ludo.sitebuild.folders import cache


class BuildFailed(Exception):
    """Its message is one line for whoever started the server."""


def search_path() -> str:
    """PATH with this environment's programs first, since the system's Node may be too old."""
    return os.pathsep.join([sysconfig.get_path("scripts"), os.environ.get("PATH", "")])


def run(command: Sequence[str | Path], folder: Path, env: Mapping[str, str] | None = None) -> str:
    """Runs a program, and returns its output. On failure that goes to a log."""
    program = shutil.which(command[0], path=search_path())
    if program is None:
        raise BuildFailed(f"The build needs {command[0]}, which is not installed.")
    # A server's own Reflex settings, such as "skip compiling", must not reach a build.
    inherited = {name: value for name, value in os.environ.items() if "REFLEX_" not in name}
    done = subprocess.run(
        [program, *command[1:]],
        cwd=folder,
        env={**inherited, "PATH": search_path(), **(env or {})},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    )
    if done.returncode:
        log = cache() / "build.log"
        log.write_text(done.stdout, "utf-8")
        raise BuildFailed(f"The front end could not be built. The reason is in {log}")
    return done.stdout
