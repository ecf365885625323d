"""The Python that a page script may not use, because a browser would do something else with it."""

import ast
from collections.abc import Iterator
from typing import Final

_NODES: Final = {
    ast.ClassDef: "a class inside a function",
    ast.Delete: "del: use pop",
    ast.Global: "global: keep it in the store",
    ast.Import: "an import inside a function",
    ast.ImportFrom: "an import inside a function",
    ast.Match: "match",
    ast.NamedExpr: ":=",
    ast.Set: "a set",
    ast.SetComp: "a set",
    ast.Yield: "yield",
    ast.YieldFrom: "yield",
    ast.AsyncFor: "async for",
    ast.AsyncWith: "async with",
    ast.TryStar: "except*",
}
_BIT_OPERATORS: Final = (ast.BitAnd, ast.BitOr, ast.BitXor, ast.LShift, ast.RShift, ast.Invert)
_COMPREHENSIONS: Final = (ast.ListComp, ast.DictComp, ast.GeneratorExp)
_ORDERINGS: Final = (ast.Lt, ast.LtE, ast.Gt, ast.GtE)
_LARGEST_INTEGER: Final = 2**53


class ScriptError(Exception):
    """A page script that can't be compiled. The message begins with its file and line."""


def refusal(node: ast.AST, floats: set[str]) -> str | None:
    """What is wrong with this node. `floats` are the names that are declared as floats."""
    match node:
        case ast.BinOp(_, ast.BitOr(), ast.Dict()):
            return None
        case ast.BinOp(op=op) | ast.AugAssign(op=op) | ast.UnaryOp(op=op) if isinstance(
            op, _BIT_OPERATORS
        ):
            return "a bit operator: the browser's have 32 bits. Join dicts with {**a, **b}"
        case ast.BinOp(left=ast.Constant(str()), op=ast.Mod()):
            return "% on a string: use an f-string"
        case ast.Constant(bytes() | complex()):
            return "bytes or a complex number"
        case ast.Constant(int(number)) if number > _LARGEST_INTEGER:
            return "an integer of over 53 bits"
        case ast.FormattedValue(conversion=conversion) if conversion != -1:
            return "!r, !s or !a"
        case ast.FormattedValue(format_spec=ast.JoinedStr(spec)):
            is_short = [getattr(it, "value", "") for it in spec] == ["g"]
            return None if is_short else "a format other than g"
        case ast.FormattedValue(value) | ast.Call(ast.Name("str"), [value]) if _is_float(
            value, floats
        ):
            return "a float as text: 2.0 would read 2. Format it with g"
        case ast.Slice(step=ast.expr()):
            return "a slice with a step"
        case ast.Subscript(slice=ast.Slice() | ast.UnaryOp(), ctx=ast.Store()):
            return "assigning to a slice, or to a negative index"
        case ast.Dict(keys) if any(_is_number(key) for key in keys):
            return "a dict whose keys are not strings"
        case ast.Compare(left, ops, others) if any(isinstance(op, _ORDERINGS) for op in ops):
            lists = any(isinstance(it, ast.Tuple | ast.List) for it in (left, *others))
            return "ordering lists or tuples" if lists else None
        case ast.ExceptHandler(type=kind) if getattr(kind, "id", "") != "Exception":
            return "catching anything but Exception: the browser raises other errors"
        case ast.arguments(kwonlyargs=[_, *_]) | ast.arguments(kwarg=ast.arg()):
            return "a keyword parameter"
        case ast.arguments(defaults=defaults):
            constant = all(isinstance(it, ast.Constant | ast.Name) for it in defaults)
            return None if constant else "a default that is not a constant"
        case ast.Tuple(parts, ast.Store()):
            flat = not any(isinstance(it, ast.Tuple | ast.Starred) for it in parts)
            return None if flat else "unpacking that is nested or starred"
        case ast.FunctionDef(decorator_list=[decorator, *_]):
            return None if getattr(decorator, "id", "") == "staticmethod" else "a decorator"
        case _ if isinstance(node, _COMPREHENSIONS):
            return next(_inside_comprehension(node), None)
    return _NODES.get(type(node))


def _is_number(key: ast.expr | None) -> bool:
    return isinstance(key, ast.Constant) and not isinstance(key.value, str)


def _is_float(node: ast.expr, floats: set[str]) -> bool:
    match node:
        case ast.Constant(float()) | ast.BinOp(op=ast.Div()) | ast.Call(ast.Name("float")):
            return True
        case ast.BinOp(left, _, right):
            return _is_float(left, floats) or _is_float(right, floats)
    return isinstance(node, ast.Name) and node.id in floats


def _inside_comprehension(node: ast.AST) -> Iterator[str]:
    targets = {
        it.id for it in ast.walk(node) if isinstance(it, ast.Name) and type(it.ctx) is ast.Store
    }
    for inner in ast.walk(node):
        if isinstance(inner, ast.Await):
            yield "await in a comprehension"
        if isinstance(inner, ast.Lambda) and targets & {
            it.id for it in ast.walk(inner.body) if isinstance(it, ast.Name)
        }:
            yield "a lambda that uses a comprehension's variable: CPython binds it late"
