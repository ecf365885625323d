"""Components whose code is a file of its own: shared by pages, or fetched when first drawn.

Those of one Python module are one file.
"""

from collections.abc import Callable
from functools import cache, wraps

import reflex as rx
from reflex.compiler.plugins.memoize import MemoizeStatefulPlugin
from reflex_base.components.memo import MEMOS
from reflex_base.plugins import CompileContext, CompilerHooks, PageContext
from reflex_base.vars.base import Var, VarData
from reflex_base.vars.function import ArgsFunctionOperation

from ghana_ludo.page_scripts.effects import use_lazy
from ghana_ludo.reflex_adapter.scripts import Action, call

Body = Callable[[], rx.Component]


def shared(body: Body) -> Body:
    """Reflex would otherwise give each page a copy of its code."""
    return lambda: _memo(body)()


def lazy(body: Body, failed: Action | None = None) -> Callable[..., rx.Component]:
    """Until its code comes it draws what it is given, if anything. If none does, `failed` runs."""

    def draw(meanwhile: rx.Component | None = None) -> rx.Component:
        imports = _memo(body)._as_var()._get_all_var_data()  # type: ignore[attr-defined]
        library, (export,) = imports.imports[0]
        load = ArgsFunctionOperation.create([], call(Var("import"), library))
        loading, name = call(use_lazy, load, export.tag, failed), f"lazy_{export.tag}"
        hook = VarData(hooks=[f"const {name} = {loading!s}"])
        element: Var[object] = Var(name, _var_data=VarData.merge(loading._get_all_var_data(), hook))
        return rx.fragment(element if meanwhile is None else element | Var.create(meanwhile))

    return draw


@cache
def _memo(body: Body) -> Body:
    """Split into parts, as a page is.

    A bare `rx.memo` is one React component: any change would draw all of it again, and an effect
    under a condition would run whether or not that held.
    """
    whole, hooks = body(), CompilerHooks(plugins=(MemoizeStatefulPlugin(),))
    found = CompileContext(pages=[], hooks=hooks)
    page = PageContext(name="", route="", root_component=whole, source_module=body.__module__)
    parted = hooks.compile_component(whole, page_context=page, compile_context=found)
    MEMOS.update(found.auto_memo_components)

    @wraps(body)
    def made() -> rx.Component:
        return rx.fragment(parted)

    return rx.memo(made)
