"""What a whole four-player Medium game costs one player's data bundle."""

from typing import NamedTuple

from tests.harness.relay import Line
from tests.harness.sockets.socket_player import play_out
from tests.harness.sockets.tabs import NAMES, Tabs


class Traffic(NamedTuple):
    throws: int
    #: Bytes both ways: compressed, as browsers ask, and before that.
    on_the_wire: int
    as_text: int


async def whole_game(server):
    guests = [server.guest(name) for name in NAMES]
    path = f"/t/{server.put(server.game(guests, 'medium')).code}"
    with Line(server.port) as line:
        async with Tabs(server) as tabs:
            metered = await tabs.open(path, guests[0], on=line, compress=True)
            await play_out([metered, *[await tabs.open(path, guest) for guest in guests[1:]]])
            return Traffic(metered.view.throws, line.bytes, metered.bytes)
