"""The protocol's version must rise whenever what goes over the socket changes its shape."""

import inspect
import json
from dataclasses import fields
from typing import Literal, NamedTuple, get_args, get_origin, get_type_hints

from ghana_ludo.engine import Rules
from ghana_ludo.protocol import commands, events, lobby, player_link, views
from ghana_ludo.protocol.groups import changes, clubs, cups
from ghana_ludo.protocol.players import AVATARS
from ghana_ludo.protocol.release import PROTOCOL_VERSION
from ghana_ludo.protocol.talk import voice
from ghana_ludo.protocol.talk.phrases import LINES
from ghana_ludo.sitebuild.folders import fingerprint

#: The version, and the fingerprint of its shapes. They change together.
DECLARED = (9, "be7cae1ab495")


def shape(kind):
    """A type as data: its fields' names, order and types, but no class's name or comment."""
    if get_origin(kind) is Literal:
        return sorted(get_args(kind))
    if get_origin(kind):
        return [get_origin(kind).__name__.removesuffix("Type"), *map(shape, get_args(kind))]
    if inspect.isclass(kind) and (hints := get_type_hints(kind)):
        return {name: shape(hint) for name, hint in hints.items()}
    return getattr(kind, "__name__", str(kind))


def command_shape(kind):
    """Under the names that it has on the wire."""
    return commands.command_data(kind(*(json.dumps(shape(it.type)) for it in fields(kind))))


def shapes():
    declared = [
        shape(kind)
        for module in (views, events, lobby, changes, clubs, cups, player_link, voice)
        for _, kind in inspect.getmembers(module, inspect.isclass)
        if kind.__module__ == module.__name__
    ]
    sent = map(command_shape, get_args(commands.PlayerCommand))
    return sorted(map(json.dumps, [*declared, *sent, shape(Rules), sorted(LINES), sorted(AVATARS)]))


def test_the_version_changes_when_the_shapes_do():
    found = fingerprint(shapes())
    due = max(PROTOCOL_VERSION, DECLARED[0] + (found != DECLARED[1]))
    assert (PROTOCOL_VERSION, found) == DECLARED, (
        f'Set PROTOCOL_VERSION to {due} in protocol/release.py, and DECLARED to ({due}, "{found}").'
    )


def test_a_shape_follows_the_fields_and_not_the_words_about_them():
    class Before(NamedTuple):
        face: int
        task: list[Literal["roll"]]

    class Reworded(NamedTuple):
        """The same."""

        face: int
        task: list[Literal["roll"]]

    class Reordered(NamedTuple):
        task: list[Literal["roll"]]
        face: int

    class Widened(NamedTuple):
        face: int
        task: list[Literal["roll", "move"]]

    before, *others = (json.dumps(shape(it)) for it in (Before, Reworded, Reordered, Widened))
    assert [other == before for other in others] == [True, False, False]
