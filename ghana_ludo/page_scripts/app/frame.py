"""What every page starts."""

from ghana_ludo.page_scripts.app.head import early, has_worker
from ghana_ludo.page_scripts.app.pyodide_files import PYTHON_STAGE
from ghana_ludo.page_scripts.dom import (
    Object,
    navigator,
    window,
)
from ghana_ludo.page_scripts.effects import after, in_background, listen
from ghana_ludo.page_scripts.router import Navigate, keep_router
from ghana_ludo.page_scripts.sound import start_on_a_tap
from ghana_ludo.page_scripts.store import HYDRATED, follow_other_tabs, read, watch, write
from ghana_ludo.page_scripts.ui.notices import clear_on_typing
from ghana_ludo.page_scripts.ui.sheets import close_on_back
from ghana_ludo.page_scripts.ui.tap_guard import guard_taps
from ghana_ludo.page_scripts.ui.translation import follow_translator


def start(navigate: Navigate) -> None:
    # For browser Python, and for a console.
    Object.assign(early(), {"read": read, "write": write, "watch": watch})
    keep_router(navigate)
    follow_other_tabs()
    guard_taps()
    close_on_back()
    clear_on_typing()
    follow_translator()
    start_on_a_tap()
    # Browsers grant an installed app this without asking. It keeps saves when space runs low.
    listen(window, "appinstalled", lambda: in_background(navigator.storage.persist()))
    if has_worker():
        write(PYTHON_STAGE, "downloaded")
    write(HYDRATED, True)


def replay_early_tap(hydrated: bool) -> None:
    """A button is in sight seconds before its code, on a slow line."""
    button = early()["tapped"]
    if hydrated and button:
        after(0, lambda: button.click())
