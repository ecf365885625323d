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
from types import SimpleNamespace

from ghana_ludo.server.db.database import DatabaseAway
from ghana_ludo.server.ops.logs import configure_logs
from ghana_ludo.server.services import Services
from ghana_ludo.server.tables import repository
from ghana_ludo.web import requester
from ghana_ludo.web.application import create_app
from ghana_ludo.web.serving import prepared, run_worker
from tests.harness.server import SteeredClock


class Controls:
    def __init__(self, events):
        self.worker, self.services = events.worker, events.worker.services
        self.tabs, self.host = events.sessions.by_socket, events.host
        self.pings = events.pings

    async def set_clock(self, state):
        services = self.services
        vars(services.clock).update(state)
        with suppress(DatabaseAway):
            await services.outages.check()
            for code, _ in await services.database.run(repository.due, services.clock.now(), 1000):
                await self.worker.timers.fire(code)
            await self.worker.results.sweep()
        services.wakeups.cast_net()

    async def send_alerts(self):
        """Returns when every alert that is due has been posted, held or dropped."""
        sender = self.services.alert_sender
        await sender.send_due()
        while sender.sending:  # noqa: ASYNC110
            await asyncio.sleep(0.01)

    async def seed_cookies(self, seed):
        """A newcomer's name and avatar follow from their cookie."""
        rng = random.Random(f"cookies {seed}")
        requester.secrets = SimpleNamespace(token_hex=lambda size: rng.randbytes(size).hex())

    async def clean_up(self):
        await self.services.clean_up()

    async def compact(self):
        """Returns when no log is due."""
        while await self.services.compaction.step():
            pass

    async def run_every_job(self):
        """Each that time or the poll can wake. The server must have no Redis."""
        wakeups = self.services.wakeups
        for job in {*wakeups._periods, *wakeups._conditions, *wakeups._in_net}:
            await job._work()

    async def cpu_seconds(self):
        return time.process_time()

    async def states(self):
        """Every var of every tab, as text."""
        states = [state for tab in self.tabs.values() for state in tab.session.states]
        return repr([getattr(state, name) for state in states for name in state.base_vars])

    async def addresses(self):
        """What limits count the tabs under."""
        return sorted(tab.session.client.address for tab in self.tabs.values())

    async def set_pings(self, interval, patience):
        self.pings.ping_seconds, self.pings.pong_seconds = interval, patience

    async def age_states(self, seconds):
        """Make Reflex believe that no tab has sent anything for so long."""
        states = self.host._states
        for key, (expires, token) in states._token_expires_at.items():
            states._token_expires_at[key] = expires - seconds, token
        states._purge_expired_tokens()

    async def held(self):
        """How much the worker keeps in memory."""
        return {
            "tabs": len(self.tabs),
            "states": len(self.host._states.states),
            "sockets": len(self.pings) + len(self.host._senders),
            "tables": len(self.worker.tables.by_code),
            "places": len(self.services.presence._tabs),
            "pages": len(self.worker.clubs.by_key) + len(self.worker.cups.by_key),
            "queue_tabs": len(self.worker.matchmaker.subscribers),
            "queueing": sum(bool(tab.queue) for tab in self.worker.matchmaker.subscribers),
        }

    async def call(self, name, *arguments):
        """Call "tests.module:function" here, with the Services first."""
        return pkgutil.resolve_name(name)(self.services, *arguments)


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
        app = create_app(services, options["site"])
        configure_logs()
        if options["setup"]:
            pkgutil.resolve_name(options["setup"])(services)
        lifespan = app.router.lifespan_context

        @asynccontextmanager
        async def with_controls(app):
            async with lifespan(app):
                arguments = Controls(app.state.events), asyncio.get_running_loop(), answers
                threading.Thread(target=take_orders, args=arguments, daemon=True).start()
                yield

        app.router.lifespan_context = with_controls
        return app

    with prepared(settings) as listener:
        run_worker(settings, listener, factory)


if __name__ == "__main__":
    main()
