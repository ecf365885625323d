"""How the long lists of a club or a cup are sent: whole at first, and then only what changed."""

from typing import NamedTuple, TypedDict, cast


class Edit(NamedTuple):
    """For a list, `value` takes the place of a slice. For a dict, it is the keys that changed."""

    #: The keys and indexes that lead to that list or dict.
    path: list[str | int]
    start: int
    stop: int
    value: object


class Changes(TypedDict):
    #: The version to which the edits apply; empty if they give everything.
    since: str
    version: str
    edits: list[Edit]


def edited(old: object, edits: list[Edit]) -> object:
    """It runs in the page. What no edit touches stays the same object."""
    for edit in edits:
        old = _edited(old, Edit(*edit), 0)
    return old


def _edited(old: object, edit: Edit, depth: int) -> object:
    rows, fields = cast(list[object], old), cast(dict[str, object], old)
    if depth == len(edit.path):
        if isinstance(edit.value, list):
            return [*rows[: edit.start], *edit.value, *rows[edit.stop :]]
        return {**fields, **cast(dict[str, object], edit.value)}
    key = edit.path[depth]
    if isinstance(key, str):
        return {**fields, key: _edited(fields[key], edit, depth + 1)}
    return [*rows[:key], _edited(rows[key], edit, depth + 1), *rows[key + 1 :]]
