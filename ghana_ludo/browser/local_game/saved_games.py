"""The saves in this device's storage: stores them, counts those that end, and drops the oldest.

The totals list the codes of the games that they hold, and are written in one piece. So a game
counts once whichever tab or visit finds it, and a save that has been counted need not be read.
"""

from collections.abc import Callable, Iterable, Iterator
from typing import Final, Protocol

from ghana_ludo.browser.local_game.saves import Save, ended_save, save_text
from ghana_ludo.browser.local_game.totals import sound_totals, with_game
from ghana_ludo.protocol.saves import SAVE_PREFIX
from ghana_ludo.protocol.store.local_game import Totals

FINISHED_KEPT: Final = 100


class Storage(Protocol):
    def keys(self) -> Iterable[str]: ...
    def get(self, key: str) -> str | None: ...
    def remove(self, key: str) -> None: ...
    def put(self, key: str, text: str) -> bool:
        """Whether it will outlast the page."""


class SavedGames:
    def __init__(
        self,
        storage: Storage,
        read_totals: Callable[[], object],
        write_totals: Callable[[Totals], object],
    ) -> None:
        self._storage = storage
        self._read_totals = read_totals
        self._write_totals = write_totals

    def keep(self, save: Save) -> bool:
        """Whether it will outlast the page. In full storage, the oldest finished games give way."""
        text = save_text(save)
        if self._storage.put(save.key, text):
            return True
        # Storage that is blocked holds it in memory, and lacks no room.
        if self._storage.get(save.key) == text:
            return False
        totals = self.count()
        for key in self._finished_keys(totals["counted"]):
            if key != save.key:
                self._storage.remove(key)
                # There may have been no room for the totals either.
                self._write_totals(totals)
                if self._storage.put(save.key, text):
                    return True
        return False

    def is_counted(self, code: str) -> bool:
        return code in self._totals()["counted"]

    def count(self, *unsaved: Save) -> Totals:
        """Adds each ended game that the totals lack, and drops those beyond the number kept.

        `unsaved` are ended games that storage may not hold. Returns the new totals.
        """
        totals, codes = self._totals(), self._codes()
        found = filter(None, map(self._ended, codes.difference(totals["counted"])))
        for save in sorted([*found, *unsaved], key=lambda it: (it.table.written, it.key)):
            totals = with_game(totals, save)
        # A code outlasts its save for a while, because another tab may still hold the game.
        earlier, latest = totals["counted"][:-FINISHED_KEPT], totals["counted"][-FINISHED_KEPT:]
        totals = totals | {"counted": [*(it for it in earlier if it in codes), *latest]}
        if totals != self._read_totals():
            self._write_totals(totals)
        stored = [code for code in totals["counted"] if code in codes]
        for key in self._finished_keys(stored[:-FINISHED_KEPT]):
            self._storage.remove(key)
        return totals

    def _totals(self) -> Totals:
        return sound_totals(self._read_totals())

    def _codes(self) -> set[str]:
        keys = self._storage.keys()
        return {key.removeprefix(SAVE_PREFIX) for key in keys if key.startswith(SAVE_PREFIX)}

    def _finished_keys(self, codes: Iterable[str]) -> Iterator[str]:
        """A counted game's save may since have been damaged, or never have had its last step."""
        return (SAVE_PREFIX + code for code in codes if self._ended(code))

    def _ended(self, code: str) -> Save | None:
        return ended_save(self._storage.get(SAVE_PREFIX + code) or "")
