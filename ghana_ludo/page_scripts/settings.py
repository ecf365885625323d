"""Table and view settings, which belong to this browser."""

from typing import cast

from ghana_ludo.page_scripts.device import saves_data
from ghana_ludo.page_scripts.store import HYDRATED, read
from ghana_ludo.page_scripts.ui.notices import keep
from ghana_ludo.protocol.store.page import SETTINGS, Settings


def choose(name: str, value: str | bool) -> None:
    keep(SETTINGS, cast(Settings, {**read(SETTINGS), name: value}))


def stays_light() -> bool:
    """Whether light mode is chosen: by the player, or else by the browser's Save-Data."""
    chosen = read(SETTINGS)["light"]
    if chosen is None:
        return read(HYDRATED) and saves_data()
    return chosen
