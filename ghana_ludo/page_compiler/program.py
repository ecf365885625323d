"""Compiles a function with all that it uses: other functions, and constants as CPython has them."""

import ast
import dataclasses
import json
from functools import partial
from types import FunctionType
from typing import ClassVar, NamedTuple

from pscript import JSError, Parser2, Parser3

from ghana_ludo.page_compiler import runtime
from ghana_ludo.page_compiler.calls import BORROWED_METHODS, Calls, tuple_shape
from ghana_ludo.page_compiler.names import Names, source_of
from ghana_ludo.page_compiler.refusals import refusal
from ghana_ludo.page_scripts.dom import LIBRARIES, BrowserName


class _Printer(Parser2):  # type: ignore[misc]
    """PScript without its own corrections and builtins, which calls.py and its base replace."""

    NAME_MAP: ClassVar = {"type_of": "typeof", "load_script": "import"}
    ATTRIBUTE_MAP: ClassVar = {"from_": "{}.from", "is_": "{}.is"}
    _pscript_overload = False

    def _make_iterable(self, value: str, name: str) -> str:
        # Every loop is over a list by now, so it needs no test for a dict.
        return str(self.lf(f"{name} = {value};"))

    def parse_FunctionDef(self, *arguments: object) -> list[str]:
        # No script uses `this`, so its closures need no binding.
        parts: list[str] = super().parse_FunctionDef(*arguments)
        return [part.replace(").bind(this)", ")") for part in parts]


class _BorrowingPrinter(_Printer):
    vars().update({f"method_{it}": getattr(Parser3, f"method_{it}") for it in BORROWED_METHODS})


class Definition(NamedTuple):
    code: str
    #: The names of the other definitions, and of libraries' functions, that it uses.
    uses: list[str]


class Program:
    def __init__(self) -> None:
        #: By name, each after those that it uses.
        self.definitions: dict[str, Definition] = {}
        #: By id. The value is held so that its id stays its own.
        self._names: dict[int, tuple[str, object]] = {}

    def add(self, value: object, name: str) -> str:
        """Defines a function or a constant, once. Returns its name in the browser."""
        if isinstance(value, BrowserName):
            return value.__name__
        if id(value) not in self._names:
            unique = f"{name.strip('_<>').lower()}_{len(self._names)}"
            self._names[id(value)] = unique, value
            uses: list[str] = []
            if isinstance(value, FunctionType):
                code = self._function(value, unique, uses)
            else:
                code = f"var {unique} = {self._constant(value, uses)};"
            self.definitions[unique] = Definition(code, sorted(set(uses) - {unique}))
        return self._names[id(value)][0]

    def needed_by(self, names: list[str]) -> list[str]:
        """These definitions, and all that they use."""
        found = list(dict.fromkeys(names))
        for name in found:
            found += [it for it in self.definitions[name].uses if it not in (*found, *LIBRARIES)]
        return found

    def module(self, name: str) -> str:
        """One definition as an ES module, which imports others from files of their names."""
        code, uses = self.definitions[name]
        sources = {it: LIBRARIES.get(it, f"./{it}.js") for it in uses}
        imports = [f'import {{{it}}} from "{source}";' for it, source in sources.items()]
        return "\n".join([*imports, code, f"export {{{name}}};"])

    def _use(self, value: object, name: str, uses: list[str]) -> str:
        used = self.add(value, value.__name__ if isinstance(value, FunctionType) else name)
        if used in LIBRARIES or not isinstance(value, BrowserName):
            uses.append(used)
        return used

    def _function(self, function: FunctionType, name: str, uses: list[str]) -> str:
        if function.__module__.split(".")[0] not in ("ghana_ludo", "tests", "benchmarks"):
            raise TypeError("it is a library's function")
        tree, raw = source_of(function), function.__module__ == runtime.__name__
        names = (Names if raw else Calls)(function, tree, partial(self._use, uses=uses))
        if not raw:
            _check(tree, names)
        tree.name = name
        python = ast.unparse(ast.fix_missing_locations(names.visit(tree)))
        try:
            code: str = (_Printer if raw else _BorrowingPrinter)(python).dump()
        except JSError as error:
            names.refuse(tree, f"this function: {str(error).splitlines()[-1]}")
        return "\n".join(filter(None, map(str.strip, code.split("\n"))))

    def _constant(self, value: object, uses: list[str]) -> str:
        if value is None or isinstance(value, str | int | float):
            return json.dumps(value)
        if isinstance(value, FunctionType):
            return self._use(value, "", uses)
        if dataclasses.is_dataclass(value) and not isinstance(value, type):
            value = {it.name: getattr(value, it.name) for it in dataclasses.fields(value)}
        if isinstance(value, dict) and all(isinstance(key, str) for key in value):
            pairs = (f"{json.dumps(key)}:{self._constant(it, uses)}" for key, it in value.items())
            return f"{{{','.join(pairs)}}}"
        if not isinstance(value, list | tuple):
            raise TypeError("only text, numbers, lists, records and dicts by text reach the page")
        items = f"[{','.join(self._constant(it, uses) for it in value)}]"
        if not hasattr(value, "_fields"):
            return items
        shape = self._use(tuple_shape(type(value)), type(value).__name__, uses)
        return f"{self._use(runtime.named_tuple, '', uses)}({shape},{items})"


def script(function: object, *arguments: object) -> str:
    """An expression that calls the function. It holds all that it needs, and imports nothing."""
    program = Program()
    called, given = program.add(function, "main"), program.add(arguments, "arguments")
    code = "\n".join(it.code for it in program.definitions.values())
    return f"(()=>{{{code}\nreturn {called}(...{given})}})()"


def _check(tree: ast.AST, names: Names) -> None:
    nodes = list(ast.walk(tree))
    declared = [(it.arg, it.annotation) for it in nodes if isinstance(it, ast.arg)]
    floats = {name for name, kind in declared if getattr(kind, "id", "") == "float"}
    # Annotations are for mypy alone, and may hold what a script may not.
    for node in nodes:
        for field in ("annotation", "returns"):
            if getattr(node, field, None):
                setattr(node, field, ast.Constant(None))
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "cast":
            node.args[0] = ast.Constant(None)
        if isinstance(node, ast.Attribute) and node.attr == "new":
            node.value = node.value.value if isinstance(node.value, ast.Subscript) else node.value
    for node in ast.walk(tree):
        if what := refusal(node, floats):
            names.refuse(node if hasattr(node, "lineno") else tree, what)
