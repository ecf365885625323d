"""Rewrites a function's operators, truth tests and comprehensions to keep Python's meaning."""

import ast
import contextlib
from itertools import pairwise
from keyword import iskeyword
from typing import Final

from ghana_ludo.page_compiler import runtime
from ghana_ludo.page_compiler.names import UNKNOWN, Names

_OPERATORS: Final = {ast.Add: "add", ast.Mult: "times", ast.Mod: "modulo"}


class Corrections(Names):
    def visited(self, node: ast.AST) -> ast.expr:
        result: ast.expr = self.visit(node)
        return result

    def filled(self, template: str, **parts: ast.AST) -> ast.expr:
        """The template's Python, with `parts` and runtime.py's functions in place of its names."""
        outer = self

        class Filler(ast.NodeTransformer):
            def visit_Name(self, node: ast.Name) -> ast.AST:
                own = getattr(runtime, node.id, UNKNOWN)
                if node.id in parts or own is UNKNOWN:
                    return parts.get(node.id, node)
                return outer.reference(own, node.id, node)

        result: ast.expr = Filler().visit(ast.parse(template, mode="eval").body)
        return result

    def test(self, node: ast.expr) -> ast.expr:
        """For a place where only the value's truth matters."""
        if isinstance(node, ast.BoolOp):
            return ast.BoolOp(node.op, [self.test(it) for it in node.values])
        value = self.visited(node)
        return value if _is_boolean(node) else self.filled("kept(a)", a=value)

    def visit_If(self, node: ast.If | ast.IfExp | ast.While) -> ast.AST:
        test, node.test = self.test(node.test), ast.Constant(True)
        self.generic_visit(node)
        node.test = test
        return node

    visit_IfExp = visit_While = visit_If

    def visit_Assert(self, node: ast.Assert) -> ast.AST:
        return ast.Assert(ast.UnaryOp(ast.Not(), ast.UnaryOp(ast.Not(), self.test(node.test))))

    def visit_UnaryOp(self, node: ast.UnaryOp) -> ast.AST:
        negated = isinstance(node.op, ast.Not)
        return ast.UnaryOp(
            node.op, self.test(node.operand) if negated else self.visit(node.operand)
        )

    def visit_BoolOp(self, node: ast.BoolOp) -> ast.expr:
        first, *others = node.values
        rest = self.visited(ast.BoolOp(node.op, others) if others[1:] else others[0])
        if isinstance(node.op, ast.Or) or _is_boolean(first):
            return ast.BoolOp(node.op, [self.test(first), rest])
        if any(isinstance(it, ast.Await) for it in ast.walk(rest)):
            self.refuse(others[0], "await after an `and` whose value is kept")
        return self.filled("both(a, lambda: b)", a=self.visited(first), b=rest)

    def visit_Compare(self, node: ast.Compare) -> ast.expr:
        if not all(isinstance(it, ast.Name) for it in node.comparators[:-1]):
            self.refuse(node, "a chain of comparisons round anything but a name")
        sides = pairwise(self.visited(it) for it in (node.left, *node.comparators))
        links = [self._compared(op, *pair) for op, pair in zip(node.ops, sides, strict=True)]
        return ast.BoolOp(ast.And(), links) if links[1:] else links[0]

    def _compared(self, op: ast.cmpop, left: ast.expr, right: ast.expr) -> ast.expr:
        constant = right.value if isinstance(right, ast.Constant) else UNKNOWN
        # PScript writes `is` as the strict equality and `==` as the loose one.
        match op:
            case ast.Is() | ast.IsNot() if constant is None:
                template = "a == b"
            case ast.Eq() | ast.NotEq():
                template = "a is b" if isinstance(constant, str) else "equal(a, b)"
            case ast.In() | ast.NotIn():
                template = "contains(a, b)"
            case _:
                return ast.Compare(left, [op], [right])
        negated = isinstance(op, ast.IsNot | ast.NotEq | ast.NotIn)
        return self.filled("not " * negated + template, a=left, b=right)

    def visit_BinOp(self, node: ast.BinOp) -> ast.expr:
        left, right = self.visited(node.left), self.visited(node.right)
        if isinstance(node.op, ast.BitOr):
            return self.filled("Object.assign({}, a, b)", a=left, b=right)
        kinds = {type(it.value) for it in (left, right) if isinstance(it, ast.Constant)}
        plain = bool(kinds) if isinstance(node.op, ast.Add) else float in kinds
        helper = _OPERATORS.get(type(node.op))
        if helper is None or (plain and helper != "modulo"):
            return ast.BinOp(left, node.op, right)
        return self.filled(f"{helper}(a, b)", a=left, b=right)

    def visit_AugAssign(self, node: ast.AugAssign) -> ast.AST:
        if not isinstance(node.op, ast.Add | ast.Sub):
            self.refuse(node, "an assignment with an operator other than += or -=")
        target, value = self.visited(node.target), self.visited(node.value)
        template = "a - b" if isinstance(node.op, ast.Sub) else "add_in_place(a, b)"
        total = self.filled(template, a=target, b=value)
        return ast.Assign([target], total, lineno=node.lineno)

    def visit_Subscript(self, node: ast.Subscript) -> ast.expr:
        whole = self.visited(node.value)
        match node.slice:
            case ast.Constant(str(name)) if name.isidentifier() and not iskeyword(name):
                return ast.Attribute(whole, name)
            case ast.Slice(lower, upper):
                ends = [self.visited(it) for it in (lower or ast.Constant(0), upper) if it]
                return ast.Call(self.filled("part"), [whole, *ends], [])
        key = self.visited(node.slice)
        return self.filled("a[b]" if type(node.ctx) is ast.Store else "item(a, b)", a=whole, b=key)

    def visit_JoinedStr(self, node: ast.JoinedStr) -> ast.expr:
        joined: ast.expr | None = None
        for part in node.values:
            if isinstance(part, ast.FormattedValue):
                helper = "short_number" if part.format_spec else "text"
                part = self.filled(f"{helper}(a)", a=self.visited(part.value))
            joined = ast.BinOp(joined, ast.Add(), part) if joined else part
        return joined or ast.Constant("")

    def visit_List(self, node: ast.List | ast.Tuple) -> ast.AST:
        if not any(isinstance(it, ast.Starred) for it in node.elts):
            return self.generic_visit(node)
        parts = [
            self.filled("listed(a)", a=self.visited(it.value))
            if isinstance(it, ast.Starred)
            else ast.List([self.visited(it)])
            for it in node.elts
        ]
        return ast.Call(self.filled("[].concat"), parts, [])

    visit_Tuple = visit_List

    def visit_Dict(self, node: ast.Dict) -> ast.expr:
        parts: list[ast.expr] = [ast.Dict([], [])]
        run = parts[0]
        for key, value in zip(node.keys, node.values, strict=True):
            if key is None:
                parts.append(self.visited(value))
                continue
            if run is not parts[-1]:
                parts.append(run := ast.Dict([], []))
            assert isinstance(run, ast.Dict)
            run.keys.append(self.visited(key))
            run.values.append(self.visited(value))
        return ast.Call(self.filled("Object.assign"), parts, []) if parts[1:] else parts[0]

    def visit_For(self, node: ast.For) -> ast.AST:
        self.generic_visit(node)
        node.iter = self.filled("listed(a)", a=node.iter)
        return node

    def visit_With(self, node: ast.With) -> ast.AST:
        match node.items:
            case [ast.withitem(ast.Call(called, [ast.Name("Exception")]))] if (
                self.known(called) is contextlib.suppress
            ):
                ignored = ast.ExceptHandler(None, None, [ast.Pass()])
                return ast.Try([self.visit(it) for it in node.body], [ignored], [], [])
        self.refuse(node, "`with`, but for suppress(Exception)")

    def visit_ExceptHandler(self, node: ast.ExceptHandler) -> ast.AST:
        node.body = [self.visit(it) for it in node.body]
        return node

    def visit_Raise(self, node: ast.Raise) -> ast.AST:
        if not isinstance(node.exc, ast.Call):
            self.refuse(node, "raise, but of a new exception")
        node.exc.args = [self.visited(it) for it in node.exc.args]
        return node

    def visit_GeneratorExp(self, node: ast.GeneratorExp) -> ast.AST:
        self.refuse(node, "a generator, but as the argument of a builtin or of join")

    def visit_ListComp(self, node: ast.ListComp | ast.GeneratorExp) -> ast.expr:
        return self.mapped(node.generators, self.visited(node.elt))

    def visit_DictComp(self, node: ast.DictComp) -> ast.expr:
        pair = ast.List([self.visited(node.key), self.visited(node.value)])
        return self.filled("Object.fromEntries(a)", a=self.mapped(node.generators, pair))

    def mapped(self, loops: list[ast.comprehension], value: ast.expr, how: str = "map") -> ast.expr:
        """A list of the value for each turn of the loops; or with `how`, its "some" or "every"."""
        loop, *inner = loops
        unpacks = isinstance(loop.target, ast.Tuple)
        taking = f"lambda {ast.unparse(loop.target).strip('()')}: b"
        function = f"spread({taking})" if unpacks else taking
        items = self.filled("listed(a)", a=self.visited(loop.iter))
        for condition in loop.ifs:
            items = self.filled(f"a.filter({function})", a=items, b=self.test(condition))
        if ast.dump(value) == ast.dump(self.visited(loop.target)) and how == "map" and not inner:
            return items
        if inner:
            value, how = self.mapped(inner, value, how), how.replace("map", "flatMap")
        return self.filled(f"a.{how}({function})", a=items, b=value)


def _is_boolean(node: ast.expr) -> bool:
    if isinstance(node, ast.BoolOp):
        return all(map(_is_boolean, node.values))
    return isinstance(node, ast.Compare) or isinstance(getattr(node, "op", None), ast.Not)
