"""What a key of the store is."""

from collections.abc import Callable
from typing import Any, Final, Generic, TypedDict, TypeVar, get_args

T = TypeVar("T")

#: Every key that has been declared.
KEYS: Final[list["Key[Any]"]] = []


class Key(Generic[T]):
    def __init__(
        self,
        name: str,
        default: T,
        *,
        remembered: bool = False,
        parse: Callable[[Any], Any] | None = None,
    ) -> None:
        """A `remembered` key holds an object whose fields are kept in localStorage. `parse` makes
        the value from its form as JSON, where the two differ."""
        self.name, self.default, self.remembered, self.parse = name, default, remembered, parse
        KEYS.append(self)

    @property
    def value_type(self) -> Any:
        return get_args(vars(self)["__orig_class__"])[0]


class Signal(TypedDict):
    """The value of a key that asks for something each time that it is written."""
