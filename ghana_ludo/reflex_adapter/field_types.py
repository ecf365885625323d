"""Checks the fields that a page's expressions use against the Python types that declare them.

A misspelt field raises here while the pages are built. `Any` is a value that nothing declares,
such as one of the browser's own objects.
"""

import dataclasses
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict


class UndeclaredField(TypeError):
    """A page names a field, or a value of a Literal, that its type doesn't have."""


def field_of(kind: Any, name: str) -> tuple[str | int, Any]:
    """The field's key in the browser, and its type. A named tuple is a list there."""
    records = [it for it in _members(kind) if _fields(it)]
    for record in records:
        if name in (fields := _fields(record)):
            return list(fields).index(name) if issubclass(record, tuple) else name, fields[name]
    if records:
        raise UndeclaredField(f"{records[0].__name__} has no field {name!r}")
    return name, Any


def item_of(kind: Any) -> Any:
    """The type of a list's items."""
    return next((get_args(it)[0] for it in _members(kind) if get_origin(it) is list), Any)


def check_value(kind: Any, value: object) -> None:
    """Checks the parts of a value that are written out in Python."""
    if type(value) is dict:
        for name, inner in value.items():
            check_value(field_of(kind, name)[1], inner)
    elif type(value) is str and all(get_origin(it) is Literal for it in _members(kind)):
        allowed = [word for it in _members(kind) for word in get_args(it)]
        if value not in allowed:
            raise UndeclaredField(f"{value!r} is not one of {allowed}")


def _members(kind: Any) -> list[Any]:
    members = get_args(kind) if get_origin(kind) in (Union, UnionType) else [kind]
    return [it for it in members if it is not NoneType]


@cache
def _fields(kind: Any) -> dict[str, Any]:
    declared = is_typeddict(kind) or dataclasses.is_dataclass(kind) or hasattr(kind, "_fields")
    return get_type_hints(kind) if declared else {}
