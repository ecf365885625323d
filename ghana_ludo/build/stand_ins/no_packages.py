"""In the place of Pyodide's package loader, which would bring in zipfile, shutil and pathlib."""

from collections import UserString

# Pyodide calls their __str__ from the browser's side, where a plain string has none.
SITE_PACKAGES = UserString("/lib/python3.13/site-packages")
DSO_DIR = UserString("/usr/lib")


def init_loaded_packages() -> None:
    """There are none."""
