"""What tests.harness.server runs. It takes orders on standard input, and ends when that closes."""

import asyncio
import json
import os
import pickle
import pkgutil
import random
import sys
import threading
import time
from contextlib import asynccontextmanager, suppress

from ghana_ludo.build import reflex_setup
from ghana_ludo.server import store
from ghana_ludo.server.database import DatabaseAway
from ghana_ludo.server.logs import configure_logs
from ghana_ludo.server.services import Services
from ghana_ludo.web.application import create_app
from ghana_ludo.web.serving import prepared, run_worker
from tests.harness.server import SteeredClock

ROUTES = ("/", "/play", "/new", "/t/[code]", "/quick", "/rules", "/games", "/carry/[token]", "/404")


class Controls:
    def __init__(self, services, guard):
        self.services, self.guard = services, guard

    async def set_clock(self, state):
        services = self.services
        vars(services.clock).update(state)
        with suppress(DatabaseAway):
            await services.pulse.beat()
            for code, _ in await services.database.run(store.due, services.clock.now(), 1000):
                await services.deadlines.fire(code)
        services.lobby.stirred.set()

    async def cpu_seconds(self):
        return time.process_time()

    async def states(self):
        """Every var of every tab, as text."""
        tabs = self.guard.tabs.by_socket.values()
        states = [state for tab in tabs for state in (tab.player, tab.table, tab.lobby)]
        return repr([getattr(state, name) for state in states for name in state.base_vars])

    async def addresses(self):
        """What limits count the tabs under."""
        return sorted(tab.caller.address for tab in self.guard.tabs.by_socket.values())

    async def set_pings(self, interval, patience):
        engine = self.guard.host._sio.eio
        engine.ping_interval, engine.ping_timeout = interval, patience

    async def age_states(self, seconds):
        """Make Reflex believe that no tab has sent anything for so long."""
        states = self.guard.host._states
        for key, (expires, token) in states._token_expires_at.items():
            states._token_expires_at[key] = expires - seconds, token
        states._purge_expired_tokens()

    async def held(self):
        """How much the worker keeps in memory."""
        return {
            "tabs": len(self.guard.tabs.by_socket),
            "states": len(self.guard.host._states.states),
            "sockets": len(self.guard.host._sio.eio.sockets),
            "rooms": len(self.services.tables.rooms),
            "places": len(self.services.presence._tabs),
            "visitors": len(self.services.lobby._visitors),
        }


def app_without_pages():
    reflex_setup.configure()
    import reflex as rx

    import ghana_ludo.state.guard  # noqa: F401
    from ghana_ludo.state.player import PlayerState

    app = rx.App(toaster=None)
    for route in ROUTES:
        app.add_page(rx.fragment, route=route, on_load=PlayerState.arrive)
    return app


def take_orders(controls, loop, answers):
    print("null", file=answers, flush=True)
    with suppress(EOFError), open(0, "rb", closefd=False, buffering=0) as orders:
        while True:
            name, arguments = pickle.load(orders)
            done = asyncio.run_coroutine_threadsafe(getattr(controls, name)(*arguments), loop)
            print(json.dumps(done.result()), file=answers, flush=True)
    os._exit(1)


def main():
    answers, sys.stdout = sys.stdout, sys.stderr
    options = pickle.load(sys.stdin.buffer)
    settings, clock = options["settings"], SteeredClock()
    vars(clock).update(options["clock"])
    entropy = random.Random(options["seed"]).randbytes

    def factory():
        services = Services(settings, clock, entropy, options["limits"])
        app = create_app(
            services, options["site"], None if options["pages"] else app_without_pages()
        )
        configure_logs()
        if options["setup"]:
            pkgutil.resolve_name(options["setup"])(services)
        lifespan = app.router.lifespan_context

        @asynccontextmanager
        async def with_controls(app):
            async with lifespan(app):
                arguments = Controls(services, app.state.guard), asyncio.get_running_loop(), answers
                threading.Thread(target=take_orders, args=arguments, daemon=True).start()
                yield

        app.router.lifespan_context = with_controls
        return app

    with prepared(settings) as listener:
        run_worker(settings, listener, factory)


if __name__ == "__main__":
    main()
