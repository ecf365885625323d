"""The whole server as one ASGI app."""

import gc
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from starlette.applications import Starlette
from starlette.routing import WebSocketRoute

from ghana_ludo.build import reflex_setup
from ghana_ludo.server.services import Services

if TYPE_CHECKING:
    import reflex as rx


def create_app(
    services: Services, site: Path | None, reflex_app: "rx.App | None" = None
) -> Starlette:
    """With no `site` there are no pages, but the socket and the other routes work.

    The database must have been migrated. A process can make only one app.
    """
    reflex_setup.configure()
    # Reflex reads its environment as it is imported.
    from ghana_ludo.build.addresses import art
    from ghana_ludo.state.guard import Guard
    from ghana_ludo.web.routes import Routes
    from ghana_ludo.web.site import Site
    from ghana_ludo.web.sockets import Sockets

    if reflex_app is None:
        from ghana_ludo.app import app as with_pages

        reflex_app = with_pages

    guard = Guard(reflex_app, services)
    sockets = Sockets(services, guard)
    routes = Routes(services, Site(site), art("preview.png") if site else "")

    @asynccontextmanager
    async def lifespan(_: Starlette) -> AsyncIterator[None]:
        async with services.running(), guard.running():
            # What start-up made stays for good. Full collections would walk it, and stall play.
            gc.collect()
            gc.freeze()
            yield

    socket_routes = [WebSocketRoute(path, sockets) for path in ("/_event", "/_event/")]
    app = Starlette(routes=[*socket_routes, *routes.all()], lifespan=lifespan)
    app.state.guard = guard
    return app
