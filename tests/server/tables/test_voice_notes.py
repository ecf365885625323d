"""Who may send and hear a voice note, what counts as one, and how long it is kept."""

import pytest

from ghana_ludo.protocol.talk.voice import NOTE_BYTES
from ghana_ludo.server.db.backup import back_up
from ghana_ludo.server.ops.cleanup import CLEANUP_SECONDS
from ghana_ludo.server.ops.limits import Rate
from ghana_ludo.server.voice.voice_notes import KEPT_MINUTES, SLOW_KEPT_DAYS
from ghana_ludo.table.policy import CUP, QUICK, SLOW
from tests.harness.server import ROOMY, Server
from tests.harness.sockets.player_links import claimed, link_of
from tests.harness.sockets.socket_player import PLAYER, TABLE
from tests.harness.sockets.tabs import Tabs, all_see, eventually, get
from tests.harness.sockets.voice import MP4, OGG, WEBM, WORDS, fetch, mark_heard, notes_of, send


def holds(folder, audio):
    return any(audio in file.read_bytes() for file in folder.iterdir())


@pytest.mark.parametrize(
    ("audio", "kind"), [(WEBM, "webm"), (OGG, "ogg"), (MP4, "mp4")], ids=["webm", "ogg", "mp4"]
)
async def test_a_note_reaches_the_others_as_audio_alone_and_changes_no_table(
    server, tabs, audio, kind
):
    ama, kofi = await tabs.game()
    before = server.table(ama.code)
    assert send(server, ama, audio, content_type="text/html").status == 204
    (note,) = await notes_of(kofi)
    assert (note["colour"], note["missed"], ama.vars["voice_notes"]) == ("r", False, [])
    status, headers, body = fetch(server, kofi, note)
    assert (status, headers["content-type"], body) == (200, f"audio/{kind}", audio)
    assert (headers["cache-control"], headers["x-content-type-options"]) == ("no-store", "nosniff")
    assert "sandbox" in headers["content-security-policy"]
    assert server.table(ama.code) == before
    assert WORDS.decode() not in "".join(kofi.frames) + server.log()


async def test_only_the_tables_own_players_send_and_fetch(server, tabs):
    ama, kofi, efua = await tabs.game(3)
    watcher, elsewhere = await tabs.open(ama.path), (await tabs.game())[0]
    send(server, ama)
    (note,) = await notes_of(kofi)
    await efua.act("leave")
    await notes_of(efua, 0)
    await efua.until(lambda: not efua.seating["voice"])
    assert (watcher.seating["voice"], watcher.vars.get("voice_notes", [])) == (False, [])
    for outsider in watcher, elsewhere, efua, None:
        assert send(server, outsider, code=ama.code).status == 403
        for method in "GET", "DELETE":
            assert fetch(server, outsider, note, ama.code, method).status == 403
    assert fetch(server, elsewhere, note).status == 404
    assert send(server, ama, origin="https://example.org").status == 403
    assert fetch(server, kofi, note).body == WEBM


@pytest.mark.parametrize("policy", [QUICK, CUP], ids=["quick", "cup"])
async def test_strangers_have_no_voice(server, tabs, policy):
    ama, _ = await tabs.game(policy=policy)
    assert (ama.seating["voice"], send(server, ama).status) == (False, 403)


async def test_there_is_no_voice_before_a_game_or_with_only_computers_to_hear(server, tabs):
    ama = await tabs.host()
    await ama.act("addcomputer", colour="y", computer="beginner")
    assert send(server, ama).status == 403
    await ama.act("start")
    await ama.until(lambda: ama.view.status == "playing")
    assert (ama.seating["voice"], send(server, ama).status) == (False, 403)


@pytest.mark.parametrize(
    ("audio", "status", "why"),
    [
        (b"", 415, "not a voice note"),
        (b"<script>", 415, "not a voice note"),
        (WEBM + b"V_VP8", 415, "sound alone"),
        (MP4 + b"hdlr" + bytes(8) + b"vide", 415, "sound alone"),
        (WEBM.ljust(NOTE_BYTES + 1), 413, "at most 32 KB"),
    ],
    ids=["empty", "text", "webm video", "mp4 video", "large"],
)
async def test_what_is_no_note_is_refused_with_the_reason(server, tabs, audio, status, why):
    ama, kofi = await tabs.game()
    answer = send(server, ama, audio)
    assert (answer.status, why in answer.text) == (status, True)
    assert send(server, ama, WEBM.ljust(NOTE_BYTES)).status == 204
    assert len(fetch(server, kofi, *await notes_of(kofi)).body) == NOTE_BYTES


async def test_a_note_goes_once_everybody_has_heard_it(server, tabs):
    ama, kofi, efua = await tabs.game(3, policy=SLOW)
    send(server, ama)
    (note,) = await notes_of(kofi)
    for _ in range(2):
        mark_heard(server, kofi, note)
    await notes_of(kofi, 0)
    assert (await notes_of(efua), fetch(server, efua, note).status) == ([note], 200)
    mark_heard(server, efua, note)
    assert fetch(server, efua, note).status == 404


async def test_at_a_slow_table_notes_wait_in_order_through_a_restart(server, tabs):
    ama, kofi = await tabs.game(policy=SLOW)
    await kofi.emit(f"{TABLE}.report_looking", looking=False)
    await ama.until(lambda: not ama.seating["seats"][1]["connected"])
    send(server, ama, OGG)
    assert (await notes_of(kofi))[0]["missed"]
    send(server, ama, MP4)
    server.restart()
    notes = await notes_of(await kofi.reconnect(), 2)
    assert [(it["missed"], fetch(server, kofi, it).body) for it in notes] == [
        (True, OGG),
        (True, MP4),
    ]


@pytest.mark.parametrize(
    ("options", "seconds"),
    [({}, KEPT_MINUTES * 60), ({"policy": SLOW}, SLOW_KEPT_DAYS * 24 * 3600)],
    ids=["live", "slow"],
)
async def test_an_unheard_note_is_in_no_file_by_its_time_and_never_in_a_backup(
    tmp_path, options, seconds
):
    with Server(tmp_path) as server:
        async with Tabs(server) as tabs:
            ama, kofi = await tabs.won_game(**options)
            send(server, ama)
            (note,) = await notes_of(kofi)
            back_up(server.settings.data_dir, tmp_path / "backup")
            assert WORDS not in (tmp_path / "backup").read_bytes()
            server.advance(seconds - 4 * CLEANUP_SECONDS)
            server.ask("clean_up")
            assert fetch(server, kofi, note).body == WEBM
            assert holds(server.settings.data_dir, WORDS)
            server.advance(2 * CLEANUP_SECONDS)
            assert fetch(server, kofi, note).status == 404
            await eventually(
                lambda: not (server.ask("clean_up") or holds(server.settings.data_dir, WORDS))
            )


async def test_a_note_follows_its_speaker_to_another_browser_and_is_deleted_with_them(server, tabs):
    ama, kofi = await tabs.game(policy=SLOW)
    send(server, ama)
    (note,) = await notes_of(kofi)
    moved = await claimed(ama, await link_of(tabs, server.guest("Ama")))
    assert fetch(server, kofi, note).status == 200
    await moved.emit(f"{PLAYER}.forget_me")
    await notes_of(kofi, 0)
    with server.transaction() as connection:
        left = connection.exec_driver_sql("SELECT id FROM voice_notes").scalars().all()
    assert note["id"] not in left


async def test_notes_are_limited_for_a_guest_a_table_and_the_server(tmp_path):
    held = {"notes_held_a_guest": 2, "notes_held_a_table": 3, "notes_held": 4}
    with Server(tmp_path, limits=ROOMY._replace(notes_a_guest=Rate(4, 3600), **held)) as server:
        async with Tabs(server) as tabs:
            (ama, kofi), (efua, _) = await tabs.game(), await tabs.game()
            for tab, why in (
                *[(ama, "")] * 2,
                (ama, "your voice notes"),
                (kofi, ""),
                (kofi, "This table"),
                (efua, ""),
                (efua, "no room"),
            ):
                answer = send(server, tab)
                assert (answer.status, why in answer.text) == (429 if why else 204, True)
            for note in await notes_of(kofi, 2):
                mark_heard(server, kofi, note)
            assert send(server, ama).status == 204
            assert "a lot of voice notes" in send(server, ama).text


async def test_a_host_can_turn_voice_off(server, tmp_path):
    assert "microphone=(self)" in get(server, "/").headers["permissions-policy"]
    with Server(tmp_path, voice=False) as silent:
        async with Tabs(silent) as tabs:
            players = await tabs.game()
            await all_see(players, lambda tab: not tab.seating["voice"])
            answer = send(silent, players[0])
            assert (answer.status, "turned voice notes off" in answer.text) == (403, True)
            assert "microphone=()" in answer.headers["permissions-policy"]
