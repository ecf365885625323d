"""Parts of Reflex's app for which it has no public name."""

from collections.abc import Callable
from pathlib import Path

import reflex as rx
from reflex.app import default_error_boundary
from reflex.utils.precompressed_staticfiles import PrecompressedStaticFiles
from reflex_components_core.core import banner
from starlette.staticfiles import StaticFiles

from ghana_ludo.reflex_adapter.scripts import FRAMES, either

#: Whether the socket's last attempt to connect failed, and the reason if the server gave one.
socket_failing = banner.has_connection_errors
socket_error = banner.connection_error


def replace_overlay(app: rx.App, frame: Callable[[], rx.Component]) -> None:
    """Reflex's own toast and pulsing icon would cover a game that needs no connection."""
    del app.app_wraps[5, "Overlay"]
    app.extra_app_wraps[3, "AppFrame"] = lambda _: frame()
    FRAMES.append(frame())


def replace_crash_screen(app: rx.App, screen: rx.Component) -> None:
    """Reflex's own shows a player a stack trace."""
    shown = rx.Var.create(screen)
    app.app_wraps[55, "ErrorBoundary"] = lambda _: default_error_boundary(fallback_render=shown)


def head_script(code: str) -> rx.Component:
    """Only in the HTML: the page's own code would otherwise carry a second copy of it."""
    html = either(rx.Var("import.meta.env.SSR").to(bool), code, "")
    inner = {"dangerouslySetInnerHTML": {"__html": html}, "suppressHydrationWarning": True}
    return rx.el.script(custom_attrs=inner)


def precompressed_files(folder: Path | None) -> StaticFiles:
    """Serves the folder, with the .br or .gz beside a file where the browser accepts it."""
    return PrecompressedStaticFiles(directory=folder, encodings=["brotli", "gzip"])
