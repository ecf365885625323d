"""A guest's lists, carrying seats to another browser, and deleting a guest."""

from sqlalchemy import select

from ghana_ludo.engine import Rules
from ghana_ludo.server.carrying import LINK_MINUTES
from ghana_ludo.server.forgetting import STAND_IN
from ghana_ludo.server.rows import METADATA
from tests.harness.socket_player import LOBBY, PLAYER, play_step
from tests.harness.tabs import ONE_TO_WIN, get, seat_of

YELLOW_TO_MOVE = "r:10,yard,yard,yard y:30,yard,yard,yard y"


def everything_stored(server):
    with server.transaction() as connection:
        return repr([connection.execute(select(rows)).all() for rows in METADATA.sorted_tables])


async def carry_link(tabs, guest):
    tab = await tabs.open("/games", guest)
    await tab.emit(f"{PLAYER}.make_carry_link")
    return await tab.until(lambda: tab.vars.get("carry", {}).get("url"))


async def claimed(tab, link):
    await tab.emit(f"{PLAYER}.claim", text=link)
    await tab.until(lambda: tab.path == "/games" and tab.vars["is_hydrated"])
    return tab


async def test_a_visitor_who_only_looks_leaves_no_row(server, tabs):
    ama, _ = await tabs.game()
    looker = server.stranger("Yaw")
    for path in "/", "/rules", "/games", "/quick", ama.path:
        await tabs.open(path, looker)
    assert looker.id not in everything_stored(server)


async def test_cookies_and_carry_links_are_stored_only_as_hashes(server, tabs):
    ama = await tabs.host()
    token = (await carry_link(tabs, ama)).rpartition("/")[2]
    stored = everything_stored(server)
    assert ama.code in stored
    assert ama.key not in stored
    assert token not in stored


async def test_a_newcomer_is_not_offered_the_name_of_somebody_they_will_play(server, tabs):
    for place in "table", "queue":
        newcomer = await tabs.open("/", server.stranger(""))
        usual = newcomer.vars["name"]
        namesake = server.guest(usual)
        if place == "table":
            path = (await tabs.host(namesake)).path
        else:
            path = (await tabs.open("/quick?level=easy&size=4", namesake)).path
        await newcomer.open(path)
        assert usual != newcomer.vars["name"] == newcomer.vars["avatar"].title()
        assert (await tabs.open(path, namesake)).vars["name"] == usual


async def test_a_new_name_is_checked_and_remembered(tabs):
    ama = await tabs.open("/")
    rename = f"{PLAYER}.rename"
    assert await ama.refused(ama.emit(rename, name="", avatar="efua")) == "Please type a name."
    await ama.emit(rename, name=" Ɛfua ", avatar="efua")
    await ama.until(lambda: ama.vars["name"] == "Ɛfua")
    assert seat_of(await tabs.host(ama), "r")["name"] == "Ɛfua"


async def test_open_games_are_listed_with_those_that_wait_for_me_first(server, tabs):
    ama, kofi, efua = (server.guest(name) for name in ("Ama", "Kofi", "Efua"))
    await tabs.game([ama, kofi], position=ONE_TO_WIN)
    theirs = await tabs.game([ama, efua], position=YELLOW_TO_MOVE, die=3)
    await tabs.host(ama)
    for path in "/", "/games":
        lister = await tabs.open(path, ama)
        assert [(line["title"], line["note"]) for line in lister.vars["open_games"]] == [
            ("Kofi", "Your turn"),
            ("Your table", "Waiting for friends"),
            ("Efua", "Efua’s turn"),
        ]
    await play_step(theirs)
    await lister.until(lambda: sum(line["mine"] for line in lister.vars["open_games"]) == 2)


async def test_finished_games_are_listed_with_wins_by_level(server, tabs):
    ama, kofi = server.guest("Ama"), server.guest("Kofi")
    await tabs.won_game([ama, kofi], rules="hard")
    await tabs.won_game([kofi, ama], rules="hard")
    await tabs.won_game([ama, kofi], rules=Rules(enter_on_one=True, safe_starts=True))
    page = (await tabs.open("/games", ama)).vars
    assert [line["note"] for line in page["finished_games"]] == ["You won", "Kofi won", "You won"]
    assert page["open_games"] == []
    assert {wins["level"]: (wins["won"], wins["played"]) for wins in page["wins"]} == {
        "easy": (0, 0),
        "medium": (0, 0),
        "hard": (1, 2),
        "": (1, 1),
    }


async def test_a_seat_taken_in_whatsapp_is_carried_to_chrome_with_no_ghost_seat(server, tabs):
    ama = await tabs.host()
    whatsapp = await tabs.guest_of(ama)
    chrome = await claimed(await tabs.open("/"), await carry_link(tabs, whatsapp))
    assert chrome.vars["name"] == "Kofi"
    await chrome.open(ama.path)
    await whatsapp.reconnect()
    assert chrome.sitting["me"] == whatsapp.sitting["me"] == "y"
    assert len(server.table(ama.code).seats) == 2


async def test_a_browser_that_takes_a_carry_link_keeps_its_own_games_too(server, tabs):
    old, kofi = await tabs.game(position=ONE_TO_WIN, die=1)
    other, _ = await tabs.game()
    typing = await tabs.open("/", old)
    await typing.emit(f"{LOBBY}.join", text=f"Here: {await carry_link(tabs, other)} .")
    await typing.until(lambda: len(typing.vars["open_games"]) == 2)

    await other.open(kofi.path)
    assert other.sitting["me"] == "r"
    await old.settle()
    await play_step([old, kofi, other])
    assert other.view.status == "finished"
    assert server.replayed(kofi.code) == server.table(kofi.code)


async def test_one_person_who_sat_down_in_two_browsers_ends_with_one_seat(server, tabs):
    ama = await tabs.host()
    whatsapp, chrome = await tabs.guest_of(ama), await tabs.guest_of(ama, "Kofi again", "g")
    await claimed(await tabs.open("/", chrome), await carry_link(tabs, whatsapp))
    await ama.until(lambda: not seat_of(ama, "g"))
    await chrome.until(lambda: chrome.sitting["me"] == "y")


async def test_a_carry_link_works_once_and_not_for_long(server, tabs):
    ama, stranger = server.guest("Ama"), await tabs.open("/")

    async def refusal(tab, text):
        return await tab.refused(tab.emit(f"{PLAYER}.claim", text=text))

    replaced, link = await carry_link(tabs, ama), await carry_link(tabs, ama)
    assert "used or is too old" in await refusal(stranger, replaced)
    assert "isn’t a whole link" in await refusal(stranger, link[:-1])
    assert "has those games already" in await refusal(await tabs.open("/", ama), link)
    await claimed(await tabs.open("/"), link)
    assert "used or is too old" in await refusal(stranger, link)

    link = await carry_link(tabs, ama)
    server.advance(LINK_MINUTES * 60 + 1)
    assert "used or is too old" in await refusal(stranger, link)


async def test_deleting_a_guest_leaves_no_trace_of_them_and_the_others_their_games(server, tabs):
    gone, kofi = server.guest("Nana Forgotten"), server.guest("Kofi")
    finished, _ = await tabs.won_game([gone, kofi])
    _, opponent = await tabs.game([gone, kofi])
    host = await tabs.host(kofi)
    sitter = await tabs.open(host.path, gone)
    for name in "Nana Renamed", "Nana Forgotten":
        await sitter.act("sit", name=name, avatar="ama", colour="y")
    await sitter.settle()
    second_browser = server.guest("Nana Elsewhere")
    elsewhere, _ = await tabs.game([second_browser, kofi])
    deleting = await claimed(await tabs.open("/", second_browser), await carry_link(tabs, gone))
    await carry_link(tabs, gone)

    assert "deleted" in await deleting.refused(deleting.emit(f"{PLAYER}.forget_me"))
    stored = everything_stored(server)
    assert [trace for trace in ("Nana", gone.id, second_browser.id) if trace in stored] == []
    await deleting.until(lambda: not deleting.vars["finished_games"] + deleting.vars["open_games"])
    assert not deleting.vars["name"].startswith("Nana")

    await opponent.until(lambda: seat_of(opponent, "r")["name"] == STAND_IN)
    assert opponent.view.prompt == "Kofi wins!"
    await host.until(lambda: not seat_of(host, "y"))
    for tab in finished, opponent, host, elsewhere:
        assert server.replayed(tab.code) == server.table(tab.code)
    assert STAND_IN in get(server, f"/t/{finished.code}/record").text
