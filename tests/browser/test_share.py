"""Showing off a win: its kicks, its best moment, and a picture with a link to play the winner."""

import io
import json

from PIL import Image
from playwright.sync_api import expect

from ghana_ludo.reflex_adapter.expressions import Object, function, navigator, window
from tests.harness.phone import until
from tests.harness.playing import sit, won_with_a_kick

BEST = "Ama’s back kick set Kofi back 23 squares, and won 46 squares."


def phone_that_shares_files():
    """A script for a share sheet that keeps what it is given."""
    share = function(
        lambda it: window.localStorage.setItem(
            "sent", window.JSON.stringify([it.text, it.files[0].type])
        )
    )
    return str(Object.assign(navigator, {"canShare": function(lambda: True), "share": share}))


def at_the_result(server, phone, *scripts):
    guests = [server.guest("Ama"), server.guest("Kofi")]
    ama, code = phone(guests[0], light=True), server.put(won_with_a_kick(server, guests)).code
    for script in scripts:
        ama.context.add_init_script(script)
    return ama.open(f"/t/{code}")


def test_a_picture_is_sent_with_a_link_at_which_a_friend_sits_down_with_the_winner(server, phone):
    ama, fetched = at_the_result(server, phone, phone_that_shares_files()), []
    ama.page.on("request", lambda request: fetched.append(request.url))
    expect(ama["kicks"]).to_have_text(["1 kick 0 taken", "0 kicks 1 taken"])
    expect(ama["best-moment"]).to_contain_text(BEST)
    expect(ama["save-record"]).to_be_hidden()
    ama["share"].dblclick()
    expect(ama["card"]).to_have_attribute("alt", f"Ama wins! House rules · 2 rolls {BEST}")
    ama["send-card"].click()
    until(ama, lambda: ama.recall("sent"))
    text, kind = json.loads(ama.recall("sent"))
    words, link = text.rsplit(" ", 1)
    assert (words, kind) == ("Ama wins! Play me at Ghana Ludo:", "image/jpeg")
    assert [url for url in fetched if "/py/" in url] == []

    sit(phone(light=True), link, "Efua")
    assert [seat.name for seat in server.table(link.rpartition("/")[2]).seats] == ["Ama", "Efua"]


def test_with_no_way_to_send_files_and_no_new_table_the_picture_is_saved(server, phone):
    ama = at_the_result(server, phone)
    ama.page.route("**/play-me*", lambda route: route.fulfill(status=429, body="Too many"))
    for _ in range(2):
        ama["share"].click()
        expect(ama["share-message"]).to_have_text(f"Ama wins! Play Ghana Ludo free: {server.url}")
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
    link = ama.context.request.post("/play-me?level=easy&length=short").json()["url"]
    rules = server.table(link.rpartition("/")[2]).rules
    assert (rules.level, rules.length) == ("easy", "short")
