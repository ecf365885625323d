"""Finds what a function's global names stand for, and removes what only mypy needs."""

import ast
import builtins
import inspect
import symtable
import typing
from collections.abc import Callable
from types import CodeType, FunctionType, ModuleType
from typing import Final, NoReturn

from pscript.parser1 import reserved_names

from ghana_ludo.page_compiler.refusals import ScriptError
from ghana_ludo.page_scripts.dom import BrowserName

#: What `known` gives for anything that is worked out only when the script runs.
UNKNOWN: Final = object()
_RESERVED: Final = {*reserved_names, "arguments", "eval", "this"}
_NAME_FIELDS: Final = {ast.Name: "id", ast.arg: "arg", ast.FunctionDef: "name"}


class Names(ast.NodeTransformer):
    def __init__(
        self, function: FunctionType, source: ast.AST, refer: Callable[[object, str], str]
    ) -> None:
        """`refer` is given each function and constant that is used, and answers with its name."""
        self._file, self._refer = function.__code__.co_filename, refer
        cells = (cell.cell_contents for cell in function.__closure__ or ())
        closure = dict(zip(function.__code__.co_freevars, cells, strict=True))
        self.globals = vars(builtins) | function.__globals__ | closure
        self._locals: set[str] = set()
        outer: set[str] = set()
        scopes = symtable.symtable(ast.unparse(source), self._file, "exec").get_children()
        for scope in scopes:
            scopes += scope.get_children()
            for symbol in scope.get_symbols():
                (outer if symbol.is_global() else self._locals).add(symbol.get_name())
        for name in outer & self._locals:
            self.refuse(source, f"{name} as both a local and a global")

    def refuse(self, node: ast.AST, what: str) -> NoReturn:
        line = getattr(node, "lineno", 0)
        raise ScriptError(f"{self._file}:{line}: a page script can't use {what}")

    def known(self, node: ast.expr) -> object:
        """The value of a global, or of an attribute of a module or a class."""
        if isinstance(node, ast.Name) and node.id not in self._locals:
            if node.id not in self.globals:
                self.refuse(node, f"{node.id}, which is not defined")
            return self.globals[node.id]
        if isinstance(node, ast.Attribute):
            owner = self.known(node.value)
            if isinstance(owner, ModuleType | type) and not isinstance(owner, BrowserName):
                return getattr(owner, node.attr)
        return UNKNOWN

    def reference(self, value: object, name: str, node: ast.AST) -> ast.expr:
        if (
            value is None
            or isinstance(value, int | float)
            or (type(value) is str and len(value) <= 40)
        ):
            return ast.Constant(value)
        try:
            return ast.Name(self._refer(value, name))
        except TypeError as error:
            self.refuse(node, f"{name}: {error}")

    def visit_Name(self, node: ast.Name) -> ast.expr:
        value = self.known(node)
        return node if value is UNKNOWN else self.reference(value, node.id, node)

    def visit_Attribute(self, node: ast.Attribute) -> ast.expr:
        if (value := self.known(node)) is not UNKNOWN:
            return self.reference(value, node.attr, node)
        return ast.Attribute(self.visit(node.value), node.attr)

    def visit_Call(self, node: ast.Call) -> ast.AST:
        if self.known(node.func) is typing.cast:
            cast: ast.AST = self.visit(node.args[1])
            return cast
        match node.func:
            # As in Pyodide. PScript constructs whatever it calls by a capital letter.
            case ast.Attribute(kind, "new") if isinstance(self.known(kind), BrowserName):
                node.func = kind
        return self.generic_visit(node)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST:
        if node.value is None:
            return ast.Pass()
        return ast.Assign([self.visit(node.target)], self.visit(node.value), lineno=node.lineno)

    def visit_arg(self, node: ast.arg) -> ast.arg:
        return ast.arg(node.arg)

    def visit_FunctionDef(self, node: ast.FunctionDef | ast.AsyncFunctionDef) -> ast.AST:
        node.returns, node.decorator_list = None, []
        # PScript would take a lone docstring for the function's code.
        node.body = node.body[ast.get_docstring(node) is not None :] or [ast.Pass()]
        return self.generic_visit(node)

    def visit_AsyncFunctionDef(self, node: ast.AsyncFunctionDef) -> ast.AST:
        return self.visit_FunctionDef(node)


def source_of(function: FunctionType) -> ast.FunctionDef | ast.AsyncFunctionDef:
    """Its syntax tree, with the lines that it has in its file. A lambda becomes a def, and a
    variable whose name the browser reserves gets another."""
    lines, start = inspect.findsource(function)
    if function.__name__ == "<lambda>":
        made = _lambda_of(function.__code__, ast.parse("".join(lines)))
        tree = ast.parse(f"def run({ast.unparse(made.args)}): return {ast.unparse(made.body)}")
        start = made.lineno - 1
    else:
        block = "".join(inspect.getblock(lines[start:]))
        indented = block[0] == " "
        tree = ast.parse("if True:\n" * indented + block)
        start -= indented
    ast.increment_lineno(tree, start)
    names = [(it, _NAME_FIELDS[type(it)]) for it in ast.walk(tree) if type(it) in _NAME_FIELDS]
    bound = {
        getattr(it, field) for it, field in names if type(getattr(it, "ctx", 0)) is not ast.Load
    }
    for node, field in names:
        if getattr(node, field) in bound & _RESERVED:
            setattr(node, field, f"{getattr(node, field)}_")
    return next(
        it for it in ast.walk(tree) if isinstance(it, ast.FunctionDef | ast.AsyncFunctionDef)
    )


def _lambda_of(code: CodeType, module: ast.Module) -> ast.Lambda:
    """A line may hold several. This is the innermost whose body has the code's instructions."""

    def fit(it: ast.Lambda) -> tuple[int, int]:
        start, end = (it.body.lineno, it.body.col_offset), (it.end_lineno, it.end_col_offset)
        places = [(line, column or 0) for line, _, column, _ in code.co_positions() if line]
        return sum(start <= place < end for place in places), it.col_offset

    lambdas = [it for it in ast.walk(module) if isinstance(it, ast.Lambda)]
    return max((it for it in lambdas if it.lineno == code.co_firstlineno), key=fit)
