"""What each address answers."""

from contextlib import suppress
from typing import Final

from prometheus_client import CONTENT_TYPE_LATEST
from sqlalchemy import Connection, select
from starlette.requests import Request
from starlette.responses import JSONResponse, PlainTextResponse, Response
from starlette.routing import Route

from ghana_ludo.server import guests, store
from ghana_ludo.server.database import DatabaseAway
from ghana_ludo.server.limits import OverLimit
from ghana_ludo.server.rows import PULSE
from ghana_ludo.server.services import Services
from ghana_ludo.state.tab import DATABASE_AWAY
from ghana_ludo.table.codes import codes_in
from ghana_ludo.table.record import record_of, steps_in
from ghana_ludo.table.refusal import Refusal
from ghana_ludo.table.table import Table
from ghana_ludo.web.headers import SECURITY_HEADERS, STRICT_TRANSPORT, content_policy
from ghana_ludo.web.previews import Preview, table_preview, with_preview
from ghana_ludo.web.site import FALLBACK, Page, Site, made_now
from ghana_ludo.web.visitor import Visitor

_NOT_KEPT: Final = {"cache-control": "no-store"}


class Routes:
    def __init__(self, services: Services, site: Site, preview_image: str) -> None:
        self._services, self._site, self._preview_image = services, site, preview_image

    def all(self) -> list[Route]:
        return [
            Route("/healthz", self._health),
            *([Route("/metrics", self._metrics)] if self._services.metrics else []),
            Route("/t/{code}/record", self._record),
            Route("/t/{code}", self._table),
            Route("/t/{code}/", self._table),
            Route("/carry/{token}", self._carry),
            Route("/{path:path}", self._anything),
        ]

    async def _health(self, request: Request) -> Response:
        services = self._services
        try:
            await services.database.run(lambda connection: connection.scalar(select(PULSE.c.id)))
            report = {"database": "up"}
        except DatabaseAway:
            report = {"database": "away"}
        # Play goes on without Redis, so it is reported and doesn't fail the check.
        if services.settings.redis_url:
            report["redis"] = "up" if services.bus.up else "away"
        status = 200 if report["database"] == "up" else 503
        return self._secured(request, JSONResponse(report, status, _NOT_KEPT))

    async def _metrics(self, request: Request) -> Response:
        assert self._services.metrics is not None
        text = self._services.metrics.text()
        return self._secured(request, Response(text, 200, _NOT_KEPT, CONTENT_TYPE_LATEST))

    async def _record(self, request: Request) -> Response:
        services = self._services
        try:
            services.allowances.records.spend("", self._visitor(request).address)
            table = await self._look_up(request)
            text = await services.database.run(_record_text, table.code)
        except Refusal as refusal:
            return self._plain(
                request, str(refusal), 429 if isinstance(refusal, OverLimit) else 404
            )
        except DatabaseAway:
            return self._plain(request, DATABASE_AWAY, 503)
        if text is None:
            return self._plain(request, "A game has no record until it ends.", 409)
        return self._secured(request, made_now(request, text, "text/plain"))

    async def _table(self, request: Request) -> Response:
        # The page itself says what is wrong with a code, so it is served whatever the answer.
        preview = Preview()
        with suppress(Refusal, DatabaseAway):
            preview = table_preview(await self._look_up(request))
        response = self._page(request, self._site.page(FALLBACK), preview)
        response.headers["x-robots-tag"] = "noindex"
        return response

    async def _carry(self, request: Request) -> Response:
        response = self._page(request, self._site.page(FALLBACK))
        response.headers["x-robots-tag"] = "noindex"
        return response

    async def _anything(self, request: Request) -> Response:
        path = request.scope["path"]
        if file := self._site.file(request):
            return self._secured(request, file)
        if page := self._site.page(path):
            return self._page(request, page, Preview() if path == "/" else None)
        if "." in path.rpartition("/")[2]:
            return self._plain(request, "There is no such file.", 404)
        return self._page(request, self._site.page(FALLBACK), status=404)

    async def _look_up(self, request: Request) -> Table:
        services, visitor = self._services, self._visitor(request)
        guest = ""
        if not visitor.is_new:
            guest = await services.database.run(guests.guest_of, visitor.browser)
        return await services.look_up(codes_in(request.path_params["code"]), guest, visitor.address)

    def _page(
        self, request: Request, page: Page | None, preview: Preview | None = None, status: int = 200
    ) -> Response:
        if page is None:
            return self._plain(request, "There is no such page.", 404)
        visitor, html = self._visitor(request), page.html
        if preview:
            origin = visitor.link_origin
            html = with_preview(
                html, preview, origin + request.url.path, origin + self._preview_image
            )
        response = made_now(request, html, "text/html", status)
        # The service worker's own fetches race the socket, and must not mint a second guest.
        if not visitor.is_new or _is_navigation(request):
            response.headers["set-cookie"] = visitor.set_cookie
        return self._secured(request, response, page.script_hashes)

    def _plain(self, request: Request, text: str, status: int) -> Response:
        return self._secured(request, PlainTextResponse(text + "\n", status, _NOT_KEPT))

    def _secured(self, request: Request, response: Response, hashes: str = "") -> Response:
        visitor = self._visitor(request)
        response.headers.update(SECURITY_HEADERS)
        response.headers["content-security-policy"] = content_policy(visitor.host, hashes)
        if visitor.secure:
            response.headers["strict-transport-security"] = STRICT_TRANSPORT
        else:
            # Browsers ignore it on plain http, and complain of it in the console.
            del response.headers["cross-origin-opener-policy"]
        return response

    def _visitor(self, request: Request) -> Visitor:
        if "visitor" not in request.scope:
            request.scope["visitor"] = Visitor(request, self._services.settings)
        visitor: Visitor = request.scope["visitor"]
        return visitor


def _is_navigation(request: Request) -> bool:
    # Over plain http, where no service worker runs, browsers don't say.
    return request.headers.get("sec-fetch-dest", "document") == "document"


def _record_text(connection: Connection, code: str) -> str | None:
    table = store.load(connection, code)
    if table is None or not table.ended:
        return None
    return str(record_of(table, steps_in(store.events(connection, code))))
