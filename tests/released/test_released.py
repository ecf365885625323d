"""What each release stored opens whole. Never change these files: add a folder for a new format."""

import json
import shutil
import zlib
from pathlib import Path

import pytest
from sqlalchemy import select

from ghana_ludo.browser.local_game.saves import ended_save, read_save, save_text
from ghana_ludo.browser.local_game.totals import with_game
from ghana_ludo.cli import main
from ghana_ludo.protocol import commands
from ghana_ludo.protocol.store.local_game import TOTALS
from ghana_ludo.records.format import record_of
from ghana_ludo.records.parser import parse_record
from ghana_ludo.records.validate import validate
from ghana_ludo.server.db.rows import TABLES
from ghana_ludo.server.tables import table_log
from ghana_ludo.table.model import THIS_DEVICE
from ghana_ludo.table.policy import IDLE_SECONDS
from ghana_ludo.table.referee import act, turns
from ghana_ludo.table.serialization import table_data, table_from
from ghana_ludo.table.views.places import places
from tests.harness.database.stored_games import log_rows
from tests.harness.server import Server
from tests.harness.sockets.clubs_and_cups import matches
from tests.harness.sockets.socket_player import PLAYER, SocketPlayer, play_step
from tests.harness.sockets.tabs import all_see, get

FIRST, SECOND, THIRD = (Path(__file__).with_name(f"format-{number}") for number in (1, 2, 3))
# The cookies of two guests in each database, and the first one's tables.
AMA = "48d6be52eaa1acaa68fcea099a448c3a679b71cbf213b274bb81a00878ccdd17"
KOFI = "2f090de95c8269e140704a5e01c96dfba520ab6598e86bcefb182f68a73fbf97"
FINISHED, PAUSED, WAITING = "7WHJJK6HE39T", "4EKYJWPJN39A", "7X9P6PPNKYM3"


def server_of(release, folder):
    server = Server(folder, setup="tests.harness.database.stored_games:keep_logs")
    server.settings.data_dir.mkdir()
    shutil.copy(release / "ghana-ludo.sqlite3", server.settings.database_file)
    # Its own day, whatever this machine's clock says.
    server.clock.steer(1_798_200_000 - server.now())
    return server


async def test_the_first_releases_database_opens_and_its_game_goes_on(tmp_path):
    with server_of(FIRST, tmp_path) as server:
        for code in FINISHED, PAUSED, WAITING:
            server.assert_old_log_replays(code)
        ended = validate(parse_record(get(server, f"/t/{FINISHED}/record").body))[-1]
        assert str(ended.game.position) == "r:home,yard,yard,yard y:30,yard,yard,yard r"
        assert [seat.computer for seat in server.table(WAITING).seats] == [None, "master"]

        async with SocketPlayer(server.url, AMA) as ama, SocketPlayer(server.url, KOFI) as kofi:
            games = (await kofi.open("/games")).vars
            assert games["name"] == "Kɔfi 😎"
            assert {game["code"] for game in games["open_games"]} == {PAUSED, WAITING}
            assert [game["note"] for game in games["finished_games"]] == ["Ama won"]
            for player in ama, kofi:
                await player.open(f"/t/{PAUSED}")
            assert kofi.view[1:5] == ("paused", "r:yard,yard,yard,yard y:26,42,yard,yard y", 21, 2)
            assert [seat["wins"] for seat in kofi.seating["seats"]] == [1, 0]
            await ama.act("resume")
            await all_see([ama, kofi], lambda player: player.view.status == "playing")
            await play_step([ama, kofi])
        assert server.errors() == []


def test_the_first_releases_device_save_opens_and_its_game_goes_on():
    table, steps, _, record_format, _ = read_save((FIRST / "save.txt").read_text("utf-8"))
    assert [(seat.name, seat.computer) for seat in table.seats] == [
        ("Ama", None),
        ("Kofi", "master"),
    ]
    assert (str(table.game.position), table.game.die) == (
        "r:yard,yard,yard,yard y:1,47,yard,yard r",
        6,
    )
    record = record_of(turns.end(table, "idle"), steps, record_format)
    assert record.format == 1
    assert validate(parse_record(str(record).encode()))[-1].game == table.game
    after = act(table, THIS_DEVICE, commands.Play(table.version, "yard>0"), table.written)
    assert str(after.game.position) == "r:0,yard,yard,yard y:1,47,yard,yard r"


def test_the_first_releases_record_verifies(capsys):
    assert main(["verify", str(FIRST / "record.txt")]) == 0
    places = "1. Ɛsi Ɔdɔ (green)\n2. Kofi (yellow, regular computer)\n3. Ama (red)\n"
    assert places in capsys.readouterr().out


def test_a_game_of_the_first_release_keeps_places_that_counted_all_four_pieces():
    text = FIRST.with_name("format-1-one-piece-game.txt").read_bytes()
    parsed = parse_record(text)
    ended = validate(parsed)[-1]
    assert parsed.record.ranking != ended.game.ranking

    stored = table_from(table_data(ended))
    assert tuple(place["colour"] for place in places(stored)) == parsed.record.ranking
    assert str(record_of(stored, parsed.record.steps)).encode() == text


async def test_a_database_of_format_2_opens_and_its_partners_play_on(tmp_path):
    out_of_turns, partner_gone = "7WHJJK6HE39T", "99WRMKJNE7DJ"
    with server_of(SECOND, tmp_path) as server:
        for code in out_of_turns, partner_gone:
            server.assert_old_log_replays(code)
        ended = validate(parse_record(get(server, f"/t/{out_of_turns}/record").body))[-1]
        assert (ended.game.out_of_turns, ended.names(ended.game.winners)) == (True, ["Kofi"])
        async with SocketPlayer(server.url, KOFI) as kofi:
            view = (await kofi.open(f"/t/{partner_gone}")).view
            assert (view.prompt, view.face, view.turns_left) == ("Play both colours?", 6, 39)
            await kofi.act("resume")
            await kofi.until(lambda: kofi.view.status == "playing")
        assert server.errors() == []


@pytest.mark.parametrize(("release", "format_"), [(FIRST, 1), (SECOND, 2)])
async def test_a_record_keeps_its_format_when_a_player_is_deleted(release, format_, tmp_path):
    with server_of(release, tmp_path) as server:
        async with SocketPlayer(server.url, KOFI) as kofi:
            await kofi.open("/games")
            await kofi.emit(f"{PLAYER}.forget_me")
            await kofi.until(lambda: kofi.vars["deleted"])
        server.assert_old_log_replays(FINISHED)
        assert not {"Kofi", "Kɔfi 😎"} & {seat.name for seat in server.table(FINISHED).seats}
        parsed = parse_record(get(server, f"/t/{FINISHED}/record").body)
        assert parsed.record.format == format_
        assert "Former player" in [seat.name for seat in validate(parsed)[-1].seats]


@pytest.mark.parametrize("release", [FIRST, SECOND, THIRD], ids=lambda it: it.name)
async def test_a_released_game_is_the_same_once_its_log_has_been_compacted(release, tmp_path):
    def seen(server):
        with server.transaction() as connection:
            codes = connection.scalars(select(TABLES.c.code).order_by(TABLES.c.code)).all()
        ended = [it for it in map(server.table, codes) if it.ended]
        return {it.code: (it, get(server, f"/t/{it.code}/record").body) for it in ended}

    with server_of(release, tmp_path / "a") as whole, server_of(release, tmp_path / "b") as server:
        server.clock.steer(table_log.KEPT_SECONDS + IDLE_SECONDS)
        expected = seen(whole)
        server.sync_clock()
        server.ask("compact")
        assert expected
        assert [log_rows(server, code) for code in expected] == [0] * len(expected)
        assert expected.items() <= seen(server).items()


async def test_a_database_of_format_2_keeps_its_club_its_slow_table_and_its_cup(tmp_path):
    slow = "4PKJFNPXN3CJ"
    with server_of(SECOND, tmp_path) as server:
        server.assert_old_log_replays(slow)
        assert server.table(slow).policy.slow
        async with SocketPlayer(server.url, KOFI) as kofi:
            await kofi.open("/club/4ETXT4DJ3J69")
            await kofi.until(lambda: kofi.vars.get("standings"))
            assert (kofi.vars["club"]["name"], kofi.vars["club"]["founder"]) == (
                "Ɔdɔ family",
                "Ama",
            )
            standings = kofi.vars["standings"]["ever"]
            assert [(it["wins"], it["games"]) for it in standings] == [(1, 1), (0, 1)]
            await kofi.open("/cup/7X9P6PPNKYM3")
            await kofi.until(lambda: kofi.vars.get("bracket"))
            assert [match[0] for match in matches(kofi)] == [[2], [1, 0], [2, -1]]
            server.advance(3600)
            await kofi.until(lambda: kofi.vars["bracket"]["champion"] == 2)
        assert server.errors() == []


def test_a_device_save_of_format_2_opens_with_its_turns_and_its_take_back():
    save = read_save((SECOND / "save.txt").read_text("utf-8"))
    assert (save.table.teams, save.table.game.turns_left("r")) == ("two_colours", 37)
    back = save.taken_back(0).table.game
    position = "r:0,0,6,yard g:13,15,17,home y:26,28,yard,yard b:43,b1,yard,yard y"
    assert (str(back.position), back.die) == (position, 2)


@pytest.mark.parametrize(("release", "format_", "left"), [(FIRST, 1, "y"), (SECOND, 2, "gb")])
def test_a_finished_device_save_counts_and_keeps_its_record_when_compressed(release, format_, left):
    data = json.loads((release / "save.txt").read_text("utf-8").partition("\n")[2])
    table = data["table"]
    table["status"], table["game"][1], table["game"][4] = "finished", None, list(left)
    body = json.dumps(data)
    old = ended_save(f"{format_} {zlib.crc32(body.encode())}\n{body}")
    assert with_game(TOTALS.default, old)["levels"] == {"hard": {"won": 1, "played": 1}}
    new = read_save(save_text(old))
    before, after = (record_of(it.table, it.steps, it.record_format) for it in (old, new))
    assert (after.format, str(after)) == (format_, str(before))


def test_a_record_of_format_2_verifies(capsys):
    assert main(["verify", str(SECOND / "record.txt")]) == 0
    places = (
        "1. Yaw (green and blue, regular computer)\n- Ɛsi Ɔdɔ (left)\n2. Kofi (red and yellow)\n"
    )
    assert places in capsys.readouterr().out


async def test_a_database_of_format_3_keeps_a_claim_an_award_and_a_removal(tmp_path):
    claimed, awarded = "9CFYXYA47TDR", "7X9P6PPNKYM3"
    with server_of(THIRD, tmp_path) as server:
        for code in claimed, awarded:
            server.assert_old_log_replays(code)
        assert get(server, f"/t/{claimed}/record").body == (THIRD / "record.txt").read_bytes()
        assert parse_record(get(server, f"/t/{awarded}/record").body).record.awarded_to == "y"
        async with SocketPlayer(server.url, KOFI) as kofi:
            (game,) = (await kofi.open("/games")).vars["finished_games"]
            assert game["note"] == "Ama won"
            assert 1_798_190_000 < game["date"] < 1_798_191_000
            await kofi.open("/club/4ETXT4DJ3J69")
            club = await kofi.until(lambda: kofi.vars.get("club"))
            assert (club["name"], club["new_founder"]) == ("Ama’s club", True)
            assert [member["name"] for member in club["removed"]] == ["Efua"]
            await kofi.open("/cup/4PKJFNPXN3CJ")
            bracket = await kofi.until(lambda: kofi.vars.get("bracket"))
            assert bracket["decisions"] == [
                "Withdrew Player 2.",
                "Semi-finals: awarded a match to Player 0.",
            ]
        assert server.errors() == []


def test_a_device_save_of_format_3_opens_with_its_take_back():
    save = read_save((THIRD / "save.txt").read_text("utf-8"))
    assert [seat.name for seat in save.table.seats] == ["Ɛsi", "Kofi", "Yaw"]
    others = "g:yard,yard,yard,yard y:yard,yard,yard,yard"
    assert str(save.table.game.position) == f"r:5,43,yard,yard {others} g"
    back = save.taken_back(0).table.game
    assert (str(back.position), back.die) == (f"r:4,43,yard,yard {others} r", 1)


def test_a_record_of_format_3_verifies(capsys):
    assert main(["verify", str(THIRD / "record.txt")]) == 0
    assert "1. Ama (red)\n2. Kofi (yellow)\nKofi was offline too long.\n" in capsys.readouterr().out
