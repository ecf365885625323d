"""The browser's storage, which may be full or blocked."""

import js
from pyodide.ffi import JsException


class BrowserStorage:
    """`name` is "localStorage" or "sessionStorage"."""

    def __init__(self, name: str) -> None:
        self._items = getattr(js, name)
        # The page's first script puts a stand-in, which lives in memory, in a blocked one's place.
        self._forgetful = hasattr(self._items, "forgetful")

    def keys(self) -> list[str]:
        return list(
            js.Reflect.get(self._items, "keys")()
            if self._forgetful
            else js.Object.keys(self._items)
        )

    def get(self, key: str) -> str | None:
        text = self._items.getItem(key)
        return text if isinstance(text, str) else None

    def put(self, key: str, text: str) -> bool:
        try:
            self._items.setItem(key, text)
        except JsException:
            return False
        return not self._forgetful

    def remove(self, key: str) -> None:
        self._items.removeItem(key)
