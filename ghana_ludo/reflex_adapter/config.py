"""Reflex's configuration for building the pages."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, Final

import reflex as rx

from ghana_ludo.page_compiler.program import script
from ghana_ludo.page_scripts.dom import window
from ghana_ludo.reflex_adapter.bundling import Bundling
from ghana_ludo.sitebuild.pyodide import VERSION
from ghana_ludo.sitebuild.stylesheet import generated_styles

_GENERATED_STYLES: Final = "generated.css"
# Reflex bakes one address into a build. This one stands in until the real one replaces it.
_API_URL: Final = "http://same-origin.invalid"
_SOCKET: Final = "/_event"


class LudoPlugin(rx.plugins.Plugin):
    def get_frontend_development_dependencies(self, **context: Any) -> list[str]:
        return [f"pyodide@{VERSION}", "workbox-cli@7.4.1"]

    def get_static_assets(self, **context: Any) -> Sequence[tuple[Path, str | bytes]]:
        return [(Path("styles", _GENERATED_STYLES), generated_styles())]

    def get_stylesheet_paths(self, **context: Any) -> Sequence[str]:
        return [f"./{_GENERATED_STYLES}"]

    def post_build(self, **context: Any) -> None:
        """Points the socket at the page's own origin, so that one build serves any address."""
        (chunk,) = Path(context["static_dir"]).glob("assets/shared-*.js")
        baked = f"`{_API_URL.replace('http', 'ws')}{_SOCKET}`"
        code = chunk.read_text("utf-8")
        if baked not in code:
            raise RuntimeError(f"{chunk.name} does not hold the socket's address")
        chunk.write_text(code.replace(baked, script(_own_socket)), "utf-8")


def _own_socket() -> str:
    return "ws" + window.location.origin[4:] + _SOCKET


def reflex_config(*plugins: rx.plugins.Plugin) -> rx.Config:
    return rx.Config(
        app_name="ghana_ludo",
        app_module_import="ghana_ludo.app",
        api_url=_API_URL,
        telemetry_enabled=False,
        show_built_with_reflex=False,
        default_color_mode="light",
        react_strict_mode=False,
        # The site is compressed as a whole, once it has been put together.
        frontend_compression_formats=[],
        plugins=[*plugins, LudoPlugin(), Bundling()],
        disable_plugins=[rx.plugins.SitemapPlugin],
    )
