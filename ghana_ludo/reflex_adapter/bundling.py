"""Makes the production build's scripts fewer and smaller, by changing Reflex's Vite config."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, Final

import reflex as rx
from reflex.utils.exec import is_prod_mode
from reflex_base.vars.function import ArgsFunctionOperation

from ghana_ludo.reflex_adapter.expressions import Object, dynamic, let, merged, named, when

_NO_EMOTION: Final = "no_emotion.cjs"


class SmallBundle(rx.plugins.Plugin):
    def get_static_assets(self, **context: Any) -> Sequence[tuple[Path, str | bytes]]:
        return [(Path(_NO_EMOTION), _emotion_replacement())]

    def pre_compile(self, **context: Any) -> None:
        if is_prod_mode():
            context["add_modify_task"]("vite.config.js", _configure)


def _emotion_replacement() -> str:
    """Reflex ships all of Emotion for its `css` prop. Here that prop is an inline style."""
    props = named("props")
    styled = when(props.css, merged(props, css=None, style=props.css), props)

    def exports(react: Any) -> Any:
        arguments = dynamic([named("kind"), styled]).concat(named("rest"))
        made = react.createElement.apply(None, arguments)
        jsx = ArgsFunctionOperation.create(["kind", "props"], made, rest="rest")
        return Object.assign(named("module"), {"exports": {"jsx": jsx}})

    return str(let(named("require")("react"), exports))


def _configure(config: str) -> str:
    pattern = named("RegExp")
    # Each file costs over a kilobyte in headers. Libraries are apart, since they seldom change.
    groups = [
        {"name": "libraries", "test": pattern("node_modules")},
        {"name": "shared", "minShareCount": 2},
    ]
    replacement = named("process").cwd().concat(f"/{_NO_EMOTION}")
    aliases = [{"find": "@emotion/react", "replacement": replacement}]
    for start, items in (("groups: [", groups), ("alias: [", aliases)):
        if start not in config:
            raise RuntimeError(f"Reflex's Vite config has no {start}")
        config = config.replace(start, start + "".join(f"{dynamic(item)!s}," for item in items))
    return config
