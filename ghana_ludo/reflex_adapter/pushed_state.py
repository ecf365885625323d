"""State whose vars can go out at any moment, not only when a handler ends.

It uses Reflex's internals: tests/server/test_reflex_internals.py pins them.
"""

import builtins
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

import reflex as rx
from reflex.state import _override_base_method
from reflex_base.constants.state import FIELD_MARKER

if TYPE_CHECKING:
    _Base = rx.State
else:
    _Base = object


class PushedState(_Base):
    """Goes before `rx.State` among a state's bases."""

    @classmethod
    @_override_base_method
    def get_name(cls) -> str:
        """One letter, because every update and every command carries it. No two may share one.

        It is the first of the class's name, unless the class has a `_letter`.
        """
        return str(vars(cls).get("_letter", cls.__name__[0].lower()))

    @_override_base_method
    def dict(
        self, include_computed: bool = True, initial: bool = False, **kwargs: Any
    ) -> builtins.dict[str, Any]:
        """Nothing at a connect, which would blank a screen that is only reconnecting.

        The page's on_load follows every connect, and sends each var that the page shows.
        """
        return super().dict(include_computed, initial, **kwargs) if initial else {}


def take_changes(states: Iterable[PushedState]) -> dict[str, dict[str, Any]]:
    """The vars that were assigned since they were last sent, as Reflex's client reads them."""
    delta = {}
    for state in states:
        if state.dirty_vars and (changed := state.dirty_vars.intersection(state.base_vars)):
            values = vars(state)
            delta[state.get_full_name()] = {name + FIELD_MARKER: values[name] for name in changed}
            state.dirty_vars -= changed
    return delta


def redirection(path: str, replace: bool) -> dict[str, object]:
    """The update that sends a page to another address."""
    return {"events": [{"name": "_redirect", "payload": {"path": path, "replace": replace}}]}


def var_update(state_name: str, var: str, value: object) -> dict[str, object]:
    """The update that gives the page one var, for a value that the state itself need not hold."""
    return {"delta": {state_name: {var + FIELD_MARKER: value}}}
