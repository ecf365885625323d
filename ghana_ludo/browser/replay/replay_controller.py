"""The host of /replay: opens a record, then replays and reviews it as the page asks."""

import asyncio
import time
from typing import Final

from pyodide.ffi import create_proxy

from ghana_ludo.browser import page
from ghana_ludo.browser.page import js
from ghana_ludo.browser.replay.playback import Playback
from ghana_ludo.browser.replay.record_source import RecordSource, Unavailable, read_file
from ghana_ludo.browser.replay.timeline import Timeline
from ghana_ludo.browser.review.report import report
from ghana_ludo.computer.review import Review, review
from ghana_ludo.protocol.store.board import MARKS
from ghana_ludo.protocol.store.replay import (
    REPLAY,
    REPLAY_ORDER,
    REPLAY_SOURCE,
    REVIEW,
    REVIEW_PERCENT,
    REVIEW_WANTED,
    ReplayInfo,
    ReplayOrder,
    ReplaySource,
)
from ghana_ludo.records.parser import UnreadableRecord, parse_record
from ghana_ludo.records.validate import InvalidRecord

#: The review lets the page draw and answer taps this often.
_SLICE_SECONDS: Final = 0.06


class ReplayController:
    def __init__(self, records: RecordSource) -> None:
        self._records = records
        self._timeline: Timeline | None = None
        self._playback: Playback | None = None
        self._opening: asyncio.Future[None] | None = None
        self._reviewing: asyncio.Future[None] | None = None

    def subscribe(self) -> None:
        page.watch(REPLAY_SOURCE, self._source_changed)
        page.watch(REPLAY_ORDER, self._handle_command)
        page.watch(REVIEW_WANTED, lambda _: self._review())
        js.document.addEventListener("visibilitychange", create_proxy(lambda _: self._pause()))

    def _source_changed(self, source: ReplaySource | None) -> None:
        shown = self._timeline.record.code if self._timeline else None
        same_game = source is not None and source.get("code") == shown
        frame = self._playback.frame if self._playback and same_game else 0
        self._close()
        if source is not None:
            self._opening = asyncio.ensure_future(self._open(source, frame))

    def _close(self) -> None:
        for work in (self._opening, self._reviewing):
            if work:
                work.cancel()
        if self._playback:
            self._playback.stop()
        self._timeline = self._playback = self._opening = self._reviewing = None
        for key in (REPLAY, REVIEW, REVIEW_PERCENT, MARKS):
            page.reset(key)

    async def _open(self, source: ReplaySource, frame: int) -> None:
        code = source.get("code")
        try:
            data = (
                self._records.record(code, source.get("names", ""))
                if code
                else read_file(page.own_object(REPLAY_SOURCE).file)
            )
            parsed = parse_record(await data)
            timeline = Timeline(parsed)
        except (Unavailable, UnreadableRecord, InvalidRecord) as why:
            page.write(REPLAY, ReplayInfo(problem=str(why)))
            return
        if parsed.renamed:
            page.notify(" ".join(parsed.renamed))
        self._timeline, self._playback = timeline, Playback(timeline)
        self._playback.handle({"do": "go", "frame": frame})
        self._records.offer(timeline.record.code, str(timeline.record).encode())
        back = self._records.origin(code) if code else "/replay"
        page.write(REPLAY, ReplayInfo(last=timeline.last, kicks=timeline.kicks, back=back))
        self._review()

    def _handle_command(self, order: ReplayOrder | None) -> None:
        if order and self._playback:
            self._playback.handle(order)

    def _pause(self) -> None:
        self._handle_command({"do": "pause"})

    def _review(self) -> None:
        if self._timeline and page.read(REVIEW_WANTED) is not None:
            self._pause()
            if self._reviewing is None:
                self._reviewing = asyncio.ensure_future(_show_review(self._timeline))


async def _show_review(timeline: Timeline) -> None:
    page.write(REVIEW, report(timeline, await _worked_out(timeline)))


async def _worked_out(timeline: Timeline) -> Review:
    work, rested = review(timeline.opening, timeline.record.steps), 0.0
    while True:
        try:
            share = next(work)
        except StopIteration as done:
            result: Review = done.value
            return result
        if time.monotonic() - rested > _SLICE_SECONDS:
            page.write(REVIEW_PERCENT, round(100 * share))
            await asyncio.sleep(0)
            rested = time.monotonic()
