"""`ghana-ludo stats`, beside a running server."""

import json

import pytest

from ghana_ludo.cli import main
from ghana_ludo.server.db.database import engine_for
from ghana_ludo.server.db.migrations import migrate
from ghana_ludo.server.guests import profiles
from ghana_ludo.server.settings import ServerSettings
from ghana_ludo.server.stats import counts, report
from ghana_ludo.table.policy import SLOW
from tests.harness.server import Server
from tests.harness.sockets.socket_player import LOBBY, PLAYER
from tests.harness.sockets.tabs import Tabs, all_see, eventually
from tests.harness.table_driver import NOON, person
from tests.released.test_released import SECOND

#: 4 January 2027.
MONDAY = 20_822


def stats(capsys, settings, *flags):
    where = "--data-dir", str(settings.data_dir), "--database-url", settings.database_url
    assert main(["stats", *where, *flags]) == 0
    return capsys.readouterr().out


def summed(spans):
    """A test may run over midnight."""
    if isinstance(spans[0], dict):
        return {key: summed([it[key] for it in spans]) for key in spans[0] if key != "date"}
    return sum(it or 0 for it in spans)


@pytest.mark.parametrize("shared", [False, pytest.param(True, marks=pytest.mark.slow)])
async def test_it_counts_an_evening_and_names_nobody(shared, request, tmp_path, capsys):
    url = request.getfixturevalue("postgres").new_database() if shared else ""
    with Server(tmp_path, database_url=url) as server:
        async with Tabs(server) as tabs:
            host, _unanswered = await tabs.host(), await tabs.host()
            kofi = await tabs.guest_of(host)
            await kofi.act("leave")
            await host.until(lambda: len(host.seating["seats"]) == 1)
            efua = await tabs.guest_of(host, "Efua")
            await host.act("start")
            await efua.until(lambda: efua.view.status == "playing")
            await efua.act("leave")
            await host.until(lambda: host.view.status == "finished")
            await tabs.game(policy=SLOW)
            server.ask("clean_up")

            first = await tabs.open("/quick?level=easy", host)
            server.advance(10)
            pair = first, await tabs.open("/quick?level=easy", kofi)
            await all_see(pair, lambda it: it.view and it.view.status == "playing")
            for leave in lambda it: it.emit(f"{LOBBY}.cancel"), lambda it: it.close():
                await leave(await tabs.open("/quick?level=hard", efua))
                await eventually(lambda: not server.ask("held")["queueing"])
            await efua.refused(efua.emit(f"{PLAYER}.forget_me"))
            await tabs.open("/rules")

            def today():
                found = summed(json.loads(stats(capsys, server.settings, "--json"))["days"])
                return found["quick_match"]["gave_up"] == 2 and found

            found, text = await eventually(today), stats(capsys, server.settings)
            size = json.loads(stats(capsys, server.settings, "--json"))["database_bytes"]
    assert found["players"]["new"] == 6
    assert found["invites"] == {"made": 2, "seated_somebody": 1}
    played = {kind: tuple(it.values()) for kind, it in found["games"].items() if it["started"]}
    assert played == {"friends": (1, 1), "slow": (1, 0), "quick": (1, 0)}
    assert found["quick_match"]["matched"] == 2
    assert found["quick_match"]["mean_wait_seconds"] >= 5
    assert f"{size / 1e6:,.1f} MB" in text
    assert not any(word in text for word in ("Kofi", "Efua", host.code))


def test_a_player_counts_once_a_day_and_once_a_week(tmp_path, monkeypatch):
    migrate(settings := ServerSettings(data_dir=tmp_path))
    visits = {-1: ["ama"], 0: ["ama", "kofi", "ama"], 2: ["ama", "kofi", "efua"]}
    with engine_for(settings).begin() as connection:
        for day, names in visits.items():
            monkeypatch.setattr(counts, "today", lambda it=day: MONDAY + it)
            for name in names:
                profiles.remember(connection, person(name), NOON)
                profiles.identify(connection, name, NOON)
            if not day:
                counts.add_up(connection)
        found = report.read(connection, MONDAY + 2)
        counts.add_up(connection)
        assert report.read(connection, MONDAY + 2) == found

    def players(spans):
        return [(it["date"], it["players"]["new"], it["players"]["returning"]) for it in spans]

    assert players(found["days"]) == [
        ("2027-01-06", 1, 2),
        ("2027-01-05", 0, 0),
        ("2027-01-04", 1, 1),
        ("2027-01-03", 1, 0),
    ]
    assert players(found["weeks"]) == [("2027-01-04", 2, 1), ("2026-12-28", 1, 0)]


def test_a_missing_or_older_database_gets_one_line_and_is_left_alone(tmp_path, capsys):
    assert main(["stats", "--data-dir", str(tmp_path)]) == 1
    assert "Is --data-dir right?" in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == []
    old = (SECOND / "ghana-ludo.sqlite3").read_bytes()
    (tmp_path / "ghana-ludo.sqlite3").write_bytes(old)
    assert main(["stats", "--data-dir", str(tmp_path)]) == 1
    assert "Start this release's server first." in capsys.readouterr().err
    assert (tmp_path / "ghana-ludo.sqlite3").read_bytes() == old
