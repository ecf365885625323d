"""Hosts the referee for a game on this device, as the server does for one online."""

import contextlib
import os
import time
from typing import Any, Final

import js
from pyodide.ffi import create_proxy

from ghana_ludo.browser import page
from ghana_ludo.browser.saves import Save, Unreadable, read_save, save_text, summaries
from ghana_ludo.browser.storage import BrowserStorage
from ghana_ludo.computer import hint
from ghana_ludo.table import pace
from ghana_ludo.table.codes import code_from
from ghana_ludo.table.commands import Command, parse_command, parse_rules
from ghana_ludo.table.deadlines import due_command, next_deadline
from ghana_ludo.table.dice import SECRET_BYTES
from ghana_ludo.table.opening import device_table, rematch_table
from ghana_ludo.table.record import steps_in
from ghana_ludo.table.referee import act
from ghana_ludo.table.refusal import Refusal
from ghana_ludo.table.sitting import sitting_key, sitting_of
from ghana_ludo.table.table import REFEREE, THIS_DEVICE
from ghana_ludo.table.view import view_of

#: In session storage: the game that this tab has open, so that a reload brings it back.
_OPEN_GAME: Final = "ludo.open"
_PRESENT: Final = (THIS_DEVICE,)
_UNSAVED: Final = "This browser can’t save the game. Play on, but keep this page open."


class Device:
    def __init__(self) -> None:
        #: The game on the screen.
        self.save: Save | None = None
        self._storage = BrowserStorage("localStorage")
        self._tab = BrowserStorage("sessionStorage")
        #: What storage held when this tab last looked; if it differs, another tab has played.
        self._stored: str | None = None
        self._on_page = False
        self._warned = False

    def attend(self) -> None:
        page.watch("on_device", self._page_changed)
        page.watch("request", self._answer)
        page.watch("hint_wanted", lambda _: self._hint())
        # Later, so that whoever sent the command has finished before the view changes.
        page.watch("command", lambda data: page.later(0, lambda: self._obey(data)))
        js.addEventListener("storage", create_proxy(lambda _: self._follow_other_tabs()))
        js.document.addEventListener("visibilitychange", create_proxy(lambda _: self._schedule()))

    def _page_changed(self, on_page: bool | None) -> None:
        was_on_page, self._on_page = self._on_page, bool(on_page)
        if on_page:
            self._list_saves()
            if (key := self._tab.get(_OPEN_GAME)) and not page.read("request"):
                with contextlib.suppress(Unreadable):
                    self._load(key)
        elif was_on_page:
            self.save = None
            self._tab.remove(_OPEN_GAME)

    def _answer(self, request: dict[str, Any] | None) -> None:
        if not (request and self._on_page):
            return
        page.write("request", None)
        try:
            if request["do"] == "start":
                code, secret = code_from(os.urandom(16)), os.urandom(SECRET_BYTES)
                rules = parse_rules(request["rules"])
                self._begin(
                    Save(device_table(code, secret, rules, request["players"], time.time()))
                )
            elif request["do"] == "continue":
                self._load(request["key"])
            elif request["do"] == "delete":
                self._storage.remove(request["key"])
                self._list_saves()
            elif request["do"] == "close":
                self._close()
        except ValueError as error:
            page.notify(str(error))

    def _list_saves(self) -> None:
        page.write("saves", summaries(self._storage))

    def _begin(self, save: Save) -> None:
        self._stored = None
        self._keep(save)
        self._open(save)

    def _load(self, key: str) -> None:
        self._stored = self._storage.get(key)
        self._open(read_save(self._stored or ""))

    def _open(self, save: Save) -> None:
        self._tab.put(_OPEN_GAME, save.key)
        self.save = None
        for stale in ("view", "pending", "asking", "hint"):
            page.write(stale, None)
        self._show(save)

    def _close(self) -> None:
        self.save = None
        self._tab.remove(_OPEN_GAME)
        self._list_saves()
        page.write("view", None)

    def _obey(self, data: object) -> None:
        if self.save is None or data is None or self._follow_other_tabs():
            return
        try:
            self._act(THIS_DEVICE, parse_command(data))
        except Refusal as refusal:
            page.write("pending", None)
            page.notify(str(refusal))

    def _act(self, actor: str, command: Command) -> None:
        assert self.save is not None
        before, steps = self.save
        table = act(before, actor, command, time.time(), _PRESENT)
        if table.next_code:
            self._begin(Save(rematch_table(table, os.urandom(SECRET_BYTES), time.time())))
        elif table is not before:
            save = Save(table, (*steps, *steps_in(table.events_after(before.last_event))))
            self._keep(save)
            self._show(save)

    def _keep(self, save: Save) -> None:
        kept = self._storage.put(save.key, save_text(save))
        self._stored = self._storage.get(save.key)
        if not (kept or self._warned):
            self._warned = True
            page.notify(_UNSAVED)

    def _show(self, save: Save) -> None:
        before, self.save = self.save, save
        table = save.table
        if before is None or sitting_key(before.table) != sitting_key(table):
            page.write("sitting", sitting_of(table, THIS_DEVICE, _PRESENT))
        seen = before.table.last_event if before else None
        page.write("view", view_of(table, THIS_DEVICE, time.time(), seen))
        self._schedule()

    def _follow_other_tabs(self) -> bool:
        """Takes up what another tab has saved of this game; whether there was anything."""
        if self.save is None:
            if self._on_page:
                self._list_saves()
            return False
        text = self._storage.get(self.save.key)
        if text is None or text == self._stored:
            return False
        self._stored = text
        try:
            self._show(read_save(text))
        except Unreadable as why:
            self._close()
            page.notify(str(why))
        page.write("pending", None)
        return True

    def _schedule(self) -> None:
        save = self.save
        deadline = save and next_deadline(save.table)
        if save is None or deadline is None:
            return

        def play() -> None:
            # Nobody is watching a hidden tab, so its computer waits.
            if self.save is save and not js.document.hidden and not self._follow_other_tabs():
                command = due_command(save.table, deadline, _PRESENT)
                if command is not None:
                    self._act(REFEREE, command)

        wait = (deadline - save.table.written) * pace.SPEEDS.get(page.read("settings")["speed"], 1)
        page.later(wait, play)

    def _hint(self) -> None:
        table = self.save and self.save.table
        if table and table.game and table.game.moves:
            move, reason = hint(table.game)
            page.write(
                "hint", {"version": table.version, "move": str(move or ""), "reason": reason}
            )
            page.write("preview", str(move or ""))
