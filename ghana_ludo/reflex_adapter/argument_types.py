"""Checks what a component gives a page script against the script's annotations."""

import inspect
from collections.abc import Callable, Sequence
from dataclasses import is_dataclass
from types import NoneType, UnionType
from typing import Literal, TypeVar, Union, get_args, get_origin, get_type_hints, is_typeddict

import reflex as rx
from reflex_base.vars.function import ReflexCallable

from ghana_ludo.protocol.store.key import Key


def check_arguments(function: object, arguments: Sequence[object]) -> list[object]:
    """Raises TypeError, or returns the types of the parameters that still need a value."""
    if isinstance(function, rx.Var):
        name, kinds = "an action", list(get_args(function._var_type)[0])
        required = len(kinds)
    else:
        assert inspect.isfunction(function)
        name, hints = function.__name__, get_type_hints(function)
        parameters = inspect.signature(function).parameters.values()
        kinds = [hints[it.name] for it in parameters]
        required = sum(it.default is it.empty for it in parameters)
    if len(arguments) > len(kinds):
        raise TypeError(f"{name} takes at most {len(kinds)} arguments")
    if arguments and isinstance(key := arguments[0], Key):
        kinds = [key.value_type if isinstance(it, TypeVar) else it for it in kinds]
    for place, (argument, kind) in enumerate(zip(arguments, kinds, strict=False), 1):
        check_value(argument, kind, f"argument {place} of {name}")
    return kinds[len(arguments) : required]


def check_value(value: object, kind: object, what: str) -> None:
    if not _holds(kind, value):
        given = value._var_type if isinstance(value, rx.Var) else repr(value)
        raise TypeError(f"{what} must be {kind}, not {given}")


def _members(kind: object) -> list[object]:
    if get_origin(kind) is Literal:
        return [Literal[word] for word in get_args(kind)]
    if get_origin(kind) in (Union, UnionType):
        return [member for it in get_args(kind) for member in _members(it)]
    return [NoneType if kind is None else kind]


def _holds(kind: object, value: object) -> bool:
    if isinstance(value, Key):
        return get_origin(kind) is Key
    if is_dataclass(value) and not isinstance(value, rx.Var):
        return type(value) in _members(kind)
    if isinstance(value, dict):
        records = [get_type_hints(it) for it in _members(kind) if is_typeddict(it)]
        return any(all(k in it and _holds(it[k], v) for k, v in value.items()) for it in records)
    if isinstance(value, list):
        return get_origin(kind) is list and all(_holds(get_args(kind)[0], it) for it in value)
    # An f-string may hold Vars.
    var = rx.Var.create(value)
    literal = isinstance(value, str | int) and isinstance(var, rx.vars.LiteralVar)
    return _covers(kind, Literal[value] if literal else var._var_type)


def _covers(kind: object, given: object) -> bool:
    """Whether every value of the given type is one of the other."""
    return all(any(_one_covers(it, one) for it in _members(kind)) for one in _members(given))


def _one_covers(kind: object, given: object) -> bool:
    if kind in (object, given) or isinstance(kind, TypeVar):
        return True
    if get_origin(given) is Literal:
        return _one_covers(kind, type(get_args(given)[0]))
    if (get_origin(kind), get_origin(given)) == (Callable, ReflexCallable):
        wanted, taken = get_args(kind)[0], get_args(given)[0]
        return wanted is ... or (len(wanted) == len(taken) and all(map(_covers, taken, wanted)))
    if get_origin(kind) is get_origin(given) is list:
        return _covers(get_args(kind)[0], get_args(given)[0])
    return (kind, given) == (float, int) or (kind == dict[str, object] and is_typeddict(given))
