"""No typed word passes between strangers, and any of them can be avoided."""

import gzip

from alembic import command
from alembic.config import Config
from sqlalchemy import text

from ghana_ludo.protocol.commands import Play
from ghana_ludo.server.db import migrations
from ghana_ludo.server.db.database import engine_for, upsert
from ghana_ludo.server.db.rows import AVOIDED, RECORDS
from ghana_ludo.server.quick_match.avoiding import MOST_AVOIDED
from ghana_ludo.table.policy import FRIENDS, QUICK
from tests.harness.database.stored_games import add_to_old_schema
from tests.harness.server import Server
from tests.harness.sockets.player_links import claimed, link_of
from tests.harness.sockets.queues import is_playing, queued
from tests.harness.sockets.socket_player import LOBBY, PLAYER, TABLE
from tests.harness.sockets.tabs import ONE_TO_WIN, all_see, get, seat_of

RUDE = "Rude 0244123456"


async def avoid(tab, colour="y", on=True):
    await tab.emit(f"{TABLE}.avoid", colour=colour, on=on)
    await tab.until(lambda: (colour in tab.vars["avoided_colours"]) == on)


async def assert_kept_apart(tabs, one, other):
    waiting = [await queued(tabs, guest=guest) for guest in (one, other)]
    onlooker = await tabs.open("/quick")
    await onlooker.until(lambda: onlooker.vars["queues"]["easy-2-full"] == 2)
    for tab in waiting:
        assert (tab.seating, tab.vars["ticket"]["waiting"]) == (None, 1)
        await tab.until(lambda it=tab: it.vars["queues"]["easy-2-full"] == 1)
    return waiting


async def test_a_stranger_is_sent_the_avatars_name_and_no_other_anywhere(server, tabs):
    rude = await queued(tabs, guest=server.guest(RUDE, "yaw"))
    await rude.emit(f"{PLAYER}.rename", name=f"{RUDE}!", avatar="ebo")
    await rude.until(lambda: rude.vars["avatar"] == "ebo")
    ama = await queued(tabs, guest=server.guest("Ama"))
    await all_see([ama, rude], is_playing)
    code, watcher = ama.code, await tabs.open(ama.path)
    assert "fixed" in await rude.refused(rude.act("sit", name=RUDE))
    await rude.act("say", phrase="slipper", at="y")
    await rude.act("leave")
    await ama.until(lambda: ama.view.status == "finished")
    assert seat_of(ama, "r")["name"] == seat_of(rude, "r")["name"] == "Ebo"
    for tab in ama, rude:
        await tab.act("rematch")
    await ama.until(lambda: ama.seating["next_code"])
    for path in f"/t/{ama.seating['next_code']}", f"/replay?table={code}", "/", "/games":
        await ama.open(path)
    assert [game["title"] for game in ama.vars["finished_games"]] == ["Ebo"]
    pages = [get(server, f"/t/{code}{it}").text for it in ("", "/record")]
    assert all("Ebo" in page for page in pages)
    assert "Rude" not in "".join([*ama.frames, *watcher.frames, *pages])
    assert rude.vars["name"] == f"{RUDE}!"
    server.assert_replays(code)


def test_a_match_that_was_stored_with_typed_names_loses_them_and_a_friends_game_does_not(tmp_path):
    server = Server(tmp_path)
    server.settings.data_dir.mkdir()
    players = [server.stranger(RUDE, "yaw"), server.stranger("Former player", "ama")]
    with engine_for(server.settings).begin() as connection:
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", migrations.__path__[0])
        command.upgrade(config, "6")
        tables = [server.game(players, position=ONE_TO_WIN, die=1) for _ in range(2)]
        for table, policy in zip(tables, (QUICK, FRIENDS), strict=True):
            add_to_old_schema(connection, table._replace(policy=policy))
            upsert(
                connection, RECORDS, {"code": table.code, "gzipped": gzip.compress(RUDE.encode())}
            )
        # As they were before a table had these fields.
        for column in "tables.data", "log.command":
            rows, name = column.split(".")
            newer = ',"seat_request":null,"turned_away":[],"ends_by":0'
            connection.execute(
                text(f"UPDATE {rows} SET {name} = replace({name}, :it, '')"), {"it": newer}
            )
    with server:
        for table in tables:
            server.apply(table.code, players[0], Play(table.version, "r5>home"))
            server.assert_replays(table.code)
        quick, friends = (get(server, f"/t/{table.code}/record").text for table in tables)
        assert [seat.name for seat in server.table(tables[0].code).seats] == [
            "Yaw",
            "Former player",
        ]
        assert ("Yaw" in quick, RUDE in quick, friends) == (True, False, RUDE)


async def test_an_avoided_player_is_not_told_and_meets_others_until_it_is_undone(server, tabs):
    ama, kofi = await tabs.won_game(policy=QUICK)
    await kofi.settle()
    await avoid(ama)
    await kofi.settle()
    assert (kofi.vars["avoided_colours"], kofi.notices) == ([], [])
    assert (await tabs.open(ama.path, ama)).vars["avoided_colours"] == ["y"]
    assert (await tabs.open("/games", kofi)).vars["avoided"] == []

    first, second = await assert_kept_apart(tabs, kofi, ama)
    third = await queued(tabs)
    await all_see([first, third], is_playing)
    await first.act("leave")
    again = await queued(tabs, guest=kofi)
    games = await tabs.open("/games", ama)
    (listed,) = games.vars["avoided"]
    assert (listed["avatar"], again.seating) == ("kofi", None)
    await games.emit(f"{PLAYER}.stop_avoiding", key=listed["key"])
    await all_see([second, again], is_playing)
    await ama.until(lambda: ama.vars["avoided_colours"] == [])


async def test_no_offer_brings_two_together_who_avoid_each_other(tabs):
    ama, kofi = await tabs.won_game(policy=QUICK)
    await avoid(ama)
    waiting = [await queued(tabs, guest=ama), await queued(tabs, size=4, guest=kofi)]
    for tab in waiting:
        assert "no longer waiting" in await tab.refused(tab.emit(f"{LOBBY}.accept_offer"))


async def test_avoiding_outlasts_a_move_to_another_browser_and_the_others_deletion(server, tabs):
    ama, kofi = await tabs.won_game(policy=QUICK)
    await avoid(ama)
    new_ama, new_kofi = server.guest("Ama"), server.guest("Kofi")
    for tab, new in (ama, new_ama), (kofi, new_kofi):
        await claimed(tab, await link_of(tabs, new))
    await kofi.refused(kofi.emit(f"{PLAYER}.forget_me"))
    waiting = await assert_kept_apart(tabs, new_ama, new_kofi)
    await ama.refused(ama.emit(f"{PLAYER}.forget_me"))
    await all_see([waiting[1], await queued(tabs, guest=new_ama)], is_playing)


async def test_only_a_matchs_player_avoids_only_another_and_only_so_many(server, tabs):
    guests = [server.guest("Ama"), server.guest("Kofi")]
    (ama, _), (friend, _) = await tabs.game(guests, policy=QUICK), await tabs.game()
    rows = (
        {"guest": guests[0].id, "other": str(n), "avatar": "ama", "date": 0}
        for n in range(MOST_AVOIDED)
    )
    with server.transaction() as connection:
        upsert(connection, AVOIDED, *rows)
    for tab, colour, why in (
        (await tabs.open(ama.path), "y", "watching"),
        (friend, "y", "quick match"),
        (ama, "r", "other players"),
        (ama, "b", "other players"),
        (ama, "y", f"{MOST_AVOIDED} players"),
    ):
        assert why in await tab.refused(tab.emit(f"{TABLE}.avoid", colour=colour, on=True))
