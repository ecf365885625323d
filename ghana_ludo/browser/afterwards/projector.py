"""Plays a reel on the board. To the screen it is one more host that writes views."""

from itertools import count
from typing import Any, Final

from ghana_ludo.browser import page
from ghana_ludo.browser.afterwards.reel import Reel
from ghana_ludo.table import pace

_VERSIONS: Final = count(1)


class Projector:
    def __init__(self, reel: Reel) -> None:
        self._reel = reel
        self._frame = 0
        #: The number of the last event shown.
        self._told = 0
        self._playing = False
        self._seats: object = None
        #: Changes with whatever makes a waiting step stale.
        self._cue = 0

    def obey(self, order: dict[str, Any]) -> None:
        reel, frame = self._reel, self._frame
        was_playing = self._playing
        self.stop()
        match order["do"]:
            case "play" if not was_playing:
                self._playing = True
                if frame == reel.last:
                    self._jump(0)
                self._wait(pace.BREATH if frame == reel.last else 0)
            case "next":
                self._advance()
            case "back":
                self._jump(frame - 1)
            case "go":
                self._jump(int(order["frame"]), order.get("marks"))
            case "next-kick":
                self._show_kick([kick for kick in reel.kicks if kick >= frame][:1])
            case "last-kick":
                self._show_kick([kick for kick in reel.kicks if kick < frame - 1][-1:])
        self._report()

    def stop(self) -> None:
        self._playing = False
        self._cue += 1

    def _show_kick(self, frames: list[int]) -> None:
        for frame in frames:
            self._jump(frame)
            self._advance()

    def _jump(self, frame: int, marks: dict[str, str] | None = None) -> None:
        self._frame = max(0, min(frame, self._reel.last))
        self._show(told=None)
        page.write("marks", marks)

    def _advance(self) -> None:
        if self._frame < self._reel.last:
            self._frame += 1
            page.write("marks", None)
            self._show(self._told)

    def _show(self, told: int | None) -> None:
        reel, frame = self._reel, self._frame
        if reel.tables[frame].seats != self._seats:
            self._seats = reel.tables[frame].seats
            page.write("sitting", reel.sitting(frame))
        view = reel.view(frame, next(_VERSIONS), told)
        self._told += len(view.events)
        page.write("view", view)

    def _wait(self, seconds: float) -> None:
        cue = self._cue
        speed = pace.SPEEDS.get(page.read("settings")["speed"], 1)
        page.later(seconds * speed, lambda: self._play_on() if cue == self._cue else None)

    def _play_on(self) -> None:
        self._advance()
        self._playing = self._frame < self._reel.last
        self._report()
        if self._playing:
            self._wait(self._reel.seconds(self._frame))

    def _report(self) -> None:
        kicks, frame = self._reel.kicks, self._frame
        page.write(
            "playhead",
            {
                "frame": frame,
                "playing": self._playing,
                "kick_before": any(kick < frame - 1 for kick in kicks),
                "kick_after": any(kick >= frame for kick in kicks),
            },
        )
