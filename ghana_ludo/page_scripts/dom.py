"""The browser's globals, as names that can be imported under CPython. dom.pyi has their types."""

from functools import cache

#: The names that are not globals, and the library that each is from.
LIBRARIES = {
    **dict.fromkeys(("createElement", "useEffect", "useRef", "useState"), "react"),
    **dict.fromkeys(("useLocation", "useNavigate"), "react-router"),
    "useSyncExternalStore": "react",
}


class BrowserName(type):
    """A class, so that it can stand in an annotation."""

    def __getitem__(cls, _: object) -> "BrowserName":
        return cls


@cache
def __getattr__(name: str) -> BrowserName:
    if name.startswith("__"):
        raise AttributeError(name)
    return BrowserName(name, (), {})
