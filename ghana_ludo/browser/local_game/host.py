"""Hosts the referee for a game on this device, as the server does for one online."""

import os
import time
from contextlib import suppress
from typing import Final

from pyodide.ffi import create_proxy

from ghana_ludo.browser import page
from ghana_ludo.browser.local_game.saved_games import SavedGames
from ghana_ludo.browser.local_game.saves import Save, UnreadableSave, new_save, read_save
from ghana_ludo.browser.local_storage import BrowserStorage
from ghana_ludo.browser.page import js
from ghana_ludo.computer import hint
from ghana_ludo.protocol.commands import Command, parse_command, parse_rules
from ghana_ludo.protocol.refusal import Refusal
from ghana_ludo.protocol.saves import OPEN_SAVE, SAVE_PREFIX
from ghana_ludo.protocol.store.local_game import (
    CAN_TAKE_BACK,
    LOCAL_PAGE_OPEN,
    LOCAL_REQUEST,
    TOTALS,
    LocalRequest,
)
from ghana_ludo.protocol.store.page import SETTINGS
from ghana_ludo.protocol.store.table import (
    ASKING,
    COMMAND,
    HINT,
    HINT_WANTED,
    PENDING,
    PREVIEW,
    SEATING,
    VIEW,
    MoveHint,
)
from ghana_ludo.table import pace
from ghana_ludo.table.codes import code_from
from ghana_ludo.table.create import device_table, rematch_table
from ghana_ludo.table.dice import SECRET_BYTES
from ghana_ludo.table.model import REFEREE, THIS_DEVICE, Table
from ghana_ludo.table.referee import act
from ghana_ludo.table.referee.deadlines import due_command, next_deadline
from ghana_ludo.table.views.game_view import game_view
from ghana_ludo.table.views.seating_view import seating_key, seating_view

_PRESENT: Final = (THIS_DEVICE,)
_UNSAVED: Final = "This browser can’t save the game. Play on, but keep this page open."


class LocalGameHost:
    def __init__(self) -> None:
        #: The game on the screen.
        self.save: Save | None = None
        self._storage = BrowserStorage("localStorage")
        self._tab = BrowserStorage("sessionStorage")
        self._games = SavedGames(
            self._storage, lambda: page.read(TOTALS), lambda totals: page.write(TOTALS, totals)
        )
        #: What storage held when this tab last looked; if it differs, another tab has played.
        self._stored: str | None = None
        self._on_page = False
        self._warned = False

    def subscribe(self) -> None:
        page.watch(LOCAL_PAGE_OPEN, self._page_changed)
        page.listen(LOCAL_REQUEST, self._answer)
        page.listen(HINT_WANTED, lambda _: self._hint())
        # Later, so that whoever sent the command has finished before the view changes.
        page.listen(COMMAND, lambda data: page.later(0, lambda: self._handle_command(data)))
        js.addEventListener("storage", create_proxy(lambda _: self._follow_other_tabs()))
        js.document.addEventListener("visibilitychange", create_proxy(lambda _: self._schedule()))
        # An earlier release, or a page that died as its game ended, leaves games uncounted.
        page.later(0, self._games.count)

    def _page_changed(self, on_page: bool) -> None:
        self._on_page = on_page
        if on_page:
            self._answer(page.read(LOCAL_REQUEST))
        else:
            self.save = None

    def _answer(self, request: LocalRequest | None) -> None:
        if not (request and self._on_page):
            return
        try:
            match request["do"]:
                case "start":
                    rules, players = parse_rules(request["rules"]), request["players"]
                    table = device_table(_new_code(), _new_secret(), rules, players, time.time())
                    self._begin(new_save(table, players))
                case "continue":
                    self._load(request["key"])
                case "restart" if self.save:
                    self._restart(self.save)
                case "take_back" if self.save and not self._follow_other_tabs():
                    self._change_to(self.save.taken_back(time.time()))
                case "close":
                    self._close()
        except ValueError as error:
            self._tab.remove(OPEN_SAVE)
            page.notify(str(error))
        finally:
            page.write(LOCAL_REQUEST, None)

    def _begin(self, save: Save) -> None:
        self._keep(save)
        self._open(save)

    def _restart(self, save: Save) -> None:
        if not save.table.ended:
            self._storage.remove(save.key)
        table = rematch_table(save.table, _new_code(), _new_secret(), time.time())
        self._begin(save.followed_by(table))

    def _rematch(self, save: Save, table: Table) -> None:
        """A reopened game may have had its rematch already, whose save must not be overwritten."""
        code = table.rematch.code
        if text := self._storage.get(key := SAVE_PREFIX + code):
            with suppress(UnreadableSave):
                if not read_save(text).table.ended:
                    page.notify("This rematch had already begun.")
                    self._load(key)
                    return
        # Under the code of a rematch that was counted and deleted, this one would not count.
        if text or self._games.is_counted(code):
            code = _new_code()
        self._begin(save.followed_by(rematch_table(table, code, _new_secret(), time.time())))

    def _load(self, key: str) -> None:
        self._stored = self._storage.get(key)
        if self._stored is None:
            raise UnreadableSave("That game is no longer saved on this device.")
        self._open(read_save(self._stored))

    def _open(self, save: Save) -> None:
        self._tab.put(OPEN_SAVE, save.key)
        self.save = None
        for stale in (VIEW, PENDING, ASKING, HINT):
            page.reset(stale)
        self._show(save)

    def _close(self) -> None:
        self.save = None
        self._tab.remove(OPEN_SAVE)
        page.write(VIEW, None)

    def _handle_command(self, data: object) -> None:
        if self.save is None or data is None or self._follow_other_tabs():
            return
        try:
            self._act(THIS_DEVICE, parse_command(data))
        except Refusal as refusal:
            page.write(PENDING, None)
            page.notify(str(refusal))

    def _act(self, actor: str, command: Command) -> None:
        assert self.save is not None
        before = self.save.table
        table = act(before, actor, command, time.time(), _PRESENT)
        if table.rematch.code:
            self._rematch(self.save, table)
        elif table is not before:
            self._change_to(self.save.advanced(table))

    def _change_to(self, save: Save) -> None:
        # A phrase at the result must not bring back a save that has been deleted.
        deleted = self.save and self.save.table.ended and self._storage.get(save.key) is None
        if not deleted:
            self._keep(save)
        self._show(save)

    def _keep(self, save: Save) -> None:
        kept = self._games.keep(save)
        self._stored = self._storage.get(save.key)
        if not (kept or self._warned):
            self._warned = True
            page.notify(_UNSAVED)

    def _show(self, save: Save) -> None:
        before, self.save = self.save, save
        table = save.table
        result_is_new = table.ended and not (before and before.table.ended)
        if result_is_new and not self._games.is_counted(table.code):
            self._games.count(save)
        if before is None or seating_key(before.table) != seating_key(table):
            page.write(SEATING, seating_view(table, THIS_DEVICE, _PRESENT))
        seen = before.table.last_event if before else None
        view = game_view(table, THIS_DEVICE, time.time(), seen)
        page.write(VIEW, view._replace(auto_seconds=view.auto_seconds and self._wait(table)))
        page.write(CAN_TAKE_BACK, save.undo is not None)
        self._schedule()

    def _follow_other_tabs(self) -> bool:
        """Shows this game as another tab has saved it. Returns False if none has."""
        if self.save is None:
            return False
        text = self._storage.get(self.save.key)
        if text is None or text == self._stored:
            return False
        self._stored = text
        try:
            self._show(read_save(text))
        except UnreadableSave as why:
            self._close()
            page.notify(str(why))
        page.write(PENDING, None)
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

        page.later(self._wait(save.table), play)

    def _wait(self, table: Table) -> float:
        """Seconds until the referee acts. The animation's speed never shortens a time to pass."""
        seconds = (table.clock.auto_action_at or table.written) - table.written
        animated = seconds if table.mover.played_by else pace.THROW
        return seconds + animated * (pace.SPEEDS.get(page.read(SETTINGS)["speed"], 1) - 1)

    def _hint(self) -> None:
        table = self.save and self.save.table
        if table and table.game and table.game.moves:
            move, reason = hint(table.game)
            page.reset(ASKING)
            page.write(HINT, MoveHint(version=table.version, move=str(move or ""), reason=reason))
            page.write(PREVIEW, str(move or ""))


def _new_code() -> str:
    return code_from(os.urandom(16))


def _new_secret() -> bytes:
    return os.urandom(SECRET_BYTES)
