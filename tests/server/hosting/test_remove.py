"""`ghana-ludo remove`, beside a running server."""

import io
import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from ghana_ludo.cli import main
from ghana_ludo.engine import Rules
from ghana_ludo.protocol.rules_codec import table_query
from ghana_ludo.server.guests.profiles import YOU_ARE_BARRED
from ghana_ludo.table.codes import spaced
from ghana_ludo.table.policy import QUICK, TURN_SECONDS
from tests.harness.server import ROOT
from tests.harness.sockets.clubs_and_cups import (
    entry,
    first_match,
    join_club,
    new_group,
    sit_down,
    started_cup,
    visit,
)
from tests.harness.sockets.player_links import claimed, link_of
from tests.harness.sockets.socket_player import CLUB, play_step
from tests.harness.sockets.tabs import all_see, get, seat_of
from tests.harness.sockets.voice import send


@pytest.fixture
def remove(server, capsys, monkeypatch):
    def run(*arguments, answer="y", status=0, folder=server.settings.data_dir):
        monkeypatch.setattr("sys.stdin", io.StringIO(f"{answer}\n"))
        # The command has an event loop of its own.
        with ThreadPoolExecutor() as thread:
            ran = thread.submit(main, ["remove", *arguments, "--data-dir", str(folder)])
        assert ran.result() == status
        return "".join(capsys.readouterr())

    return run


def rows_naming(server, code):
    """But for the word of the takedown itself."""
    with closing(sqlite3.connect(server.settings.database_file)) as database:
        return [row for row in database.iterdump() if code in row and "takedowns" not in row[:30]]


async def test_a_table_is_shown_first_and_then_goes_whole_from_open_pages_too(server, tabs, remove):
    ama, kofi, efua = await tabs.game(3)
    code, watcher, home = ama.code, await tabs.open(ama.path), await tabs.open("/", kofi)
    await play_step([ama, kofi, efua])
    send(server, ama)
    for refusal in "n", "":
        shown = remove(f"{server.url}/t/{code}", answer=refusal, status=1)
        assert "table of “Ama”, “Efua” and “Kofi” (playing)" in shown
        assert "Nothing was changed" in shown
    assert server.table(code)
    assert "The table is removed" in remove(spaced(code).lower())
    await all_see([ama, kofi, watcher], lambda tab: "owner has removed" in tab.vars["problem"])
    await home.until(lambda: home.vars["open_games"] == [])
    assert (ama.seating, rows_naming(server, code)) == (None, [])
    assert "No table" in (await efua.reconnect()).vars["problem"]
    server.advance(TURN_SECONDS)
    assert "No club, cup or table has that code" in remove(code, status=1)


async def test_a_finished_game_goes_with_its_record_and_its_players_can_play_again(
    server, tabs, remove
):
    ama, _ = await tabs.won_game()
    code = ama.code
    assert get(server, f"/t/{code}/record").status == 200
    remove(code, "--yes", answer="n")
    await ama.until(lambda: ama.vars["problem"])
    assert get(server, f"/t/{code}/record").status == 404
    games = await tabs.open("/games", ama)
    assert games.vars["finished_games"] == []
    await games.open(f"/new?rival={games.vars['rivals'][0]['key']}")
    await games.until(lambda: games.seating)


async def test_a_club_goes_with_its_cups(server, tabs, remove):
    founder = await new_group(tabs, "club", server.guest("Ama"))
    await founder.emit(f"{CLUB}.rename", name="A club of insults")
    member, link = await join_club(tabs, founder.path, "Kofi"), server.url + founder.path
    games = await tabs.open("/games", member)
    await founder.emit(f"{CLUB}.make_cup", league=False)
    await founder.until(lambda: founder.vars["cup"])
    assert "the club “A club of insults”, with 2 members, its standings and 1 cup" in remove(link)
    await member.until(lambda: "removed" in member.vars["club_problem"])
    await founder.until(lambda: "removed" in founder.vars["cup_problem"])
    await games.until(lambda: games.vars["groups"] == [])
    assert rows_naming(server, "A club of insults") == []


async def test_a_cups_match_goes_only_with_its_cup(server, tabs, remove):
    organiser, players = await started_cup(tabs, 4)
    playing, _, code = await first_match(organiser, players)
    await sit_down(playing, code)
    assert f"remove its cup, {organiser.vars['cup']['code']}" in remove(code, status=1)
    assert "4 players and 2 tables in play" in remove(organiser.path)
    await all_see(playing, lambda tab: "owner has removed" in tab.vars["problem"])
    await organiser.until(lambda: organiser.vars["cup_problem"])
    assert rows_naming(server, code) == []


async def test_a_barred_guest_loses_their_name_and_can_only_watch_in_any_browser(
    server, tabs, remove
):
    rude = server.guest("Rude words")
    second = await claimed(tabs.new(), await link_of(tabs, rude))
    theirs, kofi, efua = await tabs.game([rude, server.guest("Kofi"), server.guest("Efua")])
    assert "bars the guest “Rude words”" in remove(kofi.code, "--bar", answer="n", status=1)
    assert "The guest is barred" in remove(kofi.code, "--bar")
    await kofi.until(lambda: seat_of(kofi, "r")["name"] == "Former player")
    await theirs.until(lambda: YOU_ARE_BARRED in theirs.notices and not theirs.seating["me"])
    await play_step([kofi, efua])
    server.assert_replays(kofi.code)
    assert "Nobody can be barred" in remove(kofi.code, "--bar", status=1)

    host, club, cup = await tabs.host(), await new_group(tabs, "club"), await new_group(tabs, "cup")
    for browser in rude, second:
        for path in "/new", "/new?what=club", "/new?what=cup", "/quick?level=easy":
            tab = await tabs.open(path, browser)
            await tab.until(lambda it=tab: it.notices == [YOU_ARE_BARRED])
        at_table = await tabs.open(host.path, browser)
        at_club, at_cup = [await visit(tabs, it.path, browser) for it in (club, cup)]
        assert {
            await at_table.refused(at_table.act("sit", name="Rude", avatar="ama")),
            await at_club.refused(at_club.emit(f"{CLUB}.join", name="Rude", avatar="ama")),
            await at_cup.refused(entry(at_cup, "Rude")),
        } == {YOU_ARE_BARRED}
        assert (
            get(server, f"/play-me?{table_query(Rules(), 2)}", browser, method="POST").status == 403
        )
        for tab in at_table, at_club, at_cup:
            await tab.close()
    assert len(server.table(host.code).seats) == 1


async def test_the_maker_of_a_club_or_a_cup_is_barred_and_nobody_made_a_match(server, tabs, remove):
    for what in "club", "cup":
        maker = await new_group(tabs, what, server.guest(f"Of the {what}"))
        assert f"“Of the {what}”" in remove(maker.path, "--bar")
        await maker.until(lambda it=maker: YOU_ARE_BARRED in it.notices)
    ama, _ = await tabs.game(policy=QUICK)
    assert "Nobody can be barred" in remove(ama.code, "--bar", status=1)


def test_a_wrong_link_folder_or_release_is_one_line_and_changes_nothing(remove, tmp_path):
    code, old = "3ACDEFHJKMNP", ROOT / "tests/released/format-2/ghana-ludo.sqlite3"
    assert "not the link or the code" in remove("https://example.org/", status=1)
    assert "Is --data-dir right?" in remove(code, folder=tmp_path, status=1)
    copy = shutil.copy(old, tmp_path)
    (line,) = remove(code, folder=tmp_path, status=1).splitlines()
    assert "Start this release's server first" in line
    assert (tmp_path / copy).read_bytes() == old.read_bytes()
