"""A cup with a start time, people who have no phone, latecomers and a projector."""

from tests.harness.sockets.clubs_and_cups import (
    enter_cup,
    first_match,
    key_of,
    matches,
    new_group,
    sit_down,
    started_cup,
    stored_cup,
    visit,
)
from tests.harness.sockets.socket_player import CLUB, CUP, PLAYER, play_step

VALUE = "0123456789abcdef"


def add(organiser, text):
    return organiser.refused(organiser.emit(f"{CUP}.add_names", text=text, value=VALUE))


def names(tab):
    return [it["name"] for it in tab.vars["cup"]["players"]]


async def decide(organiser, match, winner):
    await organiser.emit(f"{CUP}.decide", match=match.key, winner=key_of(organiser, winner))
    await organiser.until(
        lambda: (match.key, winner) in [(it.key, it.winner) for it in matches(organiser)]
    )


async def test_the_start_time_and_any_house_rules_reach_the_players_and_their_tables(tabs, server):
    organiser = await new_group(tabs, "cup")
    start = round(server.now() / 60) * 60 + 7200
    for date in start - 9000, start + 91 * 24 * 3600:
        assert "within 90 days" in await organiser.refused(
            organiser.emit(f"{CUP}.set_date", date=date)
        )
    await organiser.emit(f"{CUP}.set_date", date=start)
    await organiser.emit(f"{CUP}.change_rules", changes={"kick_earns_roll": True, "partners": True})
    visitor = await visit(tabs, organiser.path)
    await visitor.until(lambda: visitor.vars["cup"]["rules"]["kick_earns_roll"])
    assert visitor.vars["cup"]["date"] == start
    assert abs(visitor.vars["my_cup"]["seconds"] - (start - server.now())) < 30
    _, players = await started_cup(tabs, 3, organiser=organiser)
    rules = server.table((await first_match(organiser, players))[2]).rules
    assert (rules.kick_earns_roll, rules.partners) == (True, False)
    assert "is fixed" in await organiser.refused(organiser.emit(f"{CUP}.set_date", date=start))


async def test_a_pasted_list_adds_each_name_once_and_a_bad_one_adds_nobody(tabs):
    organiser = await new_group(tabs, "cup")
    ama = await enter_cup(tabs, organiser.path, "Ama")
    assert "Only the organiser" in await add(ama, "Yaw")
    assert "Line 2" in await add(organiser, f"Yaw\n{'W' * 21}")
    assert "only 127 more" in await add(organiser, "\n".join(f"Name {n}" for n in range(128)))
    told = await add(organiser, "1. Yaw\n\n2. Esi\n3. yaw\n4. AMA")
    assert told.startswith("Added 2 players. Already in: yaw and AMA.")
    assert (await add(organiser, "Esi")).startswith("Added 0 players.")
    await organiser.until(lambda: names(organiser) == ["Ama", "Yaw", "Esi"])
    await organiser.emit(f"{CUP}.withdraw", player=key_of(organiser, 1))
    await ama.until(lambda: names(ama) == ["Ama", "Esi"])
    assert ama.vars["bracket"]["decisions"] == []


async def test_a_correction_calls_off_the_next_table_until_that_has_begun(tabs, server):
    organiser = await new_group(tabs, "cup")
    await add(organiser, "Yaw")
    _, players = await started_cup(tabs, 3, organiser=organiser)
    (board,), (online,) = matches(organiser, "board"), matches(organiser, "waiting")
    (with_phone,) = (it for it in board.players if it)
    told = players[with_phone - 1]
    await told.until(lambda: "on a real board" in told.vars["my_cup"]["standing"])
    await decide(organiser, online, online.players[0])
    await decide(organiser, board, with_phone)
    first_final = matches(organiser)[-1]
    await decide(organiser, board, 0)
    assert (matches(organiser)[-1].stage, server.table(first_final.code).status) == (
        "board",
        "cancelled",
    )
    await told.until(lambda: "corrected. Yaw beat" in told.vars["bracket"]["decisions"][-1])

    await decide(organiser, board, with_phone)
    final = matches(organiser)[-1]
    await sit_down([players[it - 1] for it in final.players], final.code)
    late = organiser.emit(f"{CUP}.decide", match=board.key, winner=key_of(organiser, 0))
    assert await organiser.refused(late) == "The next match has begun, so that result stands."


async def test_a_latecomer_takes_the_one_unused_bye(tabs):
    organiser, players = await started_cup(tabs, 3)
    (bye,) = matches(organiser, "decided")
    late = await enter_cup(tabs, organiser.path, "Late")
    holder = players[bye.winner]
    assert await holder.until(lambda: holder.vars["call"]["code"]) == late.vars["my_cup"]["code"]
    assert late.vars["bracket"]["decisions"] == [
        f"Late came late, and plays Player {bye.winner}, who had a bye."
    ]
    assert "has started" in await add(organiser, "Later")


async def test_a_clubs_honours_follow_a_corrected_final(tabs):
    club = await new_group(tabs, "club")
    organiser = await visit(tabs, club.path, club)
    await organiser.emit(f"{CLUB}.make_cup", league=False)
    await organiser.until(lambda: organiser.vars["cup"])
    await organiser.emit(f"{CUP}.rename", name="Harvest")
    await add(organiser, "Yaw\nEsi\nEbo")
    await started_cup(tabs, 0, organiser=organiser)
    (first,) = matches(organiser, "board")
    await decide(organiser, first, first.players[0])
    for winner in (final := matches(organiser)[-1]).players:
        await decide(organiser, final, winner)
        await club.until(
            lambda n=winner: [it["name"] for it in club.vars["honours"]] == [names(organiser)[n]]
        )
    assert club.vars["honours"][0]["title"].startswith("Harvest, ")


async def test_a_cup_with_boards_is_never_left_with_no_organiser(tabs, server):
    organiser = await new_group(tabs, "cup")
    await add(organiser, "Yaw")
    _, players = await started_cup(tabs, 2, organiser=organiser)
    await organiser.emit(f"{PLAYER}.forget_me")
    await players[0].until(lambda: players[0].vars["my_cup"]["organises"])
    assert stored_cup(server, players[0]).entrants[0].name == "Yaw"


async def test_a_projector_follows_one_of_its_cups_games_as_nobody(tabs):
    organiser, players = await started_cup(tabs, 3)
    pair, _, code = await first_match(organiser, players)
    stranger, _ = await tabs.game()
    wall = await visit(tabs, organiser.path, pair[0])
    await sit_down(pair, code)
    for table in stranger.code, code:
        await wall.emit(f"{CUP}.project", table=table)
    await play_step(pair)
    await wall.until(lambda: wall.vars["shown_view"][0] == pair[0].view.version)
    assert (wall.vars["shown_seating"]["code"], wall.vars["shown_seating"]["me"]) == (code, "")
    assert stranger.code not in "".join(wall.frames)
    await pair[0].close()
    await pair[1].until(lambda: not all(it["connected"] for it in pair[1].seating["seats"]))
