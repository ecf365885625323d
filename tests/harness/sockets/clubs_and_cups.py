"""Clubs and cups, as socket players use them."""

import asyncio

from ghana_ludo.protocol.groups.cups import MatchView
from ghana_ludo.server.cups import cup_store
from tests.harness.sockets.socket_player import CLUB, CUP


async def new_group(tabs, what, guest=None):
    """`what` is "club" or "cup"."""
    maker = await tabs.open(f"/new?what={what}", guest)
    await maker.until(lambda: maker.vars[what] and maker.vars["is_hydrated"])
    return maker


async def visit(tabs, path, guest=None, **options):
    visitor = await tabs.open(path, guest, **options)
    what = path.split("/")[1]
    await visitor.until(lambda: visitor.vars.get(f"{what}_problem") or visitor.vars.get(what))
    return visitor


async def join_club(tabs, path, name, guest=None):
    member = await visit(tabs, path, guest)
    await member.emit(f"{CLUB}.join", name=name, avatar="kofi")
    await member.until(lambda: member.vars["club"]["me"])
    return member


def entry(player, name):
    return player.emit(f"{CUP}.enter", name=name, avatar="ama", value=player.rng.randbytes(8).hex())


async def enter_cup(tabs, path, name, guest=None):
    player = await visit(tabs, path, guest)
    await entry(player, name)
    await player.until(lambda: player.vars["my_cup"]["number"] >= 0)
    return player


async def started_cup(tabs, size, table_size=2, organiser=None):
    """The organiser's tab, and the players' in order of entry. None has yet come to a match."""
    organiser = organiser or await new_group(tabs, "cup")
    await organiser.emit(f"{CUP}.set_table_size", size=table_size)
    players = [await enter_cup(tabs, organiser.path, f"Player {n}") for n in range(size)]
    await organiser.emit(f"{CUP}.start")
    for tab in organiser, *players:
        await tab.until(lambda it=tab: it.vars["bracket"]["rounds"])
    return organiser, players


def stored_cup(server, tab):
    with server.transaction() as connection:
        return cup_store.load(connection, tab.vars["cup"]["code"])


def key_of(tab, number):
    return tab.vars["cup"]["players"][number]["key"]


def matches(tab, stage=None):
    every = [MatchView(*match) for it in tab.vars["bracket"]["rounds"] for match in it["matches"]]
    return [match for match in every if stage in (None, match.stage)]


async def first_match(organiser, players):
    """The tabs and the numbers of the first match that waits for its players, and its code."""
    match = (await organiser.until(lambda: matches(organiser, "waiting")))[0]
    return [players[number] for number in match.players], match.players, match.code


async def sit_down(players, code):
    """The players open their match, and its game starts."""
    for player in players:
        player.follows_redirects = False
    await asyncio.gather(*(player.open(f"/t/{code}") for player in players))
    for player in players:
        await player.until(lambda it=player: it.code == code and it.view.status == "playing")
        player.follows_redirects = True


async def started_league(tabs, size):
    """A tab of the founder's on the club's page, and the players'. The first is the founder."""
    club = await new_group(tabs, "club")
    members = [await join_club(tabs, club.path, f"Player {n}") for n in range(1, size)]
    organiser = await visit(tabs, club.path, club)
    await organiser.emit(f"{CLUB}.make_cup", league=True)
    await organiser.until(lambda: organiser.vars["cup"])
    path = organiser.path
    players = [
        await enter_cup(tabs, path, f"Player {n}", it) for n, it in enumerate([club, *members])
    ]
    await organiser.emit(f"{CUP}.start")
    for tab in players:
        await tab.until(lambda it=tab: it.vars["my_cup"]["fixtures"])
    return club, players


def fixture_between(one, other):
    number = other.vars["my_cup"]["number"]
    return next(it for it in one.vars["my_cup"]["fixtures"] if it["opponent"] == number)


async def set_fixture(one, other, slow=False):
    """Gives the code of its table."""
    await one.emit(f"{CUP}.set_table", match=fixture_between(one, other)["key"], slow=slow)
    return await one.until(lambda: fixture_between(one, other)["code"])


async def league_game(tabs, one, other, slow=False):
    """A new tab for each, at their game."""
    path = f"/t/{await set_fixture(one, other, slow)}"
    second = await tabs.open(path, other)
    return await tabs.open(path, one), second
