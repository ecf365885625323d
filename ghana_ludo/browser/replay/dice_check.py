"""At a table's result: offers its record, and checks a server's dice."""

import asyncio
import json
from contextlib import suppress

from ghana_ludo.browser import page
from ghana_ludo.browser.local_storage import BrowserStorage
from ghana_ludo.browser.replay.record_source import RecordSource, Unavailable
from ghana_ludo.protocol.store.replay import DICE_VERDICT, ENDED_TABLE, DiceVerdict, EndedTable
from ghana_ludo.records.dice_audit import Witness, audit
from ghana_ludo.records.parser import UnreadableRecord, parse_record


class DiceCheck:
    def __init__(self, records: RecordSource) -> None:
        self._records = records
        self._work: asyncio.Future[None] | None = None

    def subscribe(self) -> None:
        page.watch(ENDED_TABLE, self._ended)

    def _ended(self, table: EndedTable | None) -> None:
        if self._work:
            self._work.cancel()
        page.write(DICE_VERDICT, None)
        if table:
            self._work = asyncio.ensure_future(self._check(table))

    async def _check(self, table: EndedTable) -> None:
        try:
            data = await self._records.record(table["code"], table["names"])
            self._records.offer(table["code"], data)
            if table["kind"] == "device":
                return
            verdict = audit(parse_record(data).record, _witness(table))
        except (Unavailable, UnreadableRecord) as why:
            verdict = DiceVerdict(level="failed", text=f"The dice are not checked. {why}")
        page.write(DICE_VERDICT, verdict)


def _witness(table: EndedTable) -> Witness:
    """What the dispatcher kept in localStorage; if that is lost, only what the screen shows."""
    text = BrowserStorage("localStorage").get(f"ludo.dice.{table['code']}")
    bare = Witness(table["code"], table["me"], table["commitment"], table["throws"], {}, {}, {})
    with suppress(ValueError, TypeError, LookupError, AttributeError):
        kept = json.loads(text or "")
        values, powers, faces = (
            {int(throw): seen for throw, seen in kept[part].items() if int(throw)}
            for part in ("values", "strengths", "faces")
        )
        return bare._replace(
            commitment=kept["commitment"], values=values, powers=powers, faces=faces
        )
    return bare
