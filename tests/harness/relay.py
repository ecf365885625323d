"""A phone's line to the server: a relay on loopback that counts, slows and cuts what it carries.

    with Line(server.port) as line:
        page.goto(line.url)
        assert line.bytes < 300_000

The browser's own meters and throttles see one page. This also sees its service worker, its socket
and what the browser fetches for itself, as a data bundle does.
"""

import asyncio
import re
import threading
from contextlib import suppress
from dataclasses import dataclass

_REQUEST = re.compile(rb"GET ([^ ?]+)\S* HTTP/1.1\r\n")
_COOKIE = re.compile(rb"(?im)^cookie: .*\n")
_PACKET_BYTES = 4096


@dataclass
class Fetch:
    path: str
    #: Both ways, headers included.
    bytes: int = 0
    status: int = 0


class Line:
    def __init__(self, port, *, bits_a_second=None, round_trip=0):
        #: The server's. Change it, and `drop`, to deploy another server.
        self.port = port
        self.fetches = []
        #: Requests for paths that begin with any of these are cut off.
        self.blocked = ()
        #: Whether requests lose their cookies, as in a browser that blocks them.
        self.drops_cookies = False
        self._rate, self._round_trip = bits_a_second, round_trip
        self._free_at = {"up": 0, "down": 0}
        self._calls = set()
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)

    def __enter__(self):
        self._thread.start()
        self._listener = self._run(asyncio.start_server(self._serve, "127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self._listener.sockets[0].getsockname()[1]}"
        return self

    def __exit__(self, *_):
        self._loop.call_soon_threadsafe(self._listener.close)
        self.drop()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    @property
    def bytes(self):
        return sum(fetch.bytes for fetch in self.fetches)

    def downloaded(self):
        """The path of each file that came whole, once for each time that it did."""
        return [fetch.path for fetch in self.fetches if fetch.status == 200]

    def forget(self):
        self.fetches = []

    def drop(self):
        """Ends every open connection."""

        async def cancel():
            for call in self._calls:
                call.cancel()
            await asyncio.gather(*self._calls, return_exceptions=True)

        self._run(cancel())

    def _run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result()

    async def _serve(self, from_phone, to_phone):
        call, to_server, fetch = asyncio.current_task(), None, Fetch("")
        self._calls.add(call)

        def sent(packet):
            nonlocal fetch
            if request := _REQUEST.match(packet):
                fetch = Fetch(request[1].decode())
                if fetch.path.startswith(self.blocked):
                    raise ConnectionResetError
                self.fetches.append(fetch)
            fetch.bytes += len(packet)

        def received(packet):
            if not fetch.status and packet.startswith(b"HTTP/1.1 "):
                fetch.status = int(packet[9:12])
            fetch.bytes += len(packet)

        try:
            with suppress(OSError, ExceptionGroup, asyncio.CancelledError):
                # Setting up a connection takes a round trip of its own.
                await asyncio.sleep(self._round_trip)
                from_server, to_server = await asyncio.open_connection("127.0.0.1", self.port)
                async with asyncio.TaskGroup() as both:
                    both.create_task(self._carry("up", from_phone, to_server, sent))
                    both.create_task(self._carry("down", from_server, to_phone, received))
        finally:
            self._calls.discard(call)
            for writer in filter(None, (to_phone, to_server)):
                writer.close()

    async def _carry(self, way, reader, writer, note):
        """All connections share each way's rate. A packet then spends half a round trip aloft."""
        loop, aloft = self._loop, asyncio.Queue()

        async def land():
            while True:
                due, packet = await aloft.get()
                await asyncio.sleep(due - loop.time())
                if not packet:
                    raise ConnectionResetError
                writer.write(packet)
                await writer.drain()

        async with asyncio.TaskGroup() as group:
            group.create_task(land())
            while packet := await reader.read(_PACKET_BYTES if self._rate else 1 << 16):
                note(packet)
                if self.drops_cookies:
                    packet = _COOKIE.sub(b"", packet)
                if self._rate:
                    start = max(self._free_at[way], loop.time() - 0.01)
                    self._free_at[way] = start + len(packet) * 8 / self._rate
                    await asyncio.sleep(self._free_at[way] - loop.time())
                aloft.put_nowait((loop.time() + self._round_trip / 2, packet))
            aloft.put_nowait((loop.time() + self._round_trip / 2, b""))
