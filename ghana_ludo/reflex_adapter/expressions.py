"""Small behaviours for the page, written with Reflex's Var API.

`window.navigator.share(data)` here is no call but an expression, which Reflex compiles.
Where a Python type declares a value, a field that it lacks fails the build.
"""

import dataclasses
import functools
import inspect
from collections.abc import Callable, Sequence
from itertools import chain, repeat
from typing import Any, Final

import reflex as rx
from reflex_base.constants.compiler import MemoizationDisposition, MemoizationMode
from reflex_base.event import EventChain
from reflex_base.vars.base import Var, VarData
from reflex_base.vars.function import ArgsFunctionOperation, FunctionVar
from reflex_base.vars.number import ternary_operation
from reflex_base.vars.special import use_hook_var

from ghana_ludo.reflex_adapter.field_types import check_value, field_of, item_of

#: A Var that has any attribute and can be called, like the browser's value that it stands for.
Expression = Any


_METHODS_THAT_KEEP_A_LIST: Final = ("filter", "slice", "concat", "sort")
_METHODS_THAT_PICK_AN_ITEM: Final = ("find", "at")


@dataclasses.dataclass(eq=False, frozen=True, slots=True)
class _Dynamic(Var[Any]):
    #: The Python type that declares this value's fields; for a list's method, its result's.
    _declared: Any = Any
    #: For a list's method: the declared types of its callback's parameters.
    _parameters: tuple[Any, ...] = ()

    def __getattr__(self, name: str) -> Expression:
        if name.startswith("_"):
            raise AttributeError(name)
        return self[name]

    def __getitem__(self, key: Any) -> Expression:
        item = item_of(self._declared)
        if not isinstance(key, str):
            return dynamic(self._member(key), item)
        if item is Any:
            key, declared = field_of(self._declared, key)
            return dynamic(self._member(key), declared)
        result = dict.fromkeys(_METHODS_THAT_KEEP_A_LIST, self._declared)
        result |= dict.fromkeys(_METHODS_THAT_PICK_AN_ITEM, item)
        parameters = {"reduce": (Any, item), "sort": (item, item)}.get(key, (item,))
        method = dynamic(self._member(key), result.get(key, Any))
        return dataclasses.replace(method, _parameters=parameters)

    def __call__(self, *arguments: Any) -> Expression:
        """A Python function among the arguments becomes one in the browser."""
        values = [
            function(it, *self._parameters) if inspect.isfunction(it) else it for it in arguments
        ]
        return dynamic(self.to(FunctionVar).call(*values), self._declared)

    def __or__(self, other: Any) -> Expression:
        return dynamic(Var.__or__(self, other), self._declared)

    def __eq__(self, other: Any) -> Expression:
        check_value(self._declared, other)
        return Var.__eq__(self, other)

    def __ne__(self, other: Any) -> Expression:
        return ~(self == other)

    def __hash__(self) -> int:
        return Var.__hash__(self)

    def _member(self, key: Any) -> Var[Any]:
        member: Var[Any] = self.to(dict)[Var.create(key).to(str)]
        return member


def dynamic(value: Any, declared: Any = None) -> Expression:
    """A value as an expression. Its fields are checked against `declared`, or its own type."""
    var = Var.create(value)
    return _Dynamic(
        str(var),
        _var_type=Any,
        _var_data=var._get_all_var_data(),
        _declared=declared or _declared_type(value),
    )


def _declared_type(*values: Any) -> Any:
    """That of the first value that has one: an expression, or a state's var."""
    for value in values:
        if isinstance(value, _Dynamic):
            if value._declared is not Any:
                return value._declared
        elif isinstance(value, Var) and (data := value._get_all_var_data()) and data.field_name:
            return value._var_type
    return Any


def named(name: str, library: str | None = None) -> Expression:
    """A global of the browser, or a library's export."""
    imports = VarData(imports={library: [rx.ImportVar(tag=name)]}) if library else None
    return dynamic(Var(name, _var_data=imports))


window = named("globalThis")
document = named("document")
navigator = named("navigator")
Array = named("Array")
JSON = named("JSON")
Math = named("Math")
Object = named("Object")
Promise = named("Promise")


def function(body: Callable[..., Any], *declared: Any) -> Expression:
    """A function in the browser, with the parameters of this lambda, of these declared types."""
    names = [f"{name}_" for name in inspect.signature(body).parameters]
    kinds = chain(declared, repeat(Any))
    result = dynamic(body(*map(dynamic, map(named, names), kinds)))
    return dynamic(ArgsFunctionOperation.create(names, result.to(Any)))


def handler(body: Callable[..., Any]) -> Any:
    """For an event trigger. It runs at once, outside Reflex's queue, which stalls offline.

    It gets what the trigger gives, such as an input's value. For the browser's own event, put a
    `function` in `custom_attrs`.
    """
    return function(body).to(FunctionVar, EventChain)


def shared(body: Callable[..., Any]) -> Expression:
    """Decorates a function that is compiled once and imported wherever it is used."""
    parameters = inspect.signature(body).parameters

    @functools.wraps(body)
    def definition(*arguments: Var[Any]) -> Var[Any]:
        value: Var[Any] = Var.create(body(*map(dynamic, arguments)))
        return value

    definition.__annotations__ = dict.fromkeys([*parameters, "return"], Var[Any])
    return dynamic(rx.memo(definition)._as_var())


def hook(function_: Expression) -> Expression:
    """The result of a shared function of no arguments that uses React's hooks."""
    ((library, (export,)),) = function_._get_all_var_data().imports
    return dynamic(use_hook_var(library, export.tag))


def server_call(event: Any, *names: str) -> Expression:
    """A function that sends its arguments to a state's handler, or drops them if offline."""
    arguments = [named(f"{name}_") for name in names]
    events = EventChain.create(event(*arguments).temporal, args_spec=lambda: ())
    return dynamic(ArgsFunctionOperation.create(list(map(str, arguments)), dynamic(events)()))


def steps(*expressions: Any) -> Expression:
    """Each in turn. Its value is the last one's."""
    return dynamic(list(expressions)).pop()


def when(condition: Any, then: Any, otherwise: Any = None) -> Expression:
    """Only one branch runs. Truth is the browser's: an empty list or object is true."""
    test = dynamic(condition).to(bool)
    chosen = ternary_operation(test, dynamic(then), dynamic(otherwise))
    return dynamic(chosen, _declared_type(then, otherwise))


def let(value: Any, body: Callable[[Expression], Any]) -> Expression:
    """Works a value out once for a body that uses it several times."""
    return function(body, _declared_type(value))(value)


def new(kind: Expression, *arguments: Any) -> Expression:
    return named("Reflect").construct(kind, list(arguments))


def merged(*objects: Any, **fields: Any) -> Expression:
    """A new object with the fields of them all, of the first declared type among them."""
    declared = _declared_type(*objects)
    for part in (*objects, fields):
        check_value(declared, part)
    return dynamic(Object.assign({}, *objects, fields), declared)


def attempt(expression: Any, otherwise: Any = None) -> Expression:
    """Runs at once, as a promise's body does; if it throws or rejects, `otherwise` runs later."""
    promise = new(Promise, function(lambda resolve: resolve(expression)))
    return promise.catch(function(lambda: otherwise))


def listen(target: Expression, event: Any, listener: Expression) -> Expression:
    """Adds a listener. Its value is the function that removes it."""
    return let(
        listener,
        lambda heard: steps(
            target.addEventListener(event, heard),
            function(lambda: target.removeEventListener(event, heard)),
        ),
    )


def every(seconds: float, action: Any) -> Expression:
    """Repeats an action. Its value is the function that stops it."""
    timer = window.setInterval(function(lambda: action), int(seconds * 1000))
    return let(timer, lambda ticking: function(lambda: window.clearInterval(ticking)))


def timeout_stopper(timer: Expression) -> Expression:
    """Starts a `setTimeout` call. Its value is the function that stops it."""
    return let(timer, lambda started: function(lambda: window.clearTimeout(started)))


def each(items: Any, render: Callable[..., rx.Component]) -> rx.Component:
    """`rx.foreach` over an expression, which may be missing."""

    def render_item(*arguments: Var[Any]) -> rx.Component:
        return render(*map(dynamic, arguments, (item_of(_declared_type(items)), Any)))

    # Reflex names its loop variables after the parameters, which keeps nested loops apart.
    render_item.__signature__ = inspect.signature(render)  # type: ignore[attr-defined]
    return rx.foreach((dynamic(items) | []).to(list[Any]), render_item)


class _Effect(rx.Fragment):
    _memoization_mode = MemoizationMode(disposition=MemoizationDisposition.ALWAYS)
    _call: Var[Any] | None = None

    def add_hooks(self) -> list[str | Var[Any]]:
        assert self._call is not None
        # Without the semicolon, the bracket that opens this hook would call the one before it.
        return [Var(f";{self._call!s}", _var_data=self._call._get_all_var_data())]

    def add_imports(self) -> dict[str, Any]:
        assert self._call is not None
        data = self._call._get_all_var_data()
        return {library: list(names) for library, names in data.imports} if data else {}


def effect(*actions: Any, on: Sequence[Any] = (), undo: Any = None) -> rx.Component:
    """Acts when it appears and when a value in `on` changes; `undo` is called before it goes."""
    run = function(lambda: steps(*actions, function(lambda: None) if undo is None else undo))
    component = _Effect.create()
    assert isinstance(component, _Effect)
    component._call = named("useEffect", "react")(run, list(on))
    return component


def on_leaving(*actions: Any) -> rx.Component:
    return effect(undo=function(lambda: steps(*actions)))
