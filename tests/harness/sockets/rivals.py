"""Rivals, as socket players use them."""


def scores(home):
    return [(it["name"], it["won"], it["lost"]) for it in home.vars["rivals"]]


def invitations(home):
    return {it["name"]: it["code"] for it in home.vars["rivals"] if it["code"]}


def key_of(home, name):
    return next(it["key"] for it in home.vars["rivals"] if it["name"] == name)


async def tap(tab, key):
    """Follow the link, and wait until the tab is at its table."""
    await tab.open(f"/new?rival={key}")
    await tab.until(lambda: tab.path[:3] == "/t/" and tab.seating and tab.vars["is_hydrated"])
    return tab


async def play_again(tabs, guest, name):
    home = await tabs.open("/", guest)
    return await tap(home, key_of(home, name))
