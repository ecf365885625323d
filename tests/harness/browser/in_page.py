"""Runs a test's own Python in a page. It is compiled as a page script is."""

from ghana_ludo.page_compiler.program import script
from ghana_ludo.page_scripts.dom import type_of, window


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


def fix_random_bytes(given):
    """For the page: whatever asks for random bytes gets these."""
    window.crypto.getRandomValues = lambda into: given[: into.length]


def refuse_nan():
    """For the page: a canvas ignores a call with a NaN in it, so this makes it an error."""

    def checked(name):
        def check(given):
            if any(
                "NaN" in f"{it}" for it in given if type_of(it) != "object" and "Text" not in name
            ):
                window.reportError(window.Error(f"The canvas call {name} was given a NaN"))

        def call(method, pen, given):
            check(given)
            return window.Reflect.apply(method, pen, given)

        def construct(kind, given):
            check(given)
            return window.Reflect.construct(kind, given)

        return {"apply": call, "construct": construct}

    for kind in (window.CanvasRenderingContext2D, window.Path2D):
        for name, member in window.Object.getOwnPropertyDescriptors(kind.prototype).items():
            if name != "constructor" and type_of(member.value) == "function":
                kind.prototype[name] = window.Proxy(member.value, checked(name))
    window.Path2D = window.Proxy(window.Path2D, checked("Path2D"))
