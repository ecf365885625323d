"""Finds a finished game's record: in a save on this device, or on the server."""

from typing import Any, Final

from pyodide.ffi import JsException

from ghana_ludo.browser import page
from ghana_ludo.browser.local_game import saves
from ghana_ludo.browser.local_storage import BrowserStorage
from ghana_ludo.browser.page import js
from ghana_ludo.protocol.saves import SAVE_PREFIX
from ghana_ludo.protocol.store.replay import RECORD_FILE, RecordFile
from ghana_ludo.records.format import record_of
from ghana_ludo.records.parser import MOST_BYTES, TOO_BIG, UnreadableRecord

_NO_CONNECTION: Final = "The game’s record could not be fetched. Try again with a connection."
_NOT_OPENED: Final = "That file could not be opened. Pick it again."
_PATIENCE_MS: Final = 30_000


class Unavailable(Exception):
    """The record could not be had. Its message is for the player."""


class RecordSource:
    def __init__(self) -> None:
        #: The last from the server, so that its replay costs no more data and works offline.
        self._fetched: dict[str, bytes] = {}
        self._names = self._address = ""

    async def record(self, code: str, names: str) -> bytes:
        """`names` are those now at its table, if known. A copy from before a change is stale."""
        if code not in self._fetched or names not in ("", self._names):
            if saved := _saved(code):
                return saved
            self._fetched, self._names = {code: await _fetch(code)}, names
        return self._fetched[code]

    def origin(self, code: str) -> str:
        """The page on which the game of a record just found was played."""
        return f"/t/{code}" if code in self._fetched else "/play"

    def offer(self, code: str, record: bytes) -> None:
        """Gives the page an address from which the record downloads without the server."""
        js.URL.revokeObjectURL(self._address)
        text = record.decode(errors="replace")
        self._address = js.URL.createObjectURL(js.Blob.new(js.Array.of(text), type="text/plain"))
        file = RecordFile(
            code=code, address=self._address, text=text, on_server=code in self._fetched
        )
        page.write(RECORD_FILE, file)


async def read_file(file: Any) -> bytes:
    if file.size > MOST_BYTES:
        raise UnreadableRecord(TOO_BIG)
    try:
        return bytes((await file.arrayBuffer()).to_bytes())
    except JsException:
        raise Unavailable(_NOT_OPENED) from None


def _saved(code: str) -> bytes | None:
    storage = BrowserStorage("localStorage")
    text = storage.get(SAVE_PREFIX + code)
    if text is None:
        return None
    try:
        save = saves.read_save(text)
        return str(record_of(save.table, save.steps, save.record_format)).encode()
    except ValueError as error:
        raise Unavailable(str(error)) from None


async def _fetch(code: str) -> bytes:
    address = f"/t/{js.encodeURIComponent(code)}/record"
    try:
        reply = await js.fetch(address, signal=js.AbortSignal.timeout(_PATIENCE_MS))
        body = bytes((await reply.arrayBuffer()).to_bytes())
    except JsException:
        raise Unavailable(_NO_CONNECTION) from None
    if reply.ok:
        return body
    # The server gives its reasons in plain text; a proxy in front of it doesn't.
    ours = str(reply.headers.get("content-type")).startswith("text/plain")
    raise Unavailable(body[:200].decode(errors="replace").strip() if ours else _NO_CONNECTION)
