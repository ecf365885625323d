"""The table whose link goes out with a game's picture."""

import asyncio

import aiohttp

from ghana_ludo.engine import LENGTHS
from ghana_ludo.protocol.rules_codec import table_query

RULES = LENGTHS["short"]


async def shared(server, guest, game="3ACDEFHJKMNP", size=4):
    """The code of the table."""
    async with aiohttp.ClientSession(server.url, headers={"cookie": f"guest={guest.key}"}) as web:
        reply = await web.post(f"/play-me?game={game}&{table_query(RULES, size)}")
        return (await reply.json())["url"].rpartition("/")[2]


async def test_each_sharer_has_one_table_for_each_game_even_when_asking_twice_at_once(server):
    ama, kofi = server.guest("Ama"), server.guest("Kofi")
    (code,) = set(await asyncio.gather(*(shared(server, ama) for _ in range(3))))
    assert (await shared(server, ama), server.table(code).rules) == (code, RULES)
    assert len({code, await shared(server, kofi), await shared(server, ama, "4ACDEFHJKMNP")}) == 3


async def test_a_table_that_is_full_started_or_has_other_rules_is_not_sent_again(server, tabs):
    async def do(guest, code, command, **fields):
        tab = await tabs.open(f"/t/{code}", guest)
        await tab.act(command, **fields)
        await tab.settle()
        assert not tab.notices

    ama, kofi = server.guest("Ama"), server.guest("Kofi")
    full, started = await shared(server, ama, size=2), await shared(server, ama)
    for code in full, started:
        await do(kofi, code, "sit", name="Kofi", avatar="kofi")
    assert await shared(server, ama, size=2) != full
    assert await shared(server, ama) == started

    await do(ama, started, "start")
    changed = await shared(server, ama)
    await do(ama, changed, "arrange", rules={"safe_starts": True})
    last = await shared(server, ama)
    assert (len({started, changed, last}), await shared(server, ama)) == (3, last)
