"""Runs a test's own Python in a page. It is compiled as a page script is."""

from ghana_ludo.page_compiler.program import script
from ghana_ludo.page_scripts.dom import window


def value_of(phone, function, *arguments):
    call = {"expression": script(function, *arguments), "returnByValue": True, "awaitPromise": True}
    answer = phone.devtools.send("Runtime.evaluate", call)
    assert "exceptionDetails" not in answer, answer
    return answer["result"].get("value")


def from_store(key):
    """For a function that runs in the page: None until the page's own code has come."""
    return window.ludo.read(key) if hasattr(window.ludo, "read") else None


def snapshot_bytes():
    """For the page: the size of the snapshot that Python started from, if it did."""
    snapshot = window.ludo.pyodide._api.config._loadSnapshot
    return snapshot and snapshot.byteLength


def set_hidden(hidden):
    """For the page: as when its tab goes out of sight, or comes back."""
    window.Object.defineProperty(window.document, "hidden", {"value": hidden, "configurable": True})
    window.document.dispatchEvent(window.Event("visibilitychange"))
