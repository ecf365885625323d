"""State whose vars can go out at any moment, not only when a handler ends.

It leans on Reflex's internals: tests/server/test_reflex_internals.py holds them still.
"""

import builtins
from typing import TYPE_CHECKING, Any

import reflex as rx
from reflex.state import _override_base_method
from reflex_base.constants.state import FIELD_MARKER

if TYPE_CHECKING:
    from ghana_ludo.state.tab import Tab

    _Base = rx.State
else:
    _Base = object


class Pushed(_Base):
    """Goes before `rx.State` among a state's bases."""

    if TYPE_CHECKING:
        _tab: Tab

    @classmethod
    @_override_base_method
    def get_name(cls) -> str:
        """One letter, because every update and every command carries it."""
        return cls.__name__[0].lower()

    @_override_base_method
    def dict(
        self, include_computed: bool = True, initial: bool = False, **kwargs: Any
    ) -> builtins.dict[str, Any]:
        """Nothing at a connect, which would blank a screen that is only reconnecting.

        `PlayerState.arrive` follows every connect, and sends each var that the page shows.
        """
        return super().dict(include_computed, initial, **kwargs) if initial else {}


def attach(state: Pushed, tab: "Tab") -> None:
    vars(state)["_tab"] = tab


def take_changes(*states: Pushed) -> dict[str, dict[str, Any]]:
    """The vars that were assigned since they were last sent, as Reflex's client reads them."""
    delta = {}
    for state in states:
        if state.dirty_vars and (changed := state.dirty_vars.intersection(state.base_vars)):
            values = vars(state)
            delta[state.get_full_name()] = {name + FIELD_MARKER: values[name] for name in changed}
            state.dirty_vars -= changed
    return delta
