"""Taking a rival off my list."""

from collections.abc import Callable
from typing import Final

from ghana_ludo.page_scripts.store import read, write
from ghana_ludo.page_scripts.ui.sheets import open_sheet
from ghana_ludo.protocol.lobby import Rival
from ghana_ludo.protocol.store.key import Key, blank

TO_REMOVE: Final = Key[Rival]("rival_to_remove", blank(Rival))


def ask_to_remove(rival: Rival) -> None:
    write(TO_REMOVE, rival)
    open_sheet("remove")


def remove(send: Callable[[str], object]) -> None:
    send(read(TO_REMOVE)["key"])
