"""Sets up .venv for the other scripts, starting from nothing but Python."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
_BIN = "Scripts" if os.name == "nt" else "bin"


def prepare(*sync_flags: str) -> str:
    """Installs the locked packages, and gives the environment's Python."""
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit(f"Ghana Ludo needs Python 3.11 or newer. This is {sys.version.split()[0]}.")
    venv = ROOT / os.environ.get("UV_PROJECT_ENVIRONMENT", ".venv")
    python = venv / _BIN / ("python.exe" if os.name == "nt" else "python")
    if not python.exists():
        say("Installing the Python packages (only the first time)")
        sync_flags = (*sync_flags, "--python", sys.executable)
    else:
        sync_flags = (*sync_flags, "--quiet")
    environment = {name: value for name, value in os.environ.items() if name != "VIRTUAL_ENV"}
    sync = [uv(), "sync", "--frozen", "--inexact", *sync_flags]
    if subprocess.call(sync, cwd=ROOT, env=environment):
        sys.exit("The packages could not be installed. The reason is above.")
    os.environ["PATH"] = os.pathsep.join([str(python.parent), os.environ.get("PATH", "")])
    return str(python)


def become(*command: str) -> None:
    """Hands this process over, so that signals and the exit status are the command's own."""
    if os.name == "nt":
        sys.exit(subprocess.call(command))
    os.execv(command[0], command)


def say(doing: str) -> None:
    print(f"{doing}...", file=sys.stderr, flush=True)


def uv() -> str:
    tools = ROOT / ".tools"
    own = os.pathsep.join(str(tools / name) for name in (_BIN, "bin"))
    found = shutil.which("uv", path=own) or shutil.which("uv")
    # A version manager's stand-in can be on PATH with nothing behind it.
    if found and _works(found, "--version"):
        return found
    say("Installing uv into .tools")
    install = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check", "uv"]
    if _works(sys.executable, "-m", "venv", "--clear", str(tools)):
        subprocess.call([str(tools / _BIN / "python"), *install])
    else:
        subprocess.call([sys.executable, *install, "--upgrade", "--target", str(tools)])
    return shutil.which("uv", path=own) or sys.exit(
        "uv could not be installed. It needs a connection, and Python's venv or pip module "
        "(python3-venv on Debian and Ubuntu)."
    )


def _works(*command: str) -> bool:
    return subprocess.run(command, capture_output=True).returncode == 0
