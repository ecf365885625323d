"""The host of /replay: opens a record, then replays and reviews it as the page asks."""

import asyncio
import time
from typing import Any, Final

import js
from pyodide.ffi import create_proxy

from ghana_ludo.browser import page
from ghana_ludo.browser.afterwards.card import show_card
from ghana_ludo.browser.afterwards.projector import Projector
from ghana_ludo.browser.afterwards.reel import Reel
from ghana_ludo.browser.afterwards.report import report
from ghana_ludo.browser.afterwards.shelf import Shelf, Unavailable, read_file
from ghana_ludo.computer.review import Review, review
from ghana_ludo.table.reading import Unreadable, read_record
from ghana_ludo.table.retrace import Wrong

#: The review lets the page draw and answer taps this often.
_SLICE_SECONDS: Final = 0.06


class Screening:
    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf
        self._reel: Reel | None = None
        self._projector: Projector | None = None
        self._opening: asyncio.Future[None] | None = None
        self._reviewing: asyncio.Future[None] | None = None

    def attend(self) -> None:
        page.watch("replay_source", self._source_changed)
        page.watch("replay_order", self._obey)
        page.watch("review_wanted", lambda _: self._review())
        js.document.addEventListener("visibilitychange", create_proxy(lambda _: self._pause()))

    def _source_changed(self, source: dict[str, Any] | None) -> None:
        self._close()
        if source is not None:
            self._opening = asyncio.ensure_future(self._open(source.get("code")))

    def _close(self) -> None:
        for work in (self._opening, self._reviewing):
            if work:
                work.cancel()
        if self._projector:
            self._projector.stop()
        self._reel = self._projector = self._opening = self._reviewing = None
        for key in ("reel", "review", "review_done", "card", "marks"):
            page.write(key, None)

    async def _open(self, code: str | None) -> None:
        try:
            data = self._shelf.record(code) if code else read_file(js.ludo.replay_source.file)
            reel = Reel(read_record(await data))
        except (Unavailable, Unreadable, Wrong) as why:
            page.write("reel", {"problem": str(why)})
            return
        self._reel, self._projector = reel, Projector(reel)
        self._projector.obey({"do": "go", "frame": 0})
        self._shelf.offer(reel.record.code, str(reel.record).encode())
        back = self._shelf.origin(code) if code else "/replay"
        page.write("reel", {"last": reel.last, "kicks": reel.kicks, "back": back})
        self._review()

    def _obey(self, order: dict[str, Any] | None) -> None:
        if order and self._projector:
            self._projector.obey(order)

    def _pause(self) -> None:
        self._obey({"do": "pause"})

    def _review(self) -> None:
        if self._reel and (wanted := page.read("review_wanted")):
            self._pause()
            if self._reviewing is None:
                self._reviewing = asyncio.ensure_future(_show_review(self._reel, wanted["art"]))


async def _show_review(reel: Reel, art: str) -> None:
    shown = report(reel, await _worked_out(reel))
    page.write("review", shown)
    await show_card(shown, art)


async def _worked_out(reel: Reel) -> Review:
    work, rested = review(reel.review_steps()), 0.0
    while True:
        try:
            share = next(work)
        except StopIteration as done:
            result: Review = done.value
            return result
        if time.monotonic() - rested > _SLICE_SECONDS:
            page.write("review_done", round(100 * share))
            await asyncio.sleep(0)
            rested = time.monotonic()
