"""The list of these addresses, with those of health, records and shared tables."""

import asyncio
import gzip

from prometheus_client import CONTENT_TYPE_LATEST
from starlette.requests import Request
from starlette.responses import JSONResponse, PlainTextResponse, Response
from starlette.routing import Route

from ghana_ludo.protocol.lobby import CONNECTION_CHECK, PLAY_ME
from ghana_ludo.protocol.refusal import Refusal
from ghana_ludo.protocol.rules_codec import table_in_query
from ghana_ludo.routes import PageRoute
from ghana_ludo.server.db.database import DATABASE_AWAY, DatabaseAway
from ghana_ludo.server.guests import profiles, shared_tables
from ghana_ludo.server.ops.limits import OverLimit
from ghana_ludo.state.worker import Worker
from ghana_ludo.table.codes import codes_in
from ghana_ludo.table.model import Table
from ghana_ludo.web.api.alerts import alert_route
from ghana_ludo.web.api.messages import plain_text
from ghana_ludo.web.api.voice import voice_routes
from ghana_ludo.web.requester import Requester


def api_routes(worker: Worker) -> list[Route]:
    services = worker.services

    async def health(request: Request) -> Response:
        away = services.database.away
        report = {"database": "away" if away else "up"}
        # Play goes on without Redis, so it is reported and doesn't fail the check.
        if services.settings.redis_url:
            report["redis"] = "up" if services.wakeups.redis_up else "away"
        return JSONResponse(report, 503 if away else 200)

    async def metrics(request: Request) -> Response:
        if services.metrics is None:
            return plain_text("There is no such page.", 404)
        return Response(services.metrics.text(), media_type=CONTENT_TYPE_LATEST)

    async def connection_check(request: Request) -> Response:
        return JSONResponse({"cookie": Requester(request, services.settings).sent_cookie})

    async def record(request: Request) -> Response:
        requester = Requester(request, services.settings)
        try:
            services.allowances.records.spend("", requester.address)
            table = await look_up_table(worker, requester, request.path_params["code"])
            gzipped = await services.records.gzipped(table.code) if table.ended else None
        except Refusal as refusal:
            return plain_text(str(refusal), 429 if isinstance(refusal, OverLimit) else 404)
        except DatabaseAway:
            return plain_text(DATABASE_AWAY, 503)
        if gzipped is None:
            return plain_text("A game has no record until it ends.", 409)
        if "gzip" in request.headers.get("accept-encoding", ""):
            response = PlainTextResponse(gzipped, headers={"content-encoding": "gzip"})
        else:
            response = PlainTextResponse(await asyncio.to_thread(gzip.decompress, gzipped))
        if "download" in request.query_params:
            name = f"ludo-{table.code}.txt"
            response.headers["content-disposition"] = f'attachment; filename="{name}"'
        return response

    async def play_me(request: Request) -> Response:
        """Finds or sets the table whose link goes out with a game's picture."""
        requester, run = Requester(request, services.settings), services.database.run
        if not (requester.sent_cookie and requester.from_our_page):
            return plain_text("Only the game’s own pages can set a table.", 403)
        try:
            rules, size = table_in_query(request.query_params)
        except ValueError as error:
            return plain_text(f"No such table can be set: {error}.", 400)
        game, now = request.query_params.get("game", ""), services.clock.now()
        try:
            host = await run(profiles.identify, requester.browser, now)
            share = shared_tables.Share(host.person, game, rules, size)
            code, is_set = await run(shared_tables.find, share)
            if not is_set:
                services.allowances.tables.spend(host.person.guest, requester.address)
                if not host.stored:
                    services.allowances.guests.spend(host.person.guest, requester.address)
                code = await run(shared_tables.find_or_set, share, now, services.entropy)
        except Refusal as refusal:
            return plain_text(str(refusal), 429 if isinstance(refusal, OverLimit) else 403)
        except DatabaseAway:
            return plain_text(DATABASE_AWAY, 503)
        return JSONResponse({"url": requester.link_origin + PageRoute.TABLE.address(code)})

    return [
        Route(PLAY_ME, play_me, methods=["POST"]),
        Route("/healthz", health),
        Route("/metrics", metrics),
        Route(CONNECTION_CHECK, connection_check),
        alert_route(services),
        *voice_routes(worker),
        Route(PageRoute.TABLE.address("{code}/record"), record),
    ]


async def look_up_table(worker: Worker, requester: Requester, typed_code: str) -> Table:
    guest = ""
    if requester.sent_cookie:
        guest = await worker.services.database.run(profiles.guest_of, requester.browser)
    return await worker.tables.look_up(codes_in(typed_code), guest, requester.address)
