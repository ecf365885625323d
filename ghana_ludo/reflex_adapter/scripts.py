"""How a component names a page script: `live` to show its value, `action` and `effect` to run it.

Arguments are checked against the script's annotations as the pages are built.
"""

import inspect
from collections.abc import Callable, Sequence
from pathlib import Path
from types import FunctionType
from typing import (
    TYPE_CHECKING,
    Final,
    Never,
    TypeAlias,
    cast,
    get_type_hints,
)

import reflex as rx
from reflex.vars import FunctionVar, ObjectVar
from reflex_base.constants.compiler import MemoizationDisposition, MemoizationMode
from reflex_base.event import EventChain
from reflex_base.vars.base import Var, VarData
from reflex_base.vars.function import ArgsFunctionOperation, ReflexCallable
from reflex_base.vars.special import use_hook_var

from ghana_ludo.page_compiler.program import Program
from ghana_ludo.page_scripts import effects, router, store
from ghana_ludo.protocol.commands import PlayerCommand, command_data
from ghana_ludo.protocol.store.key import Key
from ghana_ludo.reflex_adapter.argument_types import check_arguments, check_value

if TYPE_CHECKING:

    class Value(Var[Never]):
        """Any of Reflex's typed Vars, which refuse a field or an operator that their type lacks.

        They do that as the pages are built. mypy can't follow them, so it is given this outline.
        """

        def __getattr__(self, name: str) -> "Value": ...
        def __call__(self, *arguments: object, **keywords: object) -> "Value": ...
        def __getitem__(self, other: object) -> "Value": ...

        __add__ = __mul__ = __truediv__ = __mod__ = __le__ = __gt__ = __getitem__
        __and__ = __or__ = __getitem__

    class _Elements:
        def __getattr__(self, tag: str) -> Callable[..., rx.Component]: ...

    #: `rx.el`, for an element that is passed its caller's props, which mypy can't match by name.
    elements: _Elements
else:
    Value, elements = Var, rx.el

Text: TypeAlias = str | Var[str]
Flag: TypeAlias = bool | Var[bool]
Child: TypeAlias = rx.Component | Text
#: `rx.cond` between two values, an overload that mypy misses.
either: Final = cast(Callable[[object, object, object], Value], rx.cond)
#: A function in the page: for an event trigger, or as an argument of a script.
Action: TypeAlias = Var[Callable[..., object]]

#: The scripts that the pages use. Each is a file, so that a page downloads only its own.
PROGRAM: Final = Program()
FOLDER: Final = "page_scripts"
#: What is round every page.
FRAMES: Final[list[rx.Component]] = []


def script_files() -> list[tuple[Path, str]]:
    return [(Path(FOLDER, f"{name}.js"), PROGRAM.module(name)) for name in PROGRAM.definitions]


def scripts_of_an_invite(table: object) -> list[str]:
    """The names of those that the table's page and the frame round it need before all else."""
    parts = rx.fragment(table), *FRAMES
    files = (file for part in parts for file in part._get_all_imports() if FOLDER in file)
    return PROGRAM.needed_by([Path(file).stem for file in files])


def _imported(value: object, name: str) -> Var[object]:
    compiled = PROGRAM.add(value, name)
    imports = {f"$/{FOLDER}/{compiled}.js": [rx.ImportVar(tag=compiled)]}
    return Var(compiled, _var_data=VarData(imports=imports))


def _as_var(value: object) -> Var[object]:
    if isinstance(value, FunctionType):
        return _imported(value, value.__name__)
    if isinstance(value, PlayerCommand):
        value = command_data(value)
    return _imported(value, value.name) if isinstance(value, Key) else Var.create(value)


def call(function: object, *arguments: object) -> Var[object]:
    """Unchecked, for the adapter's own use."""
    return _as_var(function).to(FunctionVar).call(*map(_as_var, arguments))


def _typed(value: Var[object], kind: object) -> Value:
    made: Var[object] = Var(str(value), _var_type=kind, _var_data=value._get_all_var_data())
    return fields_of(made) if hasattr(kind, "_fields") else cast(Value, made.guess_type())


def fields_of(value: Var[object]) -> Value:
    """Reflex takes a named tuple for a list; in the page its items have their names too."""
    return cast(Value, value.to(ObjectVar, value._var_type))


def _hook(function: Callable[[], object]) -> Value:
    """The value of a script that uses React's hooks."""
    name = PROGRAM.add(function, function.__name__)
    return _typed(use_hook_var(f"$/{FOLDER}/{name}.js", name), get_type_hints(function)["return"])


_TRACKED: Final = _hook(store.use_tracking)
#: The open page's address.
location: Final = _hook(router.use_location)
navigate: Final = _hook(router.use_navigate)


def live(source: object, *arguments: object) -> Value:
    """The value of a store's key, of a script with these arguments, or of a state's var.

    A component that shows it is drawn again when a key that it read changes.
    """
    if isinstance(source, Key):
        return _typed(call(_TRACKED, store.read, source), source.value_type)
    if isinstance(source, Var):
        return cast(Value, source)
    if check_arguments(source, arguments):
        raise TypeError(f"{source} needs more arguments")
    return _typed(call(_TRACKED, source, *arguments), get_type_hints(source)["return"])


def action(function: Callable[..., object] | Action, *arguments: object) -> Action:
    """The function, with its first arguments. An event trigger gives the rest, such as a value.

    It runs at once, outside Reflex's queue, which stalls offline. For the browser's own event,
    put it in `custom_attrs`.
    """
    rest = check_arguments(function, arguments)
    names = [f"given_{place}" for place in range(len(rest))]
    return _function(names, call(function, *arguments, *map(Var, names)), rest)


def server(event: object) -> Action:
    """A function that sends its arguments to a state's handler, or drops them if offline."""
    assert isinstance(event, rx.EventHandler)
    names = list(inspect.signature(event.fn).parameters)[1:]
    events = EventChain.create(event(*map(Var, names)).temporal, args_spec=lambda: ())
    return _function(names, call(events), [get_type_hints(event.fn)[name] for name in names])


def through(script: Callable[..., object], act: Action, *more: object) -> Action:
    """An action like `act`, which has the script call it. The script is also given `more`."""
    rest = check_arguments(act, ())
    names = [f"given_{place}" for place in range(len(rest))]
    inner = _function([], call(act, *map(Var, names)), [])
    check_arguments(script, (inner, *more))
    return _function(names, call(script, inner, *more), rest)


def _function(names: list[str], body: Var[object], kinds: list[object]) -> Action:
    kind = ReflexCallable[kinds, object]  # type: ignore[valid-type]
    return cast(Action, ArgsFunctionOperation.create(names, body, _var_type=kind))


class _Effect(rx.Fragment):
    _memoization_mode = MemoizationMode(disposition=MemoizationDisposition.ALWAYS)
    _call: Var[object] = Var("")

    def add_hooks(self) -> list[str | Var[object]]:
        # Without the semicolon, the bracket that opens this hook would call the one before it.
        return [Var(f";{self._call!s}", _var_data=self._call._get_all_var_data())]

    def add_imports(self) -> dict[str, list[rx.ImportVar]]:  # type: ignore[override]
        data = self._call._get_all_var_data()
        return {library: list(names) for library, names in data.imports} if data else {}


def effect(
    function: Callable[..., object], *arguments: object, on: Sequence[object] = ()
) -> rx.Component:
    """Runs the script when it appears, and again when an argument or a value in `on` changes.

    What the script began through page_scripts/effects.py is undone before that, and at the end.
    """
    if check_arguments(function, arguments):
        raise TypeError(f"{function.__name__} needs more arguments")
    varying = [it for it in arguments if isinstance(it, Var) and not isinstance(it, FunctionVar)]
    component = _Effect.create()
    assert isinstance(component, _Effect)
    component._call = call(effects.use_effect, action(function, *arguments), [*varying, *on])
    return component


def one_of(value: Var[object], *words: str) -> Value:
    """Whether a value is one of these words. Unlike `==`, it refuses one that its type lacks."""
    for word in words:
        check_value(word, value._var_type, "the word")
    among = Var.create(list(words)).contains(value.to(str))
    return cast(Value, among if words[1:] else value == words[0])
