"""Adds the page scripts to Reflex's build, and makes its scripts fewer and smaller."""

from collections.abc import Sequence
from pathlib import Path
from typing import Final, Unpack

import reflex as rx
from reflex.plugins import CommonContext, PreCompileContext
from reflex.utils.exec import is_prod_mode

from ghana_ludo.page_compiler.program import script
from ghana_ludo.page_scripts.dom import Object, RegExp, Unchecked, module, process, require
from ghana_ludo.routes import PageRoute

_NO_EMOTION: Final = "no_emotion.cjs"
#: What Reflex ships for features that we don't use. A direct `eval` stops the minifier from
#: shortening any name in its file, and `__reflex` keeps all that it names.
_TRIMS: Final = (
    ("utils/state.js", r"(?<![.\w])eval\(", "globalThis.eval("),
    ("utils/state.js", r"import (Cookies|\{ (mergician|uploadFiles) \}) from .*", ""),
    ("utils/state.js", r"new Cookies\(\)", "null"),
    ("app/root.jsx", r"window\.__reflex = \{[^}]*\};", ""),
    # Each component's name, for React's debugger, and a copy of each click that nothing reads.
    (".jsx", r"\(\(\) => \{\nconst (\w+) = ([^]*?);\n\1\.displayName = .*\n.*\n\}\)\(\)", "$2"),
    (".jsx", r'\(\{ \["button"\] : _e.*?"shiftKey"\] \}\)', "_e"),
)


class Bundling(rx.plugins.Plugin):
    def get_static_assets(self, **context: Unpack[CommonContext]) -> Sequence[tuple[Path, str]]:
        # Not at the top: Reflex reads its configuration, and so this file, before it makes Vars.
        from ghana_ludo.reflex_adapter.scripts import script_files

        return [(Path(_NO_EMOTION), script(_replace_emotion)), *script_files()]

    def pre_compile(self, **context: Unpack[PreCompileContext]) -> None:
        if is_prod_mode():
            route = rx.utils.format.format_route(PageRoute.TABLE.path)
            (table,) = (it.component for it in context["unevaluated_pages"] if it.route == route)
            assert callable(table)
            context["add_modify_task"]("vite.config.js", lambda text: _configure(text, table()))


def _replace_emotion() -> None:
    """Reflex ships all of Emotion for its `css` prop. Here that prop is an inline style."""
    react = require("react")

    def jsx(kind: object, props: Unchecked, *children: object) -> object:
        if props is not None and props.css is not None:
            props = Object.assign({}, props, {"css": None, "style": props.css})
        return react.createElement(kind, props, *children)

    module.exports = {"jsx": jsx}


def _groups(shared: str) -> list[object]:
    """Each file costs over a kilobyte in headers. Libraries are apart, since they seldom change."""
    return [
        {"name": "libraries", "test": RegExp("node_modules")},
        {"name": "shared", "test": RegExp(shared)},
        {"name": "board", "test": RegExp("components/board")},
        {"name": "extras", "minShareCount": 2},
    ]


def _plugins() -> list[object]:
    def trimmed(code: Unchecked, file: str) -> object:
        for ending, pattern, replacement in _TRIMS:
            if file.split("?")[0].endswith(ending):
                code = code.replaceAll(RegExp(pattern, "g"), replacement)
        return {"code": code, "map": None}

    return [{"name": "trims", "enforce": "pre", "transform": trimmed}]


def _aliases() -> list[object]:
    return [{"find": "@emotion/react", "replacement": f"{process.cwd()}/{_NO_EMOTION}"}]


def _configure(config: str, table: object) -> str:
    from ghana_ludo.reflex_adapter.scripts import FOLDER, scripts_of_an_invite

    # Every page loads the shared file, so it takes only those scripts that an invite needs anyway.
    needed = "|".join(scripts_of_an_invite(table))
    shared = rf"preload-helper|\.web/utils/|/{FOLDER}/({needed})\.js"
    lists = {
        "groups": script(_groups, shared),
        "alias": script(_aliases),
        "plugins": script(_plugins),
    }
    for name, items in lists.items():
        start = f"{name}: ["
        if start not in config:
            raise RuntimeError(f"Reflex's Vite config has no {start}")
        config = config.replace(start, f"{start}...{items},")
    return config
