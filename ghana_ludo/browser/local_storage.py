"""The browser's storage, which may be full or blocked."""

from pyodide.ffi import JsException

from ghana_ludo.browser.page import js


class BrowserStorage:
    """`name` is "localStorage" or "sessionStorage"."""

    def __init__(self, name: str) -> None:
        self._items = getattr(js, name)
        # The page's first script replaces blocked storage with one that lives in memory.
        self._in_memory = hasattr(self._items, "in_memory")
        self._lasting = name == "localStorage" and not self._in_memory

    def keys(self) -> list[str]:
        return list(self._items.names() if self._in_memory else js.Object.keys(self._items))

    def get(self, key: str) -> str | None:
        text = self._items.getItem(key)
        return text if isinstance(text, str) else None

    def put(self, key: str, text: str) -> bool:
        """Whether it is stored. The first item of its kind also asks the browser to keep it."""
        kind = key.rpartition(".")[0] + "."
        first = self.get(key) is None and not any(it.startswith(kind) for it in self.keys())
        try:
            self._items.setItem(key, text)
        except JsException:
            return False
        # Plain http has no storage manager.
        if first and self._lasting and hasattr(js.navigator, "storage"):
            js.navigator.storage.persist()
        return not self._in_memory

    def remove(self, key: str) -> None:
        self._items.removeItem(key)
