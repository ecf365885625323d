"""Around an online game: clocks, connections, talk, leaving, rematches and other browsers."""

import re
from datetime import datetime

import pytest
from playwright.sync_api import expect

from ghana_ludo.engine import Rules
from tests.harness.browser.phone import until
from tests.harness.browser.playing import code_on, play_to_the_end, roll

OUT = "r:3,20,yard,yard y:30,yard,yard,yard r"
NEARLY_WON = "r:r5,home,home,home y:30,yard,yard,yard r"


def from_menu(phone, name):
    phone["menu"].click()
    phone.button(name).click()


def test_the_countdown_ignores_a_wrong_phone_clock(server, seated):
    ama, _ = seated(OUT)
    ama.page.clock.set_system_time(datetime(2001, 1, 1))
    ama.page.reload()
    ama.act(lambda: from_menu(ama, "Pause"))
    left = server.table(code_on(ama)).clock.stop.seconds_left
    minutes, seconds = map(int, ama["clock"].inner_text().split(":"))
    assert abs(60 * minutes + seconds - left) <= 1
    ama.button("Resume").click()
    expect(ama["clock"]).not_to_have_text(f"{minutes}:{seconds:02}")
    expect(ama["clock"]).not_to_have_text("0:00")


def test_the_countdown_runs_on_when_a_friend_goes_and_comes_back(seated):
    ama, kofi = seated(OUT)
    link, clock = ama.page.url, kofi["clock"].inner_text
    ama.page.goto("about:blank")
    expect(kofi["badge"]).to_have_text("Offline")
    until(kofi, lambda: clock() <= "1:25")
    ama.page.goto(link)
    expect(kofi["badge"]).to_have_count(0)
    shown = clock()
    expect(kofi["clock"]).not_to_have_text(shown)
    assert clock() < "1:25"


def test_one_player_pauses_the_other_resumes_and_the_die_is_kept(server, seated):
    ama, kofi = seated(OUT, die=4)
    from_menu(kofi, "Pause")
    expect(ama.shows(status="paused")["prompt"]).to_have_text("Paused by Kofi")
    expect(ama["move"]).to_have_count(0)
    server.advance(3600)
    ama.button("Resume").click()
    expect(kofi["story"]).to_have_text("Ama resumed the game.")
    ama.move("3>7").click()
    kofi.shows(status="playing", position="r:7,20,yard,yard y:30,yard,yard,yard y")


def test_a_late_friend_can_be_nudged_given_more_time_or_left_behind(server, seated):
    ama, kofi, efua = seated(f"g:16,yard,yard,yard {OUT}", players=3)
    server.advance(91)
    expect(kofi["nudge"]).to_have_attribute("href", re.compile(f"wa.me.*Ama.*{code_on(ama)}"))
    expect(ama["roll"]).to_be_enabled()
    expect(kofi["menu"]).to_be_in_viewport(ratio=1)
    kofi.button("Resume").click()
    ama.shows(status="playing")
    server.advance(91)
    server.advance(300)
    kofi.button("Go on without Ama").click()
    expect(kofi.page.get_by_text("Waiting for Efua to agree.")).to_be_visible()
    efua.page.close()
    kofi.button("Go on without Ama").click()
    expect(kofi["story"]).to_have_text("Ama ran out of time. The game goes on without them.")


def test_the_link_of_a_table_untouched_for_a_week_says_so(server, seated, phone):
    link = seated(OUT)[0].page.url
    server.advance(7 * 24 * 3600 + 1)
    expect(phone(light=True).open(link).shows(status="cancelled")["result"]).to_contain_text("week")


def test_autoplay_shows_its_badge_to_the_other_player_and_gives_the_seat_back(seated):
    ama, kofi = seated(OUT, die=4)
    ama["menu"].click()
    ama.page.get_by_role("switch", name="Autoplay").click()
    expect(kofi["badge"]).to_have_text("Autoplay")
    expect(kofi["story"]).to_have_text("Ama moved 4.")
    ama.button("Take my seat back").click()
    expect(kofi["badge"]).to_have_count(0)


def test_going_offline_in_mid_turn_shows_a_banner_and_heals(server, seated):
    ama, kofi = seated(OUT)
    roll(ama, server, 4)
    ama.context.set_offline(True)
    expect(ama["banner"]).to_contain_text("Reconnecting")
    ama.move("20>24").click()
    expect(ama["notice"]).to_contain_text("not connected")
    ama.context.set_offline(False)
    expect(ama["banner"]).to_have_count(0)
    ama.move("3>7").click()
    kofi.shows(position="r:7,20,yard,yard y:30,yard,yard,yard y")


def test_a_move_lost_as_the_link_drops_is_sent_again_and_counts_once(server, seated):
    ama, kofi = seated(OUT, die=6)
    lost = []

    def relay(socket):
        upstream = socket.connect_to_server()

        def forward(message):
            if "3>9" in message and not lost:
                lost.append(message)
                socket.close()
                upstream.close()
            else:
                upstream.send(message)

        socket.on_message(forward)

    ama.page.route_web_socket("**/_event/**", relay)
    ama.page.reload()
    version = int(ama.read("version"))
    ama.move("3>9").click()
    kofi.shows(position="r:9,20,yard,yard y:30,yard,yard,yard r")
    roll(ama, server, 1)
    assert (len(lost), int(ama.read("version"))) == (1, version + 2)


@pytest.mark.slow
def test_a_frozen_page_catches_up_by_itself(server, seated):
    ama, kofi = seated(OUT, die=4)
    kofi.devtools.send("Debugger.enable")
    kofi.devtools.send("Debugger.pause")
    server.restart()
    expect(ama["badge"]).to_have_text("Offline")
    ama.act(ama.move("3>7").click)
    kofi.devtools.send("Debugger.disable")
    kofi.shows(position="r:7,20,yard,yard y:30,yard,yard,yard y")
    expect(ama["badge"]).to_have_count(0)


def test_the_tabs_title_says_when_it_is_my_turn(seated):
    ama, kofi = seated(OUT, die=4)
    expect(ama.page).to_have_title(re.compile("Your turn"))
    ama["pass"].click()
    expect(kofi.page).to_have_title(re.compile("Your turn"))
    expect(ama.page).not_to_have_title(re.compile("Your turn"))


@pytest.mark.slow
def test_a_phrase_reaches_everyone_who_has_not_muted_its_speaker_even_after_a_reload(seated):
    ama, kofi, efua = seated(players=3)
    efua["talk"].click()
    efua["players"].click()
    efua.page.get_by_role("switch", name="Mute Ama").click()
    efua.page.reload()
    efua.shows(status="playing")
    # With their timers stopped, bubbles stay up.
    for listener in (kofi, efua):
        listener.hold_timers()
    ama["talk"].click()
    ama.page.get_by_role("button", name="Kosɛ sorry").click()
    expect(kofi["bubble"]).to_contain_text(["Kosɛ"])
    kofi["talk"].press("Enter")
    kofi.page.get_by_role("button", name="Abeg please").press("Enter")
    expect(kofi["bubble"]).to_contain_text(["Kosɛ", "Abeg"])
    expect(efua["bubble"].last).to_contain_text("Abeg")
    assert efua["bubble"].count() == 1


def test_leaving_needs_a_confirmation(seated):
    ama, kofi = seated(OUT)
    from_menu(ama, "Leave")
    ama.button("Not now").click()
    assert kofi.read("status") == "playing"
    from_menu(ama, "Leave")
    ama["confirm-leave"].click()
    expect(kofi["result"]).to_contain_text("You win!")


@pytest.mark.slow
def test_the_third_game_through_rematch_works_like_the_first(server, seated):
    rules = Rules(pieces_to_win=1, side_kick=True)
    ama, kofi = seated("r:r5,yard,yard,yard y:30,yard,yard,yard r", rules=rules)
    for number in (1, 2, 3):
        if number > 1:
            last = ama.page.url
            ama["rematch"].click()
            expect(kofi["result"]).to_contain_text("Ama asked for a rematch")
            kofi["rematch"].click()
            for player in (ama, kofi):
                expect(player.page).not_to_have_url(last)
                player.shows(status="playing")
        assert play_to_the_end(server, {"r": ama, "y": kofi}, seed=number).rules == rules
    expect(ama["score"]).to_have_count(2)
    assert sum(int(score.split()[0]) for score in ama["score"].all_inner_texts()) == 3


def test_a_player_in_the_replay_is_offered_the_rematch_and_keeps_the_score(server, seated):
    ama, kofi = seated(NEARLY_WON)
    roll(ama, server, 1)
    ama["move"].click()
    last = code_on(ama)
    kofi["result"].get_by_role("button", name="Say something").click()
    kofi.page.get_by_role("button", name="Ayekoo well done").click()
    expect(ama["said"]).to_have_text("Ayekoo")
    kofi["replay"].click()
    ama["rematch"].click()
    expect(kofi["rematch"]).to_be_visible()
    server.advance(11)
    kofi["rematch"].click()
    for player in (ama, kofi):
        expect(player.page).to_have_url(re.compile(f"/t/(?!{last})"))
    assert [seat.wins for seat in server.table(code_on(kofi)).seats] == [1, 0]


def test_my_games_list_those_waiting_for_me_first_and_then_my_wins(server, phone):
    ama, kofi, yaw = map(server.guest, ("Ama", "Kofi", "Yaw"))
    mine = server.put(server.game([ama, kofi], "easy", NEARLY_WON, die=1))
    server.put(server.game([yaw, ama], "hard", OUT))
    screen = phone(ama, light=True).open("/")
    expect(screen["game"]).to_contain_text(["Kofi", "Yaw"])
    screen["game"].first.click()
    screen.act(screen["move"].click)
    expect(screen.open("/games")["wins"]).to_contain_text("1 of 1 wonEasy: straight kicks only")

    screen.button("Delete my name and games").click()
    screen["confirm-forget"].click()
    expect(screen["game"]).to_have_count(0)
    assert "Ama" not in [seat.name for seat in server.table(mine.code).seats]
