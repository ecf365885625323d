"""What a key of the store is."""

from dataclasses import dataclass
from typing import Final, Generic, Literal, TypedDict, TypeVar, cast, get_args, get_origin

T = TypeVar("T")

_NAMES: Final[set[str]] = set()


@dataclass(eq=False)
class Key(Generic[T]):
    name: str
    default: T
    #: Whether it holds a dict that is kept in localStorage.
    remembered: bool = False

    def __post_init__(self) -> None:
        if self.name in _NAMES:
            raise ValueError(f"two keys are named {self.name}")
        _NAMES.add(self.name)

    @property
    def value_type(self) -> object:
        return get_args(vars(self)["__orig_class__"])[0]


class Signal(TypedDict):
    """The value of a key that asks for something each time that it is written."""


def blank(record: type[T]) -> T:
    """A TypedDict or a named tuple whose fields are all empty, to stand in until one has come."""

    def empty(kind: type) -> object:
        if get_origin(kind) is Literal:
            return ""
        return None if type(None) in get_args(kind) else cast(object, (get_origin(kind) or kind)())

    return record(**{name: empty(kind) for name, kind in record.__annotations__.items()})
