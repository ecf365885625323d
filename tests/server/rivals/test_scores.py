"""Which games make rivals, and how they count, on SQLite and on PostgreSQL."""

from dataclasses import replace

import pytest
from alembic import command
from alembic.config import Config
from sqlalchemy import event, select, text

from ghana_ludo.engine import LEVELS
from ghana_ludo.protocol.commands import Expire, Leave, Play, Rematch, Resume
from ghana_ludo.server.db.database import upsert
from ghana_ludo.server.db.migrations import migrate
from ghana_ludo.server.db.paging import PAGE_SIZE
from ghana_ludo.server.db.rows import BROWSERS, FORMER_IDS, RIVALS
from ghana_ludo.server.guests import profiles
from ghana_ludo.server.rivals import invitations, play_again, rival_list
from ghana_ludo.server.tables import repository
from ghana_ludo.table.model import REFEREE
from ghana_ludo.table.policy import CUP, QUICK, SLOW
from ghana_ludo.table.referee import act
from ghana_ludo.table.rosters import member_key
from tests.harness.database.query_plans import scanned_tables
from tests.harness.server import Server
from tests.harness.sockets.tabs import NAMES, ONE_TO_WIN

PARTNERS = replace(LEVELS["medium"], partners=True)
YARD = "yard,yard,yard,yard"
PARTNERS_TO_WIN = f"r:r5,home,home,home g:{YARD} y:home,home,home,home b:{YARD} r"
THREE = f"r:r5,home,home,home g:{YARD} y:{YARD} r"


@pytest.fixture(
    scope="module", params=["sqlite", pytest.param("postgresql", marks=pytest.mark.slow)]
)
def store(request, tmp_path_factory):
    """A database, with a server's handles on it. No process serves it."""
    shared, folder = request.param == "postgresql", tmp_path_factory.mktemp("store")
    url = request.getfixturevalue("postgres").new_database() if shared else ""
    store = Server(folder, database_url=url, data_dir=folder)
    migrate(store.settings)
    return store


@pytest.fixture
def guests(store, request):
    store.reseed(request.node.nodeid)
    return [store.guest(name) for name in NAMES]


def run(store, work, *arguments):
    with store.transaction() as connection:
        return work(connection, *arguments)


def scores(store, guest):
    rivals = run(store, rival_list.of_guest, guest.id).rows
    return {it["name"]: (it["won"], it["lost"]) for it in rivals}


def win(store, code, guest):
    return store.apply(code, guest, Play(store.table(code).version, "r5>home"))


def test_the_winner_beats_everybody_and_the_rest_only_meet(store, guests):
    store.played(guests[:3], policy=SLOW)
    assert scores(store, guests[0]) == {"Kofi": (1, 0), "Efua": (1, 0)}
    assert scores(store, guests[1]) == {"Ama": (0, 1), "Efua": (0, 0)}


def test_strangers_and_unfinished_games_make_no_rivals(store, guests):
    for policy in QUICK, CUP:
        assert store.played(guests[:2], policy=policy).status == "finished"
    code = store.put(store.game(guests[:2])).code
    with store.holding(code) as (connection, table):
        moment = repository.Moment(store.now(), 0, (), store.entropy)
        assert repository.apply(connection, table, REFEREE, Expire(), moment).status == "cancelled"
    assert scores(store, guests[0]) == {}


def test_partners_neither_beat_nor_lose_to_each_other(store, guests):
    store.played(guests, rules=PARTNERS, position=PARTNERS_TO_WIN)
    assert scores(store, guests[1]) == {"Ama": (0, 0), "Efua": (1, 0), "Yaw": (1, 0)}
    assert scores(store, guests[2]) == {"Ama": (0, 1), "Kofi": (0, 1), "Yaw": (0, 0)}


def test_whoever_leaves_a_partner_shares_no_win_but_does_share_a_loss(store, guests):
    ama, kofi, efua, yaw = guests
    code = store.put(store.game(guests, PARTNERS, PARTNERS_TO_WIN, die=1)).code
    for leaver, partner in (kofi, ama), (yaw, efua):
        store.apply(code, leaver, Leave())
        store.apply(code, partner, Resume())
    win(store, code, ama)
    assert scores(store, kofi) == {"Ama": (0, 0), "Efua": (0, 0), "Yaw": (0, 0)}
    assert scores(store, yaw) == {"Ama": (0, 1), "Kofi": (0, 0), "Efua": (0, 0)}


def test_of_two_workers_that_end_one_game_only_the_first_counts_it(store, guests):
    ama = guests[0]
    before = store.put(store.game(guests[:2], position=ONE_TO_WIN, die=1))
    move = Play(before.version, "r5>home")
    changes = [repository.Change(ama.id, move, act(before, ama.id, move, store.now()))]
    with store.transaction() as connection:
        repository.save(connection, before, changes, bytes, 0)
        with pytest.raises(repository.Conflict):
            repository.save(connection, before, changes, bytes, 0)
    store.apply(before.code, ama, Rematch())
    store.apply(before.code, ama, Leave())
    assert scores(store, ama) == {"Kofi": (1, 0)}


def test_a_game_that_one_had_walked_out_of_does_not_undo_a_removal(store, guests):
    ama, kofi, _ = players = guests[:3]
    store.played([ama, kofi])
    code = store.put(store.game(players, position=THREE, die=1)).code
    store.apply(code, kofi, Leave())
    run(store, rival_list.remove, kofi.id, member_key(kofi.id, ama.id))
    win(store, code, ama)
    assert (scores(store, ama), scores(store, kofi)) == ({"Efua": (1, 0)}, {"Efua": (0, 0)})


def test_a_game_left_under_an_old_id_counts_for_the_new_one(store, guests):
    ama, kofi, _, new_phone = guests
    code = store.put(store.game(guests[:3], position=THREE, die=1)).code
    store.apply(code, kofi, Leave())
    run(store, upsert, FORMER_IDS, {"id": kofi.id, "guest": new_phone.id})
    win(store, code, ama)
    assert scores(store, new_phone) == {"Ama": (0, 1), "Efua": (0, 0)}


def test_a_removal_by_either_of_two_merged_guests_holds(store, guests):
    ama, kofi, new_phone, _ = guests
    for guest in ama, new_phone:
        store.played([guest, kofi])
    run(store, play_again.find_or_set, kofi.id, member_key(kofi.id, new_phone.id), 0, store.entropy)
    run(store, rival_list.remove, ama.id, member_key(ama.id, kofi.id))
    run(store, rival_list.change_guest, ama.id, new_phone.id)
    assert scores(store, kofi) == scores(store, new_phone) == {}
    assert run(store, invitations.codes_for, [new_phone.id]) == {new_phone.id: set()}


def test_the_list_has_who_invites_first_then_the_latest_and_comes_in_pages(store, guests):
    ama, most = guests[0], PAGE_SIZE
    others = [store.guest(f"Player {number}") for number in range(most + 1)]
    for other in others:
        store.played([ama, other])
    first = others[0].id
    run(store, play_again.find_or_set, first, member_key(first, ama.id), 0, store.entropy)
    assert list(scores(store, ama)) == [f"Player {n}" for n in (0, *range(most, 1, -1))]
    rest, page = run(store, rival_list.of_guest, ama.id, 1)
    assert ([it["name"] for it in rest], page) == (["Player 1"], {"number": 1, "more": False})
    assert run(store, rival_list.of_guest, ama.id, 2).page == {"number": 0, "more": True}


def test_the_migration_counts_stored_games_as_they_would_have_been_counted(store, guests):
    ama, kofi, efua, yaw = guests
    run(store, lambda connection: connection.execute(RIVALS.delete()))
    old = store.stranger("Yaw")
    for rows in FORMER_IDS, BROWSERS:
        run(store, upsert, rows, {"id": old.id, "guest": yaw.id})
    store.played(guests, rules=PARTNERS, position=PARTNERS_TO_WIN)
    store.played([efua, old, store.stranger("Deleted")])
    store.played([ama, kofi], policy=QUICK)
    asked = store.played([kofi, ama], policy=SLOW).code
    store.apply(asked, kofi, Rematch())
    columns = RIVALS.c["guest", "rival", "won", "lost", "last_table"]
    query = select(*columns).where(RIVALS.c.guest.in_([it.id for it in guests]))
    with store.transaction() as connection:
        counted = set(connection.execute(query))
        connection.execute(text("DROP TABLE rivals"))
        connection.execute(text("DROP INDEX ix_seats_open"))
        connection.execute(text("ALTER TABLE seats DROP rematch_asked"))
        connection.execute(text("ALTER TABLE tickets DROP accepted"))
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", "ghana_ludo.server.db:migrations")
        command.stamp(config, "5")
        command.upgrade(config, "6")
        assert (set(connection.execute(query)), len(counted)) == (counted, 12)
        assert list(profiles.open_revisions(connection, [ama.id])[ama.id]) == [asked]


def test_no_statement_about_rivals_scans_a_table(store, guests):
    ama, kofi, efua, _ = guests
    store.played([ama, kofi, efua])
    ran = []

    def note(connection, cursor, sql, parameters, context, many):
        if "rivals" in sql and not many:
            ran.append((sql, parameters))

    with store.transaction() as connection:
        event.listen(connection, "before_cursor_execute", note)
        key = member_key(ama.id, kofi.id)
        code, *_ = play_again.find_or_set(connection, ama.id, key, 0, store.entropy)
        rival_list.of_guest(connection, kofi.id)
        rival_list.invited_to(connection, code, ama.id)
        invitations.codes_for(connection, [ama.id, kofi.id])
        rival_list.remove(connection, ama.id, key)
        moment = repository.Moment(0, 0, (), store.entropy)
        repository.apply(connection, repository.load(connection, code), ama.id, Leave(), moment)
        rival_list.change_guest(connection, efua.id, kofi.id)
        rival_list.forget_guest(connection, ama.id)
        event.remove(connection, "before_cursor_execute", note)
        scans = {sql: scanned_tables(connection, sql, it) for sql, it in ran}
    assert len(scans) > 10
    assert [sql for sql, tables in scans.items() if tables] == []
