"""Showing off a win: its kicks, its best moment, and a picture with a link to play the winner."""

import io
import json
import re
from dataclasses import replace
from functools import partial

import pytest
from PIL import Image
from playwright.sync_api import expect

from ghana_ludo.engine import LENGTHS, Rules
from ghana_ludo.page_compiler.program import script
from ghana_ludo.page_scripts.dom import navigator, window
from ghana_ludo.protocol.commands import Leave, Roll, Sit, Start
from ghana_ludo.protocol.players import isolated
from ghana_ludo.protocol.rules_codec import table_query
from ghana_ludo.table.create import friends_table
from ghana_ludo.table.referee import act
from ghana_ludo.table.views.status_line import plain
from tests.harness.browser.phone import until
from tests.harness.browser.playing import sit, won_with_a_kick
from tests.harness.browser.tour import record_file
from tests.harness.table_driver import CODE, SECRET
from tests.records.games import played

AMA, KOFI = isolated("Ama"), isolated("Kofi")
BEST = f"{AMA}’s back kick set {KOFI} back 23 squares, and won 46 squares."
OWN_RULES = replace(LENGTHS["short"], kick_earns_roll=True, three_sixes=False, partners=True)


def phone_that_shares_files():
    """A script for a share sheet that keeps what it is given."""

    def install():
        def share(it):
            window.localStorage.setItem("sent", window.JSON.stringify([it.text, it.files[0].type]))

        navigator.share, navigator.canShare = share, lambda: True

    return script(install)


def at_the_result(server, phone, *scripts):
    guests = [server.guest("Ama"), server.guest("Kofi")]
    ama, code = phone(guests[0], light=True), server.put(won_with_a_kick(server, guests)).code
    for first in scripts:
        ama.context.add_init_script(first)
    return ama.open(f"/t/{code}")


def test_a_picture_is_sent_with_a_link_at_which_a_friend_sits_down_with_the_winner(server, phone):
    ama, fetched = at_the_result(server, phone, phone_that_shares_files()), []
    ama.page.on("request", lambda request: fetched.append(request.url))
    expect(ama["kicks"]).to_have_text(["1 kick 0 received", "0 kicks 1 received"])
    expect(ama["best-moment"]).to_contain_text(plain(BEST))
    expect(ama["save-record"]).to_be_hidden()
    ama["share"].dblclick()
    expect(ama["card"]).to_have_attribute("alt", f"{AMA} wins! House rules · 2 rolls {BEST}")
    ama["send-card"].click()
    until(ama, lambda: ama.recall("sent"))
    text, kind = json.loads(ama.recall("sent"))
    words, link = text.rsplit(" ", 1)
    assert (words, kind) == (f"{AMA} wins! Play me at Ghana Ludo:", "image/jpeg")
    assert [url for url in fetched if "/py/" in url] == []

    sit(phone(light=True), link, "Efua")
    table = server.table(link.rpartition("/")[2])
    assert [seat.name for seat in table.seats] == ["Ama", "Efua"]
    assert table.rules == Rules(back_kick=True, pieces_to_win=1)


def shared_table(server, player):
    player["share"].click()
    expect(player["share-message"]).to_contain_text("Play me at")
    return server.table(player["share-message"].inner_text().rpartition("/")[2])


def test_each_game_gets_one_table_with_its_own_rules_however_often_it_is_shared(server, phone):
    guests = [server.guest("Ama"), server.guest("Kofi")]
    host, friend, now = guests[0].person, guests[1].id, server.now()
    pair = act(
        friends_table(CODE, SECRET, host, now, OWN_RULES, 2), friend, Sit("Kofi", "yaw"), now
    )
    games = [act(pair, host.guest, Start(), now), server.game(guests, "hard")]
    # A game with no roll has nothing to share.
    rolled = [
        act(it, it.mover.guest, Roll(it.version, 0, 35, "0" * 16, False), now) for it in games
    ]
    codes = [server.put(act(it, friend, Leave(), now)).code for it in rolled]
    ama = phone(guests[0], light=True).open(f"/t/{codes[0]}")
    table = shared_table(server, ama)
    assert (table.rules, table.teams) == (OWN_RULES, "two_colours")
    assert "Easy: straight kicks only · Short · partners" in ama["card"].get_attribute("alt")
    ama.page.reload()
    assert shared_table(server, ama).code == table.code
    assert shared_table(server, ama.open(f"/t/{codes[1]}")).rules == games[1].rules


@pytest.mark.slow
def test_a_review_is_shared_with_a_table_of_the_games_own_rules(server, phone):
    ama = phone(server.guest("Ama")).open("/replay")
    expect(ama["record-file"]).to_be_enabled()
    record = str(played(1, ("person",) * 4, OWN_RULES, most=40))
    ama["record-file"].set_input_files(record_file(record.replace("ama Ama", "ama A\0ma")))
    expect(ama["notice"]).to_contain_text("Red’s name has a character that cannot be shown")
    ama.button("Review").click()
    table = shared_table(server, ama)
    assert (table.rules, table.teams) == (OWN_RULES, "partners")
    assert "Short game, partners" in ama["card"].get_attribute("alt")


def test_with_no_way_to_send_files_and_no_new_table_the_picture_is_saved(server, phone):
    ama = at_the_result(server, phone)
    ama.page.route("**/play-me*", lambda route: route.fulfill(status=429, body="Too many"))
    for _ in range(2):
        ama["share"].click()
        expect(ama["share-message"]).to_have_text(f"{AMA} wins! Play Ghana Ludo free: {server.url}")
        expect(ama.page.get_by_role("link", name="WhatsApp")).to_be_visible()
        with ama.page.expect_download() as saved:
            ama["save-card"].click()
        picture = Image.open(io.BytesIO(saved.value.path().read_bytes()))
        assert (picture.width, len(picture.getcolors(10**6)) > 1000) == (1080, True)
        ama.page.keyboard.press("Escape")
        expect(ama["card"]).to_have_count(0)


def test_only_our_own_pages_set_a_table(server, phone):
    ama = phone(server.guest("Ama"), light=True)
    assert phone().context.request.post("/play-me").status == 403
    foreign = {"origin": "https://elsewhere.test"}
    assert ama.context.request.post("/play-me", headers=foreign).status == 403
    link = ama.context.request.post(f"/play-me?{table_query(LENGTHS['short'], 4)}").json()["url"]
    rules = server.table(link.rpartition("/")[2]).rules
    assert (rules.level, rules.length) == ("easy", "short")
    refused = ama.context.request.post("/play-me?rules=pieces_to_win=9")
    assert (refused.status, "pieces_to_win must be 1 to 4" in refused.text()) == (400, True)


def test_an_iphone_sends_the_picture_and_the_link_apart(server, phone):
    iphone = partial(phone, user_agent="Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X)")
    ama = at_the_result(server, iphone, phone_that_shares_files())
    ama["share"].click()
    ama.button("Send the picture").click()
    until(ama, lambda: ama.recall("sent"))
    assert json.loads(ama.recall("sent")) == [None, "image/jpeg"]
    link = ama.page.get_by_role("link", name="Send the link on WhatsApp")
    expect(link).to_have_attribute("href", re.compile("%2Ft%2F"))
