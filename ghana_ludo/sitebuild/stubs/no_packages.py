"""Replaces Pyodide's package loader, which would bring in zipfile, shutil and pathlib."""

from collections import UserString

# As the real one does. A snapshot expects this object at a fixed place among the browser's.
from pyodide_js import loadedPackages  # type: ignore[import-not-found]  # noqa: F401

# Pyodide calls their __str__ from the browser's side, where a plain string has none.
SITE_PACKAGES = UserString("/lib/python3.13/site-packages")
DSO_DIR = UserString("/usr/lib")


def init_loaded_packages() -> None:
    """Does nothing, since no packages are installed."""
