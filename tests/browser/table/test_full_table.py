"""What the engine in the browser does without waiting for the server."""

import json

from playwright.sync_api import expect

from ghana_ludo.protocol.views import View
from tests.harness.browser.playing import roll, will_roll
from tests.harness.browser.touch import Hand


class Wire:
    """A phone's socket, in a test's hands. It takes the legal moves out of every view."""

    def __init__(self, phone):
        #: What happens to each command on its way; None loses it.
        self.tamper = lambda text: text
        phone.context.route_web_socket("**/_event/**", self._connect)

    def _connect(self, page):
        server = page.connect_to_server()
        page.on_message(lambda text: (sent := self._up(text)) and server.send(sent))
        server.on_message(lambda text: page.send(self._down(text)))

    def _up(self, text):
        return self.tamper(text) if '"command"' in text else text

    def _down(self, text):
        if "view_rx_state_" not in text:
            return text
        head, _, body = text.partition(",")
        message = json.loads(body)
        for changes in message[1]["delta"].values():
            if view := changes.get("view_rx_state_"):
                changes["view_rx_state_"] = View(*view)._replace(choices=[])
        return f"{head},{json.dumps(message)}"


def test_highlights_come_from_pyodide_and_a_move_starts_before_its_answer(server, phone):
    guests = [server.guest("Ama"), server.guest("Kofi")]
    table = server.put(server.game(guests, "hard", "r:3,20,yard,yard y:30,yard,yard,yard y"))
    ama = phone(guests[0], settings={"auto": False})
    wire, hand = Wire(ama), Hand(ama)
    ama.open(f"/t/{table.code}").shows(renderer="canvas")
    roll(phone(guests[1], light=True).open(f"/t/{table.code}"), server, 1)
    expect(ama["roll"]).to_be_enabled()

    wire.tamper = lambda text: None
    will_roll(ama, server, 4)
    ama["roll"].click()
    hand.sees(moving="yes", face="")
    wire.tamper = lambda text: text
    hand.sees(face="4", highlights="3>7 20>24")
    assert ama.moves() == []

    wire.tamper = lambda text: None
    hand.ready().tap(hand.square(7))
    hand.sees(highlights="", moving="no")
    assert server.table(table.code).game.moves
    wire.tamper = lambda text: text.replace("3>7", "3>8")
    expect(ama["notice"]).to_have_text("That move isn’t possible with a 4.")
    hand.sees(highlights="3>7 20>24")

    wire.tamper = lambda text: text
    hand.ready().tap(hand.square(24))
    ama.shows(position="r:3,24,yard,yard y:31,yard,yard,yard y")
