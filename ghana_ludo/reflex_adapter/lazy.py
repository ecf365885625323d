"""A component whose code is downloaded only when it is first drawn."""

from collections.abc import Callable
from typing import Any

import reflex as rx

from ghana_ludo.reflex_adapter.expressions import (
    Expression,
    function,
    hook,
    let,
    named,
    shared,
    steps,
)


def lazy(body: Callable[[], rx.Component], failed: Any = None) -> Callable[[], rx.Component]:
    """It draws nothing until its code has come, and does `failed` if that doesn't come.

    The lazy components of one Python module are one download.
    """
    imports = rx.memo(body)._as_var()._get_all_var_data()
    assert imports
    library, (export,) = imports.imports[0]

    def load(show: Expression) -> Expression:
        module = named("import")(library)
        return module.then(
            lambda it: show(named("createElement", "react")(it[export.tag])), lambda: failed
        )

    def element() -> Expression:
        return let(
            named("useState", "react")(None),
            lambda state: steps(
                named("useEffect", "react")(
                    function(lambda: steps(load(state[1]), function(lambda: None))), []
                ),
                state[0],
            ),
        )

    element.__name__ = f"use_{body.__name__}"
    loaded = hook(shared(element))
    return lambda: rx.fragment(loaded)
