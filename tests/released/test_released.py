"""What each release stored opens whole. Never change these files: add a folder for a new format."""

import shutil
from pathlib import Path

from ghana_ludo.browser.saves import read_save
from ghana_ludo.cli import main
from ghana_ludo.table import commands, turns
from ghana_ludo.table.reading import read_record
from ghana_ludo.table.record import record_of
from ghana_ludo.table.referee import act
from ghana_ludo.table.retrace import retrace
from ghana_ludo.table.table import THIS_DEVICE
from tests.harness.server import Server
from tests.harness.socket_player import SocketPlayer, play_step
from tests.harness.tabs import all_see, get

FIRST = Path(__file__).with_name("format-1")
# The cookies of its two guests, and its tables.
AMA = "48d6be52eaa1acaa68fcea099a448c3a679b71cbf213b274bb81a00878ccdd17"
KOFI = "2f090de95c8269e140704a5e01c96dfba520ab6598e86bcefb182f68a73fbf97"
FINISHED, PAUSED, WAITING = "7WHJJK6HE39T", "4EKYJWPJN39A", "7X9P6PPNKYM3"


async def test_the_first_releases_database_opens_and_its_game_goes_on(tmp_path):
    server = Server(tmp_path)
    server.settings.data_dir.mkdir()
    shutil.copy(FIRST / "ghana-ludo.sqlite3", server.settings.database_file)
    # Its own day, whatever this machine's clock says.
    server.clock.steer(1_798_200_000 - server.now())
    with server:
        for code in FINISHED, PAUSED, WAITING:
            assert server.replayed(code) == server.table(code)
        ended = retrace(read_record(get(server, f"/t/{FINISHED}/record").body))[-1]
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
            assert [seat["wins"] for seat in kofi.sitting["seats"]] == [1, 0]
            await ama.act("resume")
            await all_see([ama, kofi], lambda player: player.view.status == "playing")
            await play_step([ama, kofi])
        assert server.errors() == []


def test_the_first_releases_device_save_opens_and_its_game_goes_on():
    table, steps = read_save((FIRST / "save.txt").read_text("utf-8"))
    assert [(seat.name, seat.computer) for seat in table.seats] == [
        ("Ama", None),
        ("Kofi", "master"),
    ]
    assert (str(table.game.position), table.game.die) == (
        "r:yard,yard,yard,yard y:1,47,yard,yard r",
        6,
    )
    record = record_of(turns.end(table, "idle"), steps)
    assert retrace(read_record(str(record).encode()))[-1].game == table.game
    after = act(table, THIS_DEVICE, commands.Play(table.version, "yard>0"), table.written)
    assert str(after.game.position) == "r:0,yard,yard,yard y:1,47,yard,yard r"


def test_the_first_releases_record_verifies(capsys):
    assert main(["verify", str(FIRST / "record.txt")]) == 0
    places = "1. Ɛsi Ɔdɔ (green)\n2. Kofi (yellow, regular computer)\n3. Ama (red)\n"
    assert places in capsys.readouterr().out
