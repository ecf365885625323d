"""Players' lasting links, as socket players use them."""

from urllib.parse import urlsplit

from tests.harness.sockets.socket_player import PLAYER_LINK


async def link_of(tabs, guest):
    tab = await tabs.open("/keep", guest)
    return tab.vars["player_link"]["url"]


async def offer_of(tab, link):
    await tab.open("/player")
    tab.vars["offer"] = None
    await tab.emit(f"{PLAYER_LINK}.read_link", link=f"#{urlsplit(link).fragment}")
    return await tab.until(lambda: tab.vars["offer"])


def opening(tab, link, borrowing=False):
    fragment = f"#{urlsplit(link).fragment}"
    return tab.emit(f"{PLAYER_LINK}.open_link", link=fragment, borrowing=borrowing)


async def claimed(tab, link, borrowing=False):
    await offer_of(tab, link)
    await opening(tab, link, borrowing)
    await tab.until(lambda: tab.path == "/games" and tab.vars["is_hydrated"])
    return tab
