"""Python for the browser: a module missing from its trimmed library would fail only there."""

import ast

from ghana_ludo.sitebuild.folders import PACKAGE
from ghana_ludo.sitebuild.library import REPLACED, imported_names
from ghana_ludo.sitebuild.pyodide import BROWSER_PACKAGES
from ghana_ludo.sitebuild.stubs import futures_only
from tests.harness.pyodide import run_in_bundle

FILES = [file for package in BROWSER_PACKAGES for file in (PACKAGE / package).rglob("*.py")]


def test_every_module_imports_in_the_bundle():
    paths = (file.relative_to(PACKAGE.parent).with_suffix("") for file in FILES)
    names = [".".join(path.parts).removesuffix(".__init__") for path in paths]
    program = f"for name in {names}: print(__import__(name, fromlist=['_']).__name__)"
    assert run_in_bundle(program).split() == names


def test_an_error_in_the_bundle_can_still_be_printed():
    program = "import traceback\ntry: 1 / 0\nexcept Exception: print(traceback.format_exc())"
    assert "ZeroDivisionError" in run_in_bundle(program)


def test_the_game_asks_nothing_of_a_stand_in_that_it_lacks():
    sources = [file.read_bytes() for file in FILES]
    assert set(imported_names(sources)) & set(REPLACED) == {"asyncio"}
    used = {
        node.attr
        for source in sources
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.Attribute) and getattr(node.value, "id", "") == "asyncio"
    }
    assert {"sleep"} <= used <= set(futures_only.__all__)
