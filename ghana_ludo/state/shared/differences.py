"""Works out the edits that make a page's lists out of those that it was last sent."""

from collections.abc import Mapping, Sequence
from difflib import SequenceMatcher
from typing import TypeGuard

from ghana_ludo.protocol.groups.changes import Edit

_Path = list[str | int]


class Differences:
    """For one snapshot. Tabs that share a list share the work."""

    def __init__(self) -> None:
        #: By name and ids. The two values are kept, so that no others get their ids.
        self._known: dict[tuple[str, int, int], tuple[object, object, list[Edit]]] = {}

    def between(self, old: Mapping[str, object] | None, new: Mapping[str, object]) -> list[Edit]:
        if old is None:
            return [Edit([], 0, 0, new)]
        edits = []
        for name, value in new.items():
            if (was := old[name]) is not value:
                if (key := (name, id(was), id(value))) not in self._known:
                    self._known[key] = was, value, _of_dict([], {name: was}, {name: value})
                edits += self._known[key][2]
        return edits


def _of_dict(path: _Path, old: Mapping[str, object], new: Mapping[str, object]) -> list[Edit]:
    edits, replaced = [], {}
    for name, value in new.items():
        if (was := old[name]) == value:
            continue
        if isinstance(was, list) and isinstance(value, list):
            edits += _of_list([*path, name], was, value)
        elif isinstance(was, dict) and isinstance(value, dict):
            edits += _of_dict([*path, name], was, value)
        else:
            replaced[name] = value
    return [*edits, Edit(path, 0, 0, replaced)] if replaced else edits


def _of_list(path: _Path, old: Sequence[object], new: Sequence[object]) -> list[Edit]:
    """From the end, so that no edit moves the rows of a later one."""
    matcher = SequenceMatcher(None, list(map(repr, old)), list(map(repr, new)), autojunk=False)
    edits = []
    for kind, start, stop, first, last in reversed(matcher.get_opcodes()):
        if kind == "equal":
            continue
        pairs = zip(old[start:stop], new[first:last], strict=False)
        nested = [(a, b) for a, b in pairs if isinstance(a, dict) and _holds_lists(b)]
        if len(nested) == stop - start == last - first:
            for index, (was, value) in enumerate(nested, start):
                edits += _of_dict([*path, index], was, value)
        else:
            edits.append(Edit(path, start, stop, list(new[first:last])))
    return edits


def _holds_lists(row: object) -> TypeGuard[dict[str, object]]:
    """Any other row is short, and is sent whole."""
    return isinstance(row, dict) and any(isinstance(it, list) for it in row.values())
