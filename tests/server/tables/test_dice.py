"""What the server shows of the dice, and when."""

import hashlib

from ghana_ludo.server.tables import table_log
from ghana_ludo.table.dice import Dice
from tests.harness.sockets.socket_player import TABLE, play_step
from tests.harness.sockets.tabs import all_see, get


async def test_no_message_page_or_log_holds_the_secret_or_a_guests_key_during_play(server, tabs):
    guests = server.guest("Ama"), server.guest("Kofi")
    ama, kofi = players = await tabs.game(guests)
    watcher = await tabs.open(ama.path)
    for _ in range(40):
        await play_step(players)
    await ama.refused(ama.act("pass", version=0))
    await ama.emit(f"{TABLE}.refresh")
    await ama.open("/keep")
    await ama.open(kofi.path)
    await kofi.reconnect()
    await ama.open("/games")

    secret = server.table(kofi.code).dice.secret
    pages = [get(server, path, ama).text for path in (kofi.path, f"{kofi.path}/record", "/metrics")]
    seen = "".join([*ama.frames, *kofi.frames, *watcher.frames, *pages, server.log()])
    assert kofi.seating["commitment"] in seen
    private = [secret, *(guest.key for guest in guests), *(guest.id for guest in guests)]
    assert [word for word in private if word in seen] == []
    assert secret not in server.ask("states")
    assert kofi.code not in server.log()

    await kofi.act("leave")
    await watcher.until(lambda: watcher.seating["secret"])
    assert watcher.seating["secret"] == secret


async def test_the_secret_is_promised_before_the_start_and_revealed_on_cancellation(tabs):
    ama = await tabs.host()
    promised = ama.seating["commitment"]
    assert not ama.seating["secret"]
    await ama.act("leave")
    await ama.until(lambda: ama.view.status == "cancelled")
    assert hashlib.sha256(bytes.fromhex(ama.seating["secret"])).hexdigest() == promised


async def test_a_roll_is_stored_before_it_is_shown_and_follows_from_the_secret(server, tabs):
    players = await tabs.game()
    code, stored_when_shown = players[0].code, []

    def look_behind():
        with server.transaction() as connection:
            stored_when_shown.append(table_log.events(connection, code)[-1].for_screens())

    players[0].on_view = look_behind
    dice = Dice(code, server.table(code).dice.secret)
    for _ in range(20):
        command = await play_step(players)
        if command["do"] == "roll":
            dice, face = dice.throw(command["value"], command["power"])
            assert players[1].view.face == face
    assert stored_when_shown == players[0].events


async def test_a_retry_gives_the_stored_roll_even_with_another_value(server, tabs):
    players = await tabs.game()
    roller = next(player for player in players if player.view.mine)
    command = await play_step(players)
    rolled = server.table(roller.code)

    await roller.reconnect()
    await roller.command(command)
    await roller.settle()
    assert roller.notices == []
    assert "moved on" in await roller.refused(roller.command(command | {"value": "f" * 16}))
    await all_see(
        players, lambda player: (player.view.throws, player.view.face) == (1, rolled.face)
    )
    assert server.table(roller.code) == rolled


async def test_the_record_is_served_once_the_game_has_ended(server, tabs):
    ama, kofi = players = await tabs.game()
    address = f"{ama.path}/record"
    for _ in range(30):
        await play_step(players)
    early = get(server, address)
    assert (early.status, early.text) == (409, "A game has no record until it ends.\n")

    await ama.act("leave")
    await kofi.until(lambda: kofi.view.status == "finished")
    record = get(server, address)
    assert (record.status, record.headers["content-type"]) == (200, "text/plain; charset=utf-8")
    lines = record.text.splitlines()
    assert f"secret {kofi.seating['secret']}" in lines
    faces = [int(line.split()[2]) for line in lines if line[1:].startswith(" rolls ")]
    assert faces == [event[4] for event in kofi.events if event[1] == "rolled"]
    assert get(server, "/t/4KXM7RTA9CEH/record").status == 404
