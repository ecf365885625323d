"""Carry links, as socket players use them."""

from urllib.parse import urlsplit

from tests.harness.sockets.socket_player import PLAYER


async def carry_link(tabs, guest):
    tab = await tabs.open("/games", guest)
    await tab.emit(f"{PLAYER}.make_carry_link")
    return await tab.until(lambda: tab.vars.get("carry", {}).get("url"))


async def offer_of(tab, link):
    return (await tab.open(urlsplit(link).path)).vars["offer"]


async def claimed(tab, link):
    await offer_of(tab, link)
    await tab.emit(f"{PLAYER}.claim")
    await tab.until(lambda: tab.path == "/games" and tab.vars["is_hydrated"])
    return tab
