"""A guest's lists, their seats in another browser, and deleting a guest."""

from collections import Counter

import pytest

from ghana_ludo.engine import Rules
from ghana_ludo.protocol.commands import Leave
from ghana_ludo.protocol.lobby import CONNECTION_CHECK, COOKIES_BLOCKED
from ghana_ludo.server.guests import profiles
from ghana_ludo.server.guests.guest_deletion import STAND_IN
from ghana_ludo.server.tables import repository
from ghana_ludo.table.codes import spaced
from ghana_ludo.table.policy import QUICK
from ghana_ludo.table.referee import act
from tests.harness.sockets.player_links import claimed, link_of
from tests.harness.sockets.socket_player import LOBBY, NAVIGATION, PLAYER, play_step
from tests.harness.sockets.tabs import ONE_TO_WIN, eventually, get, seat_of

YELLOW_TO_MOVE = "r:10,yard,yard,yard y:30,yard,yard,yard y"


async def test_a_visitor_who_only_looks_leaves_no_row(server, tabs):
    ama, _ = await tabs.game()
    looker = server.stranger("Yaw")
    for path in "/", "/rules", "/games", "/quick", ama.path:
        await tabs.open(path, looker)
    assert looker.id not in server.everything_stored()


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
    host = await tabs.host(ama)
    await host.act("addcomputer", colour="y", computer="regular")
    await host.act("freeseat", colour="y")
    await host.settle()
    for path in "/", "/games":
        lister = await tabs.open(path, ama)
        assert [(line["title"], line["note"]) for line in lister.vars["open_games"]] == [
            ("Kofi", "Your turn"),
            (f"Your table {spaced(host.code)}", "Waiting for friends"),
            ("Efua", "Efua’s turn"),
        ]
    await play_step(theirs)
    await lister.until(lambda: sum(line["mine"] for line in lister.vars["open_games"]) == 2)


async def test_finished_games_are_listed_with_wins_by_level(server, tabs):
    ama, kofi = server.guest("Ama"), server.guest("Kofi")
    await tabs.won_game([ama, kofi], rules="hard")
    await tabs.won_game([kofi, ama], rules="hard")
    await tabs.won_game([ama, kofi], rules=Rules(back_kick=True))
    page = (await tabs.open("/games", ama)).vars
    assert [line["note"] for line in page["finished_games"]] == ["You won", "Kofi won", "You won"]
    assert page["open_games"] == []
    assert {wins["level"]: (wins["won"], wins["played"]) for wins in page["wins"]} == {
        "easy": (0, 0),
        "medium": (0, 0),
        "hard": (1, 2),
        "": (1, 1),
    }


async def test_a_finished_game_keeps_its_date_through_a_visit_and_a_new_browser(server, tabs):
    ama, kofi = server.guest("Ama"), server.guest("Kofi")
    winner, _ = await tabs.won_game([ama, kofi])
    (line,) = (await tabs.open("/games", ama)).vars["finished_games"]
    assert line["date"] == pytest.approx(server.now(), abs=600)
    server.advance(3 * 24 * 3600)
    await winner.act("leave")
    await winner.settle()
    await claimed(await tabs.open("/", ama), await link_of(tabs, server.guest("Efua")))
    assert (await tabs.open(winner.path, ama)).seating["me"] == "r"
    (later,) = (await tabs.open("/games", ama)).vars["finished_games"]
    assert later["date"] == line["date"]


async def test_whoever_leaves_a_match_that_goes_on_finds_it_in_a_list(tabs):
    ama, *others = await tabs.game(4, policy=QUICK)
    await ama.act("leave")
    await ama.until(lambda: ama.seating["out"])
    games = await tabs.open("/games", ama)
    (line,) = games.vars["finished_games"]
    assert (line["code"], line["note"]) == (ama.code, "You are out; the others play on")
    for player in others[1:]:
        await player.act("leave")
    await ama.until(lambda: ama.view.status == "finished")
    assert (await tabs.open("/games", ama)).vars["finished_games"][0]["note"] == "Kofi won"


async def test_a_players_link_rewrites_no_finished_game_and_all_still_count(server, tabs):
    ama, kofi = server.guest("Ama"), server.guest("Kofi")
    now = server.now()
    won = [act(server.game([ama, kofi]), kofi.id, Leave(), now) for _ in range(50)]
    server.put(*won)
    taker = await claimed(await tabs.open("/", ama), await link_of(tabs, server.guest("Efua")))
    assert [server.table(table.code) for table in won] == won
    assert {wins["level"]: wins["won"] for wins in taker.vars["wins"]}["medium"] == 50
    assert {line["note"] for line in taker.vars["finished_games"]} == {"You won"}


async def test_a_seat_taken_in_whatsapp_is_carried_to_chrome_with_no_ghost_seat(server, tabs):
    ama = await tabs.host()
    whatsapp = await tabs.guest_of(ama)
    chrome = await claimed(await tabs.open("/"), await link_of(tabs, whatsapp))
    assert chrome.vars["name"] == "Kofi"
    await chrome.open(ama.path)
    await whatsapp.reconnect()
    assert chrome.seating["me"] == whatsapp.seating["me"] == "y"
    assert len(server.table(ama.code).seats) == 2


async def test_a_browser_that_takes_a_players_link_keeps_its_own_games_too(server, tabs):
    old, kofi = await tabs.game(position=ONE_TO_WIN, die=1)
    other, _ = await tabs.game()
    typing = await claimed(await tabs.open("/", old), await link_of(tabs, other))
    await typing.until(lambda: len(typing.vars["open_games"]) == 2)

    await other.open(kofi.path)
    assert other.seating["me"] == "r"
    await old.settle()
    await play_step([old, kofi, other])
    assert other.view.status == "finished"
    server.assert_replays(kofi.code)


async def test_without_cookies_one_may_watch_but_not_sit_queue_or_host(server, tabs):
    host, blocked = await tabs.host(), tabs.new()
    blocked.key = None
    assert (await blocked.open(host.path)).vars["checking_cookie"]
    await blocked.emit(f"{NAVIGATION}.report_cookie", kept=False)
    await blocked.until(lambda: blocked.seating)
    sit = blocked.act("sit", name="Kofi", avatar="kofi", colour="y")
    for asking in sit, blocked.open("/quick?level=easy"), blocked.open("/new"):
        assert await blocked.refused(asking) == COOKIES_BLOCKED
    assert profiles.hashed(blocked.key) not in server.everything_stored()


async def test_a_cookie_that_the_socket_set_serves_once_the_page_has_found_it_kept(server, tabs):
    ama = tabs.new()
    ama.key = None
    await ama.open("/new")
    assert get(server, CONNECTION_CHECK).text == '{"cookie":false}'
    assert get(server, CONNECTION_CHECK, ama).text == '{"cookie":true}'
    await ama.emit(f"{NAVIGATION}.report_cookie", kept=True)
    await ama.until(lambda: ama.seating and ama.vars["is_hydrated"])
    assert (await ama.reconnect()).seating["me"] == "r"


async def test_a_guest_deleted_while_another_tab_queues_is_put_in_no_ticket(server, tabs):
    gone = server.guest("Nana Queueing")
    queueing, deleting = await tabs.open("/quick?level=easy", gone), await tabs.open("/games", gone)
    await deleting.refused(deleting.emit(f"{PLAYER}.forget_me"))
    await queueing.emit(f"{LOBBY}.heartbeat")
    await queueing.until(lambda: queueing.path == "/quick" and queueing.vars["is_hydrated"])
    stranger = await tabs.open("/quick?level=easy")
    await stranger.until(lambda: stranger.vars.get("ticket", {}).get("waiting") == 1)
    assert gone.id not in server.everything_stored()


def count_tables_read(services):
    """Runs in the server. The number of tables that lists have read, and of their polls."""
    if not hasattr(services, "counts"):
        services.counts = counts = Counter()
        load_all, open_revisions = repository.load_all, profiles.open_revisions
        repository.load_all = lambda it, codes: (
            counts.update(tables=len(codes)) or load_all(it, codes)
        )
        profiles.open_revisions = lambda *it: counts.update(polls=1) or open_revisions(*it)
    return services.counts["tables"], services.counts["polls"]


async def test_an_idle_home_page_reads_only_the_table_that_changes(server, tabs):
    def counts():
        return server.ask("call", "tests.server.test_guests:count_tables_read")

    ama, kofi = server.guest("Ama"), server.guest("Kofi")
    server.put(*(server.game([ama, kofi]) for _ in range(5)))
    players = await tabs.game([ama, kofi], position=YELLOW_TO_MOVE, die=3)
    home = await tabs.open("/", ama)
    tables, polls = counts()
    await eventually(lambda: counts()[1] > polls)
    lines = home.vars["open_games"]
    await play_step(players)
    await home.until(lambda: home.vars["open_games"] != lines)
    assert counts()[0] == tables + 1


async def test_deleting_a_guest_leaves_no_trace_of_them_and_the_others_their_games(server, tabs):
    gone, kofi = server.guest("Obaa Forgotten"), server.guest("Kofi")
    finished, _ = await tabs.won_game([gone, kofi])
    _, opponent = await tabs.game([gone, kofi])
    host = await tabs.host(kofi)
    sitter = await tabs.open(host.path, gone)
    for name in "Obaa Renamed", "Obaa Forgotten":
        await sitter.act("sit", name=name, avatar="ama", colour="y")
    await sitter.settle()
    second_browser = server.guest("Obaa Elsewhere")
    elsewhere, _ = await tabs.game([second_browser, kofi])
    deleting = await claimed(await tabs.open("/", second_browser), await link_of(tabs, gone))
    await link_of(tabs, gone)
    lister = await tabs.open("/games", kofi)
    assert "Obaa" in str(lister.vars["finished_games"])

    assert "deleted" in await deleting.refused(deleting.emit(f"{PLAYER}.forget_me"))
    stored = server.everything_stored()
    assert [trace for trace in ("Obaa", gone.id, second_browser.id) if trace in stored] == []
    await deleting.until(lambda: not deleting.vars["finished_games"] + deleting.vars["open_games"])
    await deleting.until(lambda: not deleting.vars["name"].startswith("Obaa"))

    await opponent.until(lambda: seat_of(opponent, "r")["name"] == STAND_IN)
    assert opponent.view.prompt == "Kofi wins!"
    await host.until(lambda: not seat_of(host, "y"))
    for tab in opponent, host, lister:
        await tab.until(lambda it=tab: "Obaa" not in str(it.vars))
    for tab in finished, opponent, host, elsewhere:
        server.assert_replays(tab.code)
    assert STAND_IN in get(server, f"/t/{finished.code}/record").text
