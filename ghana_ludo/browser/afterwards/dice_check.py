"""At a table's result: offers its record, and checks a server's dice."""

import asyncio
import json
from contextlib import suppress
from typing import Any

from ghana_ludo.browser import page
from ghana_ludo.browser.afterwards.shelf import Shelf, Unavailable
from ghana_ludo.browser.storage import BrowserStorage
from ghana_ludo.table.audit import Witness, audit
from ghana_ludo.table.reading import Unreadable, read_record


class DiceCheck:
    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf
        self._work: asyncio.Future[None] | None = None

    def attend(self) -> None:
        page.watch("ended", self._ended)

    def _ended(self, table: dict[str, Any] | None) -> None:
        if self._work:
            self._work.cancel()
        page.write("dice_check", None)
        if table:
            self._work = asyncio.ensure_future(self._check(table))

    async def _check(self, table: dict[str, Any]) -> None:
        level: str
        try:
            data = await self._shelf.record(table["code"])
            self._shelf.offer(table["code"], data)
            if table["kind"] == "device":
                return
            level, text = audit(read_record(data).record, _witness(table))
        except (Unavailable, Unreadable) as why:
            level, text = "failed", f"The dice are not checked. {why}"
        page.write("dice_check", {"level": level, "text": text})


def _witness(table: dict[str, Any]) -> Witness:
    """From what components/dispatcher.py kept. If that is lost, the screen is all there is."""
    text = BrowserStorage("localStorage").get(f"ludo.dice.{table['code']}")
    bare = Witness(table["code"], table["me"], table["commitment"], table["throws"], {}, {}, {})
    with suppress(ValueError, TypeError, LookupError, AttributeError):
        kept = json.loads(text or "")
        values, strengths, faces = (
            {int(throw): seen for throw, seen in kept[part].items() if int(throw)}
            for part in ("values", "strengths", "faces")
        )
        return bare._replace(
            commitment=kept["commitment"], values=values, strengths=strengths, faces=faces
        )
    return bare
