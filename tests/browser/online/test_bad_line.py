"""What the player did is done, or they are told: on a slow line, a dead one, and none."""

import pytest
from playwright.sync_api import expect

from ghana_ludo.page_scripts.dom import window
from tests.harness.browser.in_page import value_of
from tests.harness.browser.phone import until
from tests.harness.browser.playing import code_on, is_online, join_by_code, set_rules, set_table

OUT = "r:3,20,yard,yard y:30,yard,yard,yard r"


class HeldSocket:
    """While `holding`, nothing that the page sends on its present socket arrives."""

    def __init__(self, phone):
        self.holding, self._held = False, []
        phone.page.route_web_socket("**/_event/**", self._relay)

    def _relay(self, socket):
        self.holding, self._held = False, []
        self._server = server = socket.connect_to_server()
        socket.on_message(lambda text: (self._held.append if self.holding else server.send)(text))

    def release(self):
        self.holding = False
        for text in self._held:
            self._server.send(text)


def test_choices_made_before_the_last_is_answered_are_all_kept(server, phone):
    host = phone(light=True)
    line = HeldSocket(host)
    set_table(host)
    # However long the choices take here, the page must not give the line up for dead.
    value_of(
        host,
        lambda: window.addEventListener("offline", lambda it: it.stopImmediatePropagation(), True),
    )
    line.holding = True
    set_rules(host, "3 seats", "2", "Hard")
    with host.sheet("r"):
        host.choose("Blue")
        host["name"].fill("Esi")
    expect(host["banner"]).to_have_text("Sending…")
    line.release()
    until(host, lambda: server.table(code_on(host)).seats[0].name == "Esi")
    expect(host["banner"]).to_have_count(0)
    table = server.table(code_on(host))
    assert (table.size, table.rules.pieces_to_win, table.rules.level) == (3, 2, "hard")
    assert table.seats[0][:2] == ("b", "Esi")
    expect(host["summary"]).to_have_text("Hard: back, side and home kicks · 2 home to win")


def test_a_tap_before_the_scripts_arrive_is_answered_once_they_have(server, phone):
    family, held = phone(server.guest("Ama"), light=True), []
    family.page.route("**/assets/*.js", lambda route: held.append(route))
    family.page.goto("/play", wait_until="commit")
    family.button("Add a player as green").click()
    family.page.route("**/assets/*.js", lambda route: route.continue_())
    for route in held:
        route.continue_()
    expect(family["seated"]).to_have_count(3)
    expect(family["start"]).to_be_enabled()
    expect(family.page.get_by_role("dialog")).to_have_count(0)


def test_a_pause_and_a_move_on_a_silently_dead_line_are_shown_as_sending_and_get_there(seated):
    ama, kofi = seated(OUT, die=4)
    line = HeldSocket(ama)
    ama.page.clock.install()
    ama.page.reload()

    def on_a_dead_line(tap):
        line.holding = True
        tap()
        expect(ama["banner"]).to_have_text("Sending…")
        ama.page.clock.fast_forward(8000)
        expect(ama["banner"]).to_have_count(0)

    expect(ama["move"]).to_have_count(2)
    on_a_dead_line(ama.move("3>7").click)
    kofi.shows(position="r:7,20,yard,yard y:30,yard,yard,yard y")
    ama["menu"].click()
    on_a_dead_line(ama.button("Pause").click)
    expect(kofi["prompt"]).to_have_text("Paused by Ama")


def test_leaving_a_waiting_room_offline_leaves_it_once_the_line_is_back(phone):
    host, friend = phone(light=True), phone(light=True)
    link = set_table(host)
    join_by_code(friend.open("/"), link)
    friend["take-seat"].click()
    expect(host["seated"]).to_have_count(2)
    expect(friend["settings"]).to_be_visible()
    friend.context.set_offline(True)
    friend.corner("y").click()
    friend.button("Leave this table").click()
    friend["confirm-leave"].click()
    expect(friend["new-friends"]).to_be_visible()
    friend.context.set_offline(False)
    expect(host["seated"]).to_have_count(1)


def test_cancelling_a_queue_offline_cancels_it(phone):
    player, onlooker = phone(light=True).open("/"), phone(light=True).open("/")
    player["quick-easy"].click()
    expect(onlooker["waiting-queue"]).to_be_visible()
    player.context.set_offline(True)
    player["cancel"].click()
    expect(player["quick-easy"]).to_be_visible()
    player.context.set_offline(False)
    is_online(player)
    expect(onlooker["waiting-queue"]).to_have_count(0)


def test_going_back_from_a_new_table_lists_it_once_beside_the_other_games(server, phone):
    ama, kofi = server.guest("Ama"), server.guest("Kofi")
    server.put(server.game([ama, kofi]))
    host = phone(ama, light=True)
    set_table(host)
    host.page.get_by_role("link", name="Back").click()
    expect(host["game"]).to_have_count(2)
    expect(host["game"].filter(has_text="Your table")).to_contain_text("Waiting for friends")
    expect(host["game"].filter(has_text="Kofi")).to_be_visible()


@pytest.mark.parametrize("trouble", ["no line", "dead line"])
def test_a_change_to_a_club_that_did_not_reach_the_server_is_reported(phone, trouble):
    founder = phone(light=True)
    line = HeldSocket(founder)
    founder.open("/new?what=club")["group-name"].fill("The Mensahs")
    if trouble == "no line":
        founder.context.set_offline(True)
        expect(founder["start"]).to_be_disabled()
    else:
        line.holding = True
    founder["group-name"].press("Enter")
    words = "nothing was changed" if trouble == "no line" else "may not have been done"
    expect(founder["notice"]).to_contain_text(words)
    expect(founder.page.get_by_role("heading", level=1)).not_to_have_text("The Mensahs")
