"""A component whose code is downloaded only when it is first drawn."""

from collections.abc import Callable

import reflex as rx
from reflex_base.vars.base import Var, VarData
from reflex_base.vars.function import ArgsFunctionOperation

from ghana_ludo.page_scripts.effects import use_lazy
from ghana_ludo.reflex_adapter.scripts import Action, call


def lazy(
    body: Callable[[], rx.Component], failed: Action | None = None
) -> Callable[[], rx.Component]:
    """It draws nothing until its code has come, and does `failed` if that doesn't come.

    The lazy components of one Python module are one download.
    """
    imports = rx.memo(body)._as_var()._get_all_var_data()
    assert imports
    library, (export,) = imports.imports[0]
    load = ArgsFunctionOperation.create([], call(Var("import"), library))
    loading, name = call(use_lazy, load, export.tag, failed), f"lazy_{export.tag}"
    data = VarData.merge(
        loading._get_all_var_data(), VarData(hooks=[f"const {name} = {loading!s}"])
    )
    return lambda: rx.fragment(Var(name, _var_data=data))
