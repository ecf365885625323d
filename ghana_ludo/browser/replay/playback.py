"""Plays, steps and seeks through a timeline, by writing its views to the page's store."""

from itertools import count
from typing import Final

from ghana_ludo.browser import page
from ghana_ludo.browser.replay.timeline import Timeline
from ghana_ludo.protocol.review import Marks
from ghana_ludo.protocol.store.board import MARKS
from ghana_ludo.protocol.store.page import SETTINGS
from ghana_ludo.protocol.store.replay import PLAYHEAD, Playhead, ReplayOrder
from ghana_ludo.protocol.store.table import SEATING, VIEW
from ghana_ludo.table import pace

_VERSIONS: Final = count(1)


class Playback:
    def __init__(self, timeline: Timeline) -> None:
        self._timeline = timeline
        self.frame = 0
        #: The number of the last event shown.
        self._last_event = 0
        self._playing = False
        self._seats: object = None
        #: Rises at each stop, which cancels the step that was waiting.
        self._generation = 0

    def handle(self, order: ReplayOrder) -> None:
        timeline, frame = self._timeline, self.frame
        was_playing = self._playing
        self.stop()
        match order["do"]:
            case "play" if not was_playing:
                self._playing = True
                if frame == timeline.last:
                    self._jump(0)
                self._wait(pace.BREATH if frame == timeline.last else 0)
            case "next":
                self._advance()
            case "back":
                self._jump(frame - 1)
            case "go":
                self._jump(
                    int(order["frame"]), order["moment"]["marks"] if "moment" in order else None
                )
            case "next-kick":
                self._show_kick([kick for kick in timeline.kicks if kick >= frame][:1])
            case "last-kick":
                self._show_kick([kick for kick in timeline.kicks if kick < frame - 1][-1:])
        self._report()

    def stop(self) -> None:
        self._playing = False
        self._generation += 1

    def _show_kick(self, frames: list[int]) -> None:
        for frame in frames:
            self._jump(frame)
            self._advance()

    def _jump(self, frame: int, marks: Marks | None = None) -> None:
        self.frame = max(0, min(frame, self._timeline.last))
        self._show(last_event=None)
        page.write(MARKS, marks)

    def _advance(self) -> None:
        if self.frame < self._timeline.last:
            self.frame += 1
            page.write(MARKS, None)
            self._show(self._last_event)

    def _show(self, last_event: int | None) -> None:
        timeline, frame = self._timeline, self.frame
        if timeline.tables[frame].seats != self._seats:
            self._seats = timeline.tables[frame].seats
            page.write(SEATING, timeline.seating(frame))
        view = timeline.view(frame, next(_VERSIONS), last_event)
        self._last_event += len(view.events)
        page.write(VIEW, view)

    def _wait(self, seconds: float) -> None:
        generation = self._generation
        speed = pace.SPEEDS.get(page.read(SETTINGS)["speed"], 1)
        page.later(
            seconds * speed, lambda: self._play_on() if generation == self._generation else None
        )

    def _play_on(self) -> None:
        self._advance()
        self._playing = self.frame < self._timeline.last
        self._report()
        if self._playing:
            self._wait(self._timeline.seconds(self.frame))

    def _report(self) -> None:
        kicks, frame = self._timeline.kicks, self.frame
        playhead = Playhead(
            frame=frame,
            playing=self._playing,
            kick_before=any(kick < frame - 1 for kick in kicks),
            kick_after=any(kick >= frame for kick in kicks),
        )
        page.write(PLAYHEAD, playhead)
