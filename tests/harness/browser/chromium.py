"""Finding Chromium. Run as a program, it exits with 0 if there is one."""

import os
import shutil
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

_NAMES = ("chromium", "chromium-browser", "google-chrome")


def chromium_path(shell=False):
    """None leaves it to Playwright's own copy.

    The headless `shell` opens a page in half the time, but knows nothing of installing apps.
    """
    names = ("chromium-headless-shell", *_NAMES) if shell else _NAMES
    on_path = filter(None, map(shutil.which, names))
    return os.environ.get("GHANA_LUDO_CHROMIUM") or next(on_path, None)


if __name__ == "__main__" and not chromium_path():
    with sync_playwright() as playwright:
        found = Path(playwright.chromium.executable_path).exists()
    sys.exit(not found)
