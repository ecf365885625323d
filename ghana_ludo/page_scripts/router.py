"""The open page's address, and going to another without the server, so that it works offline."""

from collections.abc import Callable
from typing import Final, TypedDict, cast

from ghana_ludo.page_scripts.dom import (
    URL,
    URLSearchParams,
    sessionStorage,
    useLocation,
    useNavigate,
    window,
)
from ghana_ludo.page_scripts.store import HYDRATED, read

Navigate = Callable[[str, dict[str, bool]], None]

#: In session storage, so that a reload that doesn't help is not repeated.
_RELOADED_FOR: Final = "ludo.reloaded-for"

_routers: Final[list[Navigate]] = []


class Location(TypedDict):
    pathname: str
    search: str
    hash: str


def use_location() -> Location:
    return cast(Location, useLocation())


def use_navigate() -> Navigate:
    return cast(Navigate, useNavigate())


def keep_router(navigate: Navigate) -> None:
    _routers.append(navigate)


def go_to(address: str, replace: bool = False) -> None:
    _routers[-1](address, {"replace": replace})


def change_query(name: str, value: str) -> None:
    """Sets one parameter of the open page's address."""
    address = URL.new(window.location.href)
    address.searchParams.set(name, value)
    _routers[-1](address.search, {"replace": True, "preventScrollReset": True})


def reload() -> None:
    window.location.reload()


def has_reloaded_for(reason: str) -> bool:
    return sessionStorage.getItem(_RELOADED_FOR) == reason


def note_reload(reason: str) -> None:
    sessionStorage.setItem(_RELOADED_FOR, reason)


def reload_once(reason: str) -> None:
    if not has_reloaded_for(reason):
        note_reload(reason)
        reload()


def query(search: str, name: str) -> str:
    """A parameter of an address's query; empty if it has none."""
    # A prerendered page has none, and React refuses a first drawing that differs from it.
    return (URLSearchParams.new(search).get(name) or "") if read(HYDRATED) else ""
