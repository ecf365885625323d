"""Rewrites calls of Python's builtins, methods and records. What isn't here is refused."""

import ast
import dataclasses
import json
import math
from functools import cache
from typing import Final, get_args, is_typeddict

from ghana_ludo.page_compiler.corrections import Corrections
from ghana_ludo.page_compiler.names import UNKNOWN
from ghana_ludo.page_scripts.dom import BrowserName
from ghana_ludo.protocol.commands import Command, command_data, command_name

_EXTREME: Final = "first(ordered(a, key, {}), default)"
#: For each function, what it becomes with one argument, with two, and so on.
_FUNCTIONS: Final[dict[object, tuple[str, ...]]] = {
    abs: ("Math.abs(a)",),
    bool: ("not not kept(a)",),
    command_data: ("a",),
    dict: ("Object.fromEntries(a)",),
    enumerate: ("listed(a).map(lambda it, n: [n, it])",),
    float: ("+a",),
    getattr: ("", "a[b]", "a[b] if a[b] != None else c"),
    hasattr: ("", "a[b] != None"),
    int: ("Math.trunc(a)",),
    json.loads: ("JSON.parse(a)",),
    len: ("listed(a).length",),
    list: ("listed(a)",),
    math.ceil: ("Math.ceil(a)",),
    math.floor: ("Math.floor(a)",),
    math.hypot: ("", "Math.hypot(a, b)"),
    max: (_EXTREME.format(True), "Math.max(a, b)", "Math.max(a, b, c)"),
    min: (_EXTREME.format(False), "Math.min(a, b)", "Math.min(a, b, c)"),
    next: ("a[0]", "first(a, b)"),
    range: ("numbers(0, a, 1)", "numbers(a, b, 1)", "numbers(a, b, c)"),
    reversed: ("listed(a).reverse()",),
    round: ("rounded(a)",),
    sorted: ("ordered(a, key, reverse)",),
    str: ("text(a)",),
    sum: ("listed(a).reduce(lambda total, it: total + it, 0)",),
    zip: ("", "pairs(a, b)"),
}
#: By name and number of arguments. `o` is the method's object.
_METHODS: Final = {
    ("append", 1): "o.push(a)",
    ("endswith", 1): "o.endsWith(a)",
    ("extend", 1): "add_in_place(o, a)",
    ("get", 1): "get(o, a, None)",
    ("get", 2): "get(o, a, b)",
    ("index", 1): "o.indexOf(a)",
    ("items", 0): "Object.entries(o)",
    ("join", 1): "listed(a).join(o)",
    ("keys", 0): "keys(o)",
    ("lower", 0): "o.toLowerCase()",
    ("replace", 2): "o.split(a).join(b)",
    ("rjust", 2): "o.padStart(a, b)",
    ("startswith", 1): "o.startsWith(a)",
    ("strip", 0): "o.trim()",
    ("upper", 0): "o.toUpperCase()",
    ("values", 0): "Object.values(o)",
}
#: Those that PScript's own library gets right.
BORROWED_METHODS: Final = ("capitalize", "count", "partition", "pop", "update")
#: The same in a browser; or with so many arguments, the browser's own and none of Python's.
_UNCHANGED: Final = (("split", 1), ("remove", 0), ("translate", 2))
_PYTHON_METHODS: Final = frozenset([*dir(str), *dir(list), *dir(dict)])
_KINDS: Final[dict[object, str]] = {
    str: "type_of(a) is 'string'",
    list: "Array.isArray(a)",
    dict: "is_dict(a)",
}


class Calls(Corrections):
    def visit_Attribute(self, node: ast.Attribute) -> ast.expr:
        records = [it for it in self.globals.values() if isinstance(it, type) and field_names(it)]
        behaviours = [it for it in records if node.attr in vars(it)]
        is_field = any(node.attr in (field_names(it) or ()) for it in records)
        if behaviours and not is_field and self.known(node) is UNKNOWN:
            self.refuse(node, f"{behaviours[0].__name__}.{node.attr}: a record has only its fields")
        return super().visit_Attribute(node)

    def visit_Call(self, node: ast.Call) -> ast.AST:
        called, count = self.known(node.func), len(node.args)
        if called in (any, all) and isinstance(items := node.args[0], ast.GeneratorExp):
            how = "some" if called is any else "every"
            return self.mapped(items.generators, self.test(items.elt), how)
        if called is isinstance:
            return self._is_instance(*node.args)
        if called in _FUNCTIONS:
            return self._from_template(node, "".join(_FUNCTIONS[called][count - 1 : count]))
        if isinstance(called, type) and (field_names(called) is not None or is_typeddict(called)):
            return self._record(node, called)
        match node.func:
            case ast.Attribute(old, "_replace"):
                return self.filled("replaced(a, b)", a=self.visited(old), b=self._keywords(node))
            case ast.Attribute(owner, name) if called is UNKNOWN and name in _PYTHON_METHODS:
                if isinstance(self.known(owner), BrowserName):
                    return super().visit_Call(node)
                if name not in BORROWED_METHODS and (name, count) not in _UNCHANGED:
                    template = _METHODS.get((name, count), "")
                    return self._from_template(node, template, o=self.visited(owner))
        if node.keywords:
            self.refuse(node, "a keyword argument")
        return super().visit_Call(node)

    def _from_template(self, node: ast.Call, template: str, **parts: ast.expr) -> ast.expr:
        keywords = {str(it.arg): it.value for it in node.keywords if it.arg != "strict"}
        optional = [name for name in ("key", "reverse", "default") if f", {name}" in template]
        starred = any(isinstance(it, ast.Starred) for it in node.args)
        prefixes = "With(" in template and isinstance(node.args[0], ast.Tuple)
        if not template or starred or prefixes or not keywords.keys() <= set(optional):
            self.refuse(node, f"{ast.unparse(node.func)} with these arguments")
        for name, argument in zip("abc", node.args, strict=False):
            generates = isinstance(argument, ast.GeneratorExp)
            listing = ast.ListComp(argument.elt, argument.generators) if generates else argument  # type: ignore[attr-defined]
            parts[name] = self.visited(listing)
        for name in optional:
            parts[name] = self.visited(keywords.get(name, ast.Constant(None)))
        return self.filled(template, **parts)

    def _is_instance(self, value: ast.expr, kind: ast.expr) -> ast.expr:
        known = self.known(kind)
        if known in get_args(Command) and isinstance(known, type):
            template = f"(a or {{}}).do is {command_name(known)!r}"
        elif isinstance(known, BrowserName):
            template = f"Object.prototype.isPrototypeOf.call({known.__name__}.prototype, a)"
        elif not (template := _KINDS.get(known, "")):
            self.refuse(kind, f"isinstance with {ast.unparse(kind)}")
        return self.filled(template, a=self.visited(value))

    def _keywords(self, node: ast.Call, *first: tuple[str, ast.expr]) -> ast.expr:
        pairs = [*first, *((it.arg, it.value) for it in node.keywords)]
        keys = [None if name is None else ast.Constant(name) for name, _ in pairs]
        return self.visit_Dict(ast.Dict([*keys], [value for _, value in pairs]))

    def _record(self, node: ast.Call, kind: type) -> ast.expr:
        """A dict and a dataclass are objects, and a command is what `command_data` makes of it."""
        if issubclass(kind, tuple):
            shape = self.reference(tuple_shape(kind), kind.__name__, node)
            values = self.visited(ast.List(node.args))
            return self.filled("named_tuple(a, b, c)", a=shape, b=values, c=self._keywords(node))
        if any(isinstance(it, ast.Starred) for it in node.args):
            self.refuse(node, "*arguments for a dataclass")
        given = self._keywords(node, *zip(field_names(kind) or (), node.args, strict=False))
        if kind in get_args(Command):
            return self.filled(
                f"Object.assign({{'do': {command_name(kind)!r}}}, given(a))", a=given
            )
        if not dataclasses.is_dataclass(kind):
            return given
        defaults = self.reference(_defaults(dataclasses.fields(kind)), kind.__name__, node)
        return self.filled("Object.assign({}, a, b)", a=defaults, b=given)


def field_names(kind: type) -> tuple[str, ...] | None:
    """Of a named tuple or a dataclass; None for any other class."""
    if dataclasses.is_dataclass(kind):
        return tuple(field.name for field in dataclasses.fields(kind))
    return vars(kind).get("_fields") if issubclass(kind, tuple) else None


@cache
def tuple_shape(kind: type) -> dict[str, object]:
    return {"fields": field_names(kind), "defaults": vars(kind)["_field_defaults"]}


@cache
def _defaults(fields: tuple[dataclasses.Field[object], ...]) -> dict[str, object]:
    return {it.name: it.default for it in fields if it.default is not dataclasses.MISSING}
