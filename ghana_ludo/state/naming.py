"""Short names on the wire. Every update and every command carries its state's name."""

from collections.abc import Callable
from typing import Any

from reflex.state import _override_base_method


def wire_name(name: str) -> Any:
    """A `get_name` for a state class. Reflex's own would spell out the module and class."""
    get_name: Callable[[type], str] = _override_base_method(lambda cls: name)
    return classmethod(get_name)
