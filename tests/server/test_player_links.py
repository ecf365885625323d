"""A player's lasting link: opening it, borrowing a phone, replacing it, and its progress."""

from urllib.parse import urlsplit

from ghana_ludo.server.guests import browsers
from tests.harness.sockets.clubs_and_cups import new_group, visit
from tests.harness.sockets.player_links import claimed, link_of, offer_of, opening
from tests.harness.sockets.socket_player import LOBBY, PLAYER, PLAYER_LINK

DAY = 24 * 3600


async def replaced(tabs, guest):
    tab = await tabs.open("/keep", guest)
    before = tab.vars["player_link"]
    await tab.emit(f"{PLAYER_LINK}.replace_link")
    await tab.until(lambda: tab.vars["player_link"] != before)
    return tab


async def games_of(tabs, guest):
    return {game["code"] for game in (await tabs.open("/games", guest)).vars["open_games"]}


async def shared(tabs, guest, **told):
    """What the server sends back to a browser that has this progress."""
    tab = await tabs.open("/learn", guest)
    await tab.emit(f"{PLAYER_LINK}.share_progress", told=told)
    await tab.emit(f"{PLAYER_LINK}.read_link", link="")
    await tab.until(lambda: tab.vars["offer"])
    return tab.vars["progress"]


async def test_a_link_is_the_same_each_time_and_only_its_hash_is_stored(server, tabs):
    ama = await tabs.host()
    link = await link_of(tabs, ama)
    address, stored = urlsplit(link), server.everything_stored()
    assert (address.path, address.query, len(address.fragment)) == ("/player", "", 32)
    assert await link_of(tabs, ama) == link
    assert ama.code in stored
    assert ama.key not in stored
    assert address.fragment not in stored + server.log()


async def test_a_link_lasts_and_brings_the_name_the_seats_and_a_founders_powers(server, tabs):
    ama = server.guest("Ama Lasting")
    link = await link_of(tabs, ama)
    server.advance(200 * DAY)
    table, club = await tabs.host(ama), await new_group(tabs, "club", ama)
    for count in 2, 3:
        phone = await claimed(await tabs.open("/"), link)
        assert (phone.vars["name"], phone.vars["keeping"]["browsers"]) == ("Ama Lasting", count)
        assert await games_of(tabs, phone) == {table.code}
        assert (await visit(tabs, club.path, phone)).vars["club"]["is_founder"]


async def test_a_pasted_link_only_leads_to_a_question_and_a_bad_one_says_why(server, tabs):
    link, home = (
        await link_of(tabs, server.guest("Ama")),
        await tabs.open("/", server.guest("Kofi")),
    )
    await home.emit(f"{LOBBY}.join", text=f"Mine: {link.upper().replace('#', '%23')}.")
    await home.until(lambda: home.path == f"/player#{urlsplit(link).fragment}")
    offer = await offer_of(home, link)
    assert (offer["name"], offer["own_name"], home.vars["name"]) == ("Ama", "Kofi", "Kofi")
    assert "isn’t a whole link" in (await offer_of(home, link[:-1]))["problem"]
    assert "been replaced" in (await offer_of(home, f"#{'0' * 32}"))["problem"]


async def test_a_link_that_would_cost_a_seat_is_not_opened_until_that_is_left(server, tabs):
    host = await tabs.host()
    whatsapp, chrome = await tabs.guest_of(host), await tabs.guest_of(host, "Kofi again", "g")
    link, taker = await link_of(tabs, whatsapp), await tabs.open("/", chrome)
    (clash,) = (await offer_of(taker, link))["clashes"]
    assert await taker.refused(opening(taker, link)) == clash
    assert len(server.table(host.code).seats) == 3
    await chrome.act("leave")
    await chrome.until(lambda: not chrome.seating["me"])
    await claimed(taker, link)
    await chrome.until(lambda: chrome.seating["me"] == "y")


async def test_a_second_tap_or_tab_changes_nothing_more(server, tabs):
    link, first = await link_of(tabs, server.guest("Efua")), await tabs.open("/")
    second = await tabs.open("/", first)
    for tab in first, second:
        await offer_of(tab, link)
    for tab in first, first, second:
        await opening(tab, link)
    for tab in first, second:
        await tab.until(lambda t=tab: t.path == "/games" and t.vars["is_hydrated"])
        await tab.settle()
        assert (tab.vars["name"], tab.vars["keeping"]["browsers"], tab.notices) == ("Efua", 2, [])


async def test_replacing_signs_out_the_lost_first_phone_for_good(server, tabs):
    lost, _ = await tabs.game()
    link = await link_of(tabs, lost)
    found = await claimed(await tabs.open("/"), link)
    assert await link_of(tabs, found) != link
    keeping = await replaced(tabs, found)
    assert keeping.vars["keeping"]["browsers"] == 1
    await lost.until(lambda: not lost.seating["me"])
    assert lost.notices == [browsers.SIGNED_OUT]
    assert "watching" in await lost.refused(lost.act("pause"))
    assert "been replaced" in (await offer_of(await tabs.open("/", lost), link))["problem"]

    # Its finder deletes the player that it is now, and must not become the first one again.
    finder = await tabs.open("/games", lost)
    await finder.refused(finder.emit(f"{PLAYER}.forget_me"))
    assert (await games_of(tabs, lost), await games_of(tabs, found)) == (set(), {lost.code})
    await claimed(finder, keeping.vars["player_link"]["url"])
    assert await games_of(tabs, lost) == {lost.code}


async def test_the_games_of_a_browser_that_is_signed_out_stay_with_the_player(server, tabs):
    ama, tablet = server.guest("Ama"), server.guest("Ama too")
    won = server.played([tablet, server.guest("Kofi")])
    await claimed(await tabs.open("/", tablet), await link_of(tabs, ama))
    await replaced(tabs, ama)
    mine, theirs = [(await tabs.open("/games", it)).vars["finished_games"] for it in (ama, tablet)]
    assert ([it["code"] for it in mine], theirs) == ([won.code], [])


async def test_a_borrowed_phone_goes_back_to_its_owner_as_it_was(server, tabs):
    ama, kofi = server.guest("Ama"), server.guest("Kofi")
    hers, his = await tabs.host(ama), await tabs.host(kofi)
    link, own_link = await link_of(tabs, ama), await link_of(tabs, kofi)
    await shared(tabs, ama, lessons=["kick"])
    for ending in "give back", "sign out", "own link":
        phone = await claimed(await tabs.open("/", kofi), link, borrowing=True)
        assert (phone.vars["name"], phone.vars["keeping"]["borrowed"]) == ("Ama", True)
        assert await games_of(tabs, kofi) == await games_of(tabs, ama) == {hers.code}
        assert await shared(tabs, kofi, lessons=["coming-out"]) is None
        if ending == "give back":
            await phone.emit(f"{PLAYER_LINK}.give_back")
        elif ending == "sign out":
            link = (await replaced(tabs, ama)).vars["player_link"]["url"]
        else:
            await claimed(phone, own_link)
        await phone.until(lambda it=phone: it.vars["name"] == "Kofi")
        assert (await games_of(tabs, kofi), await games_of(tabs, ama)) == ({his.code}, {hers.code})


async def test_past_the_limit_the_oldest_browser_but_the_first_is_signed_out(server, tabs):
    ama = server.guest("Ama")
    link = await link_of(tabs, ama)
    second = await claimed(await tabs.open("/"), link)
    with server.transaction() as connection:
        for number in range(browsers.MOST_BROWSERS - 1):
            browsers.add(
                connection, browsers.Browser(f"{ama.id} {number}", ama.id, "", server.now())
            )
    assert not (await tabs.open("/games", second)).vars["keeping"]["has_link"]
    assert (await tabs.open("/games", ama)).vars["keeping"]["browsers"] == browsers.MOST_BROWSERS


async def test_progress_is_stored_only_with_a_link_and_each_browser_adds_to_it(server, tabs):
    ama = server.guest("Ama")
    first = {
        "lessons": ["kick"],
        "puzzles": [[20_000, 20_004]],
        "ladder": {"yaw": {"won": 2, "played": 3}},
    }
    await shared(tabs, ama, lessons=["coming-out"])
    link = await link_of(tabs, ama)
    assert await shared(tabs, ama, **first) is None
    phone = await claimed(await tabs.open("/"), link)
    assert await shared(tabs, phone) == first
    damaged = {
        "lessons": 7,
        "puzzles": [[0, 10**12], [20_005, 20_005], "x"],
        "ladder": {"yaw": {"won": 0, "played": 4}, "ama": {"won": 9, "played": 1}, "x": None},
    }
    assert await shared(tabs, phone, **damaged) == {
        "lessons": ["kick"],
        "puzzles": [[20_000, 20_005]],
        "ladder": {"yaw": {"won": 2, "played": 6}},
    }


async def test_a_deleted_players_link_is_dead_and_its_page_makes_no_other(server, tabs):
    ama = server.guest("Ama")
    keeping, games = await tabs.open("/keep", ama), await tabs.open("/games", ama)
    link = keeping.vars["player_link"]["url"]
    await games.refused(games.emit(f"{PLAYER}.forget_me"))
    await keeping.until(lambda: keeping.path == "/games" and keeping.vars["is_hydrated"])
    assert ama.id not in server.everything_stored()
    assert "deleted" in (await offer_of(await tabs.open("/"), link))["problem"]
