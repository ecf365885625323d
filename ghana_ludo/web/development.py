"""Makes `reflex run` a whole app: Reflex serves and reloads the pages, and this adds the rest."""

import functools
import json
import time
from typing import Any, Final

import reflex as rx
import uvicorn
import watchfiles
from starlette.applications import Starlette
from starlette.routing import Mount
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp

from ghana_ludo.protocol.lobby import CONNECTION_CHECK
from ghana_ludo.server.db.migrations import migrate
from ghana_ludo.server.ops.limits import MESSAGE_BYTES
from ghana_ludo.server.services import Services
from ghana_ludo.server.settings import ServerSettings
from ghana_ludo.sitebuild.folders import PACKAGE, PROJECT
from ghana_ludo.sitebuild.site import ensure_art, ensure_bundle
from ghana_ludo.web.socket_protocol import DirectSocket

#: Hidden, so that a move doesn't count as an edit.
_DATA_FOLDER: Final = PROJECT / ".data"
_FROM_BACKEND: Final = (
    f"^/(_event|py/|art/|push/|healthz|play-me|t/[^/]+/(record|voice)|{CONNECTION_CHECK[1:]})"
)
_VITE_SERVER: Final = "server: {"
_STARTED: Final = time.time()


class DevelopmentPlugin(rx.plugins.Plugin):
    def __init__(self) -> None:
        # Reflex starts uvicorn itself, and has no setting for the kind of socket.
        uvicorn.run = functools.partial(uvicorn.run, ws=DirectSocket, ws_max_size=MESSAGE_BYTES)

    def pre_compile(self, **context: Any) -> None:
        """Has Vite pass the backend's addresses on, so that all share an origin and a cookie."""
        backend = {"target": f"http://127.0.0.1:{rx.config.get_config().backend_port}", "ws": True}
        proxy = f"{_VITE_SERVER}{json.dumps({'proxy': {_FROM_BACKEND: backend}})[1:-1]},"
        context["add_modify_task"](
            "vite.config.js",
            lambda text: text if proxy in text else text.replace(_VITE_SERVER, proxy, 1),
        )

    def update_env_json(self, **context: Any) -> dict[str, Any]:
        return {"EVENT": f"ws://localhost:{rx.config.get_config().frontend_port}/_event"}

    def post_compile(self, **context: Any) -> None:
        # Not at the top: Reflex reads its configuration, and so this file, before it takes states.
        from ghana_ludo.state.worker import Worker
        from ghana_ludo.web.api.routes import api_routes
        from ghana_ludo.web.socket_events import SocketEvents
        from ghana_ludo.web.socket_handshake import socket_routes

        app, port = context["app"], rx.config.get_config().frontend_port
        settings = ServerSettings(data_dir=_DATA_FOLDER, port=port or ServerSettings.port)
        _DATA_FOLDER.mkdir(exist_ok=True)
        migrate(settings)
        events = SocketEvents(app, Worker(Services(settings)))
        routes = [
            *socket_routes(events),
            *api_routes(events.worker),
            Mount("/py", StaticFiles(directory=ensure_bundle() / "py")),
            Mount("/art", StaticFiles(directory=ensure_art() / "art")),
        ]

        def add_routes(reflex_api: ASGIApp) -> ASGIApp:
            return Starlette(routes=[*routes, Mount("", reflex_api)])

        app.api_transformer = add_routes
        app.register_lifespan_task(events.running)
        app.register_lifespan_task(_reload_when_assets_change)


async def _reload_when_assets_change() -> None:
    """uvicorn watches only Python files. An edit may have come while the pages were compiling."""
    assets = PROJECT / "assets"
    async for changes in watchfiles.awatch(assets, yield_on_timeout=True):
        if changes or any(file.stat().st_mtime > _STARTED for file in assets.rglob("*")):
            (PACKAGE / "app.py").touch()
            return
