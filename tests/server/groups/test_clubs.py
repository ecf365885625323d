"""Clubs, as their screens see them."""

import pytest
from sqlalchemy import func, select

from ghana_ludo.page_scripts.groups import club as club_page
from ghana_ludo.protocol.groups.clubs import MOST_MEMBERS
from ghana_ludo.protocol.players import isolated
from ghana_ludo.server.clubs import membership, standings, totals
from ghana_ludo.server.db.rows import CLUB_MEMBERS, CLUB_RESULTS
from ghana_ludo.server.guests import profiles
from ghana_ludo.server.ops import cleanup
from ghana_ludo.table.model import Group
from tests.harness.sockets.clubs_and_cups import enter_cup, entry, join_club, new_group, visit
from tests.harness.sockets.player_links import claimed, link_of
from tests.harness.sockets.socket_player import CLUB, CUP, PLAYER, play_step
from tests.harness.sockets.tabs import all_see, get

#: Red kicks with its 1.
KICK = "r:3,20,yard,yard y:4,yard,yard,yard r"
DAY = 24 * 3600


def stored_club(server, tab):
    with server.transaction() as connection:
        return membership.find(connection, [tab.vars["club"]["code"]], "")


def table_of(tab, period="ever"):
    """Each member's place, wins, games and kicks, and the viewer's wins and losses against them."""
    names = {member["key"]: member["name"] for member in tab.vars["members"]}
    rows = club_page.standings(tab.vars, period)
    return {names[row["key"]]: tuple(row.values())[1:] for row in rows}


@pytest.fixture
async def family(tabs, server):
    """The guests Ama, who founded it, Kofi and Efua; and their tabs on the club's page."""
    guests = [server.guest(name) for name in ("Ama", "Kofi", "Efua")]
    founder = await new_group(tabs, "club", guests[0])
    others = [await join_club(tabs, founder.path, it.person.name, it) for it in guests[1:]]
    await all_see([founder, *others], lambda tab: len(tab.vars["members"]) == 3)
    return guests, [founder, *others]


async def win_with_a_kick(tabs, server, club, guests):
    """The first guest kicks the second, who then gives up."""
    table = server.game(guests, "easy", KICK, die=1)._replace(
        group=Group(stored_club(server, club).id)
    )
    server.put(table)
    winner, loser = [await tabs.open(f"/t/{table.code}", guest) for guest in guests]
    await winner.act("play", version=winner.view.version, move="3>4x")
    await loser.until(lambda: loser.view.version)
    await loser.act("leave")
    await winner.until(lambda: winner.view.status == "finished")
    return winner, loser


async def test_members_see_who_is_here_and_the_tables_set_by_the_clubs_rules(family):
    _, (ama, kofi, efua) = family
    await kofi.until(lambda: len(kofi.vars["here"]) == 3)
    await efua.close()
    await ama.emit(f"{CLUB}.change_rules", changes={"home_kick": True, "three_sixes": True})
    await kofi.until(lambda: kofi.vars["club"]["level"] == "hard")
    await kofi.emit(f"{CLUB}.set_table")
    await kofi.until(lambda: kofi.seating)
    assert kofi.seating["rules"] == ama.vars["club"]["rules"]
    assert kofi.seating["rules"]["three_sixes"]
    await ama.until(lambda: ama.vars["club_games"] and len(ama.vars["here"]) == 2)
    (line,) = ama.vars["club_games"]
    assert (line["path"], line["title"]) == (kofi.path, "Kofi’s table")
    assert line["note"].startswith("3 seats free")


async def test_standings_add_up_wins_kicks_and_head_to_head_with_a_rematch(tabs, server, family):
    (ama, kofi, efua), (founder, kofi_tab, _) = family
    for pair in (ama, efua), (kofi, ama), (ama, server.guest("Yaw")):
        await win_with_a_kick(tabs, server, founder, pair)
    players = await win_with_a_kick(tabs, server, founder, (ama, kofi))
    for player in reversed(players):
        await player.act("rematch")
        await player.until(lambda it=player: any(s["rematch"] for s in it.seating["seats"]))
    code = await players[0].until(lambda: players[0].seating["next_code"])
    for player in players:
        await player.open(f"/t/{code}")
    await play_step(players)
    await players[1].act("leave")

    await founder.until(lambda: table_of(founder).get("Ama", ())[1:3] == (3, 4))
    assert table_of(founder) == {
        "Ama": (1, 3, 4, 2, 0, 0),
        "Kofi": (2, 1, 3, 1, 2, 1),
        "Efua": (3, 0, 1, 0, 1, 0),
    }
    # The two are read one after the other, and a result may come between.
    await founder.until(lambda: table_of(founder, "month") == table_of(founder))
    await kofi_tab.until(lambda: table_of(kofi_tab)["Ama"][-2:] == (1, 2))
    with server.transaction() as connection:
        start, end = standings.month_of(server.now())
        club = stored_club(server, founder)
        for other in start - 1, end:
            assert not totals.read(connection, club, totals.period_of(other))
            assert standings.head_to_head(connection, club, ama.id, other)[kofi.id] == (2, 1, 0, 0)


async def test_a_visitor_sees_no_members_and_a_players_table_gives_no_way_in(tabs, server, family):
    (ama, *_), (founder, *_) = family
    visitor = await visit(tabs, founder.path)
    assert not any('Efua"' in frame and "members" in frame for frame in visitor.frames)
    assert "Join the club first" in await visitor.refused(visitor.emit(f"{CLUB}.set_table"))
    winner, outsider = await win_with_a_kick(tabs, server, founder, (ama, server.guest("Yaw")))
    assert outsider.seating["club"] == ""
    by_id = f"/club/{winner.seating['club']}"
    assert "No club" in (await visit(tabs, by_id, outsider)).vars["club_problem"]
    member = await visit(tabs, by_id, ama)
    await member.until(lambda: member.path == founder.path)


async def test_the_founder_renames_removes_replaces_the_link_and_hands_over(tabs, server, family):
    _, (ama, kofi, efua) = family
    old_path, kofi_key = ama.path, kofi.vars["club"]["me"]
    for request, arguments in (
        ("rename", {"name": "Mine"}),
        ("remove_member", {"who": efua.vars["club"]["me"]}),
        ("hand_over", {"who": kofi_key}),
        ("change_rules", {"changes": {}}),
        ("replace_link", {}),
    ):
        assert "Only the founder" in await kofi.refused(kofi.emit(f"{CLUB}.{request}", **arguments))
    assert "40 characters" in await ama.refused(ama.emit(f"{CLUB}.rename", name="x" * 41))
    await ama.emit(f"{CLUB}.rename", name="The Mensahs")
    await kofi.until(lambda: kofi.vars["club"]["name"] == "The Mensahs")
    assert f"Join {isolated('The Mensahs')}" in get(server, old_path).text

    await ama.emit(f"{CLUB}.remove_member", who=efua.vars["club"]["me"])
    await efua.until(lambda: "removed you" in efua.vars["club_problem"])
    assert "removed you" in (await visit(tabs, old_path, efua)).vars["club_problem"]

    visitor = await visit(tabs, old_path)
    await ama.emit(f"{CLUB}.replace_link")
    await all_see([ama, kofi], lambda tab: tab.path != old_path and tab.vars["is_hydrated"])
    await visitor.until(lambda: "replaced" in visitor.vars["club_problem"])
    assert "replaced" in (await visit(tabs, old_path, efua)).vars["club_problem"]

    await ama.emit(f"{CLUB}.hand_over", who=kofi_key)
    await kofi.until(lambda: kofi.vars["club"]["is_founder"])
    await ama.until(lambda: not ama.vars["club"]["is_founder"])


async def test_a_new_founder_is_marked_and_told_and_the_club_keeps_its_name(tabs, family):
    guests, (ama, kofi, _) = family
    home = await tabs.open("/", guests[1])
    await ama.emit(f"{CLUB}.hand_over", who=kofi.vars["club"]["me"])
    await home.until(lambda: home.vars["groups"][0]["note"] == "Club · You run it now")
    await kofi.until(lambda: kofi.vars["club"]["new_founder"])
    assert [member["founder"] for member in kofi.vars["members"]] == [False, True, False]
    assert kofi.vars["club"]["name"] == "Ama’s club"
    await kofi.emit(f"{CLUB}.accept_founding")
    await kofi.until(lambda: not kofi.vars["club"]["new_founder"])


async def test_a_table_stays_listed_once_while_its_host_is_away_sending_the_link(tabs, family):
    guests, (ama, kofi, _) = family
    path = kofi.path
    await kofi.emit(f"{CLUB}.set_table")
    await kofi.until(lambda: kofi.seating)
    await kofi.close()
    await ama.until(lambda: ama.vars["club_games"] and len(ama.vars["here"]) == 2)
    back = await visit(tabs, path, guests[1])
    await back.emit(f"{CLUB}.set_table")
    await back.until(lambda: back.seating)
    await ama.until(lambda: len(ama.vars["here"]) == 3)
    assert [line["path"] for line in ama.vars["club_games"]] == [kofi.path] == [back.path]


@pytest.fixture
async def efuas_cups(tabs, family):
    """Two cups of the club's that Efua has named. Kofi has entered the second."""
    guests, (ama, *_) = family
    cups = [await visit(tabs, ama.path, guests[2]) for _ in range(2)]
    for cup in cups:
        await cup.emit(f"{CLUB}.make_cup", league=False)
        await cup.until(lambda it=cup: it.vars["cup"])
        await cup.emit(f"{CUP}.rename", name="Rude words")
    await enter_cup(tabs, cups[1].path, "Kofi", guests[1])
    await ama.until(lambda: [it["title"] for it in ama.vars["club_games"]] == ["Rude words"] * 2)
    return [cup.path for cup in cups]


async def test_a_removed_members_cups_go_or_pass_to_the_founder(tabs, family, efuas_cups):
    guests, (ama, _, efua) = family
    await ama.emit(f"{CLUB}.remove_member", who=efua.vars["club"]["me"])
    await ama.until(lambda: [it["title"] for it in ama.vars["club_games"]] == ["Ama’s cup"])
    assert "No cup" in (await visit(tabs, efuas_cups[0])).vars["cup_problem"]
    assert (await visit(tabs, efuas_cups[1], guests[0])).vars["my_cup"]["organises"]


async def test_the_founder_can_delete_a_members_cup_and_no_other_member_can(
    tabs, family, efuas_cups
):
    ama, kofi = [await visit(tabs, efuas_cups[1], guest) for guest in family[0][:2]]
    assert [tab.vars["my_cup"]["can_delete"] for tab in (ama, kofi)] == [True, False]
    assert "Only the organiser" in await kofi.refused(kofi.emit(f"{CUP}.delete"))
    await ama.emit(f"{CUP}.delete")
    await kofi.until(lambda: kofi.vars["cup_problem"])


async def test_removal_outlasts_a_new_link_and_a_deletion_until_the_founder_lifts_it(tabs, family):
    guests, (ama, kofi, efua) = family
    old_path = ama.path
    await ama.emit(f"{CLUB}.remove_member", who=efua.vars["club"]["me"])
    await ama.emit(f"{CLUB}.replace_link")
    await all_see([ama, kofi], lambda tab: tab.path != old_path and tab.vars["is_hydrated"])
    await efua.refused(efua.emit(f"{PLAYER}.forget_me"))
    assert "removed you" in (await visit(tabs, ama.path, efua)).vars["club_problem"]
    assert kofi.vars["club"]["removed"] == []
    await kofi.emit(f"{CLUB}.make_cup", league=False)
    await kofi.until(lambda: kofi.vars["cup"])
    entrant = await visit(tabs, kofi.path, efua)
    assert "removed you" in await entrant.refused(entry(entrant, "Efua"))

    (removed,) = ama.vars["club"]["removed"]
    await ama.emit(f"{CLUB}.let_back", who=removed["key"])
    await ama.until(lambda: not ama.vars["club"]["removed"])
    await join_club(tabs, ama.path, "Efua", guests[2])
    await enter_cup(tabs, kofi.path, "Efua", guests[2])


async def test_a_removed_members_open_page_follows_their_return_and_leaks_no_link(
    tabs, server, family
):
    _, (ama, _, efua) = family
    await ama.emit(f"{CLUB}.remove_member", who=efua.vars["club"]["me"])
    await efua.until(lambda: efua.vars["club_problem"] and not efua.vars["club"])
    old_path, path_by_id = ama.path, f"/club/{stored_club(server, ama).id}"
    await ama.emit(f"{CLUB}.replace_link")
    await ama.until(lambda: ama.path != old_path and ama.vars["is_hydrated"])
    by_id, by_link = [await visit(tabs, path, efua) for path in (path_by_id, ama.path)]

    await ama.emit(f"{CLUB}.let_back", who=ama.vars["club"]["removed"][0]["key"])
    await by_link.until(lambda: by_link.vars["club"] and not by_link.vars["club_problem"])
    await all_see([efua, by_id], lambda tab: "replaced" in tab.vars["club_problem"])
    assert (efua.path, by_id.path) == (old_path, path_by_id)
    assert efua.vars["club"] is by_id.vars["club"] is None


async def test_a_clubs_cup_is_listed_and_closed_to_a_removed_member(tabs, family):
    _, (ama, kofi, efua) = family
    await ama.emit(f"{CLUB}.remove_member", who=efua.vars["club"]["me"])
    await kofi.emit(f"{CLUB}.make_cup", league=False)
    await kofi.until(lambda: kofi.vars["my_cup"]["club"])
    await ama.until(lambda: [it["path"] for it in ama.vars["club_games"]] == [kofi.path])
    await efua.until(lambda: efua.vars["club_problem"])
    removed = await visit(tabs, kofi.path, efua)
    mine = removed.vars["my_cup"]
    assert (mine["can_enter"], "removed you" in mine["standing"]) == (False, True)
    assert "removed you" in await removed.refused(entry(removed, "Efua"))


async def test_a_full_club_says_so(tabs, server):
    founder = await new_group(tabs, "club")
    club = stored_club(server, founder)
    for number in range(MOST_MEMBERS - 1):
        person = server.stranger(f"Member {number}").person
        # One each: the server takes a long wait for SQLite's lock as an outage.
        with server.transaction() as connection:
            profiles.remember(connection, person, server.now())
            membership.join(connection, club.id, club.code, person.guest, server.now())
    late = await visit(tabs, founder.path)
    assert "full" in late.vars["club"]["closed"]
    assert "full" in await late.refused(late.emit(f"{CLUB}.join", name="Late", avatar="ama"))


async def test_one_guest_runs_five_clubs_at_most_and_each_has_its_own_link(tabs, server):
    ama = server.guest("Ama")
    clubs = [await new_group(tabs, "club", ama) for _ in range(membership.MOST_FOUNDED)]
    assert len({tab.path for tab in clubs}) == membership.MOST_FOUNDED
    tab = clubs[0]
    assert "5 clubs" in await tab.refused(tab.open("/new?what=club"))


async def test_a_deleted_founder_leaves_no_name_and_the_next_member_takes_over(
    tabs, server, family
):
    (ama, kofi, _), (founder, kofi_tab, _) = family
    await win_with_a_kick(tabs, server, founder, (ama, kofi))
    await kofi_tab.until(lambda: "Ama" in table_of(kofi_tab))
    await founder.emit(f"{PLAYER}.forget_me")
    await kofi_tab.until(lambda: kofi_tab.vars["club"]["is_founder"])
    assert (kofi_tab.vars["club"]["name"], list(table_of(kofi_tab))) == ("Kofi’s club", ["Kofi"])
    with server.transaction() as connection:
        for rows in CLUB_MEMBERS, CLUB_RESULTS:
            assert not connection.scalar(select(func.count()).where(rows.c.guest == ama.id))


async def test_membership_and_results_move_with_a_players_link(tabs, server, family):
    (ama, kofi, _), (founder, kofi_tab, _) = family
    await win_with_a_kick(tabs, server, founder, (ama, kofi))
    await kofi_tab.until(lambda: table_of(kofi_tab))
    await claimed(founder, await link_of(tabs, server.guest("Nana")))
    await kofi_tab.until(lambda: table_of(kofi_tab)["Nana"] == (1, 1, 1, 1, 0, 1))
    assert kofi_tab.vars["club"]["founder"] == "Nana"


async def test_a_club_expires_a_year_after_a_members_last_visit(tabs, server):
    founder = await new_group(tabs, "club")
    club, now = stored_club(server, founder), server.now()
    with server.transaction() as connection:
        membership.keep_alive(connection, club.id, now + 100 * DAY)
        membership.remove_expired(connection, now + (99 + membership.IDLE_DAYS) * DAY)
        cleanup.delete_unused_guests(connection, now + 2 * cleanup.UNUSED_GUEST_SECONDS)
        assert membership.load(connection, club.id).members == club.members
        membership.remove_expired(connection, now + (101 + membership.IDLE_DAYS) * DAY)
    await founder.until(lambda: "expired" in founder.vars["club_problem"])


async def test_the_page_of_clubs_and_cups_is_sent_them_and_no_games(server, tabs):
    ama = server.guest("Ama")
    club, cup = await new_group(tabs, "club", ama), await new_group(tabs, "cup", ama)
    await tabs.host(ama)
    page = await tabs.open("/groups", ama)
    assert [line["path"] for line in page.vars["groups"]] == [club.path, cup.path]
    assert not page.vars.get("open_games")
    assert not (await tabs.open("/rules", ama)).vars.get("groups")
