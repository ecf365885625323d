"""The screen tells the truth, whatever the table's rules and the phone's own features."""

import io

import pytest
from PIL import Image
from playwright.sync_api import expect

from ghana_ludo.engine import Rules
from tests.harness.browser.phone import Phone, launch
from tests.harness.browser.playing import roll, set_table

OUT = "r:3,20,yard,yard y:30,yard,yard,yard r"


def test_the_rules_sheet_is_written_from_the_tables_rules(seated):
    ama, _ = seated(OUT, rules=Rules(three_sixes=False, pieces_to_win=2, side_kick=True))
    ama["menu"].click()
    ama.button("Rules").click()
    sheet = ama.page.get_by_role("dialog", name="How to play")
    for words in (
        "two pieces home wins",
        "however many you roll",
        "Three sixes off",
        "cross the lane",
    ):
        expect(sheet).to_contain_text(words)
    for words in ("all four", "third 6", "walk backward", "opponent’s lane"):
        expect(sheet).not_to_contain_text(words)


def test_picking_an_avatar_keeps_the_name_and_a_long_name_marks_its_field(phone):
    host = phone(light=True)
    set_table(host)
    host.corner("r").click()
    name = host["name"].input_value()
    host.act(host.button("Awabu" if name != "Awabu" else "Ebo").click)
    expect(host["name"]).to_have_value(name)
    host["name"].fill("x" * 21)
    expect(host["name"]).to_have_attribute("aria-invalid", "true")
    expect(host["name-problem"]).to_contain_text("too long")


def translate(phone, selector):
    """As a page translator does: a <font> takes the place of each text node under the elements."""
    send = phone.devtools.send
    # A translator works in one go. Here the page could replace a node between two calls.
    send("Debugger.enable")
    send("Debugger.pause")
    root = send("DOM.getDocument", {"depth": -1})["root"]
    chosen = send("DOM.querySelectorAll", {"nodeId": root["nodeId"], "selector": selector})

    def texts(node, inside):
        inside = inside or node["nodeId"] in chosen["nodeIds"]
        if inside and node["nodeName"] == "#text":
            yield node
        if "translate" not in node.get("attributes", ()):
            for child in node.get("children", ()):
                yield from texts(child, inside)

    for text in list(texts(root, False)):
        # Editing a text node's markup would change the node in place, so a copy is put before it.
        font = send("DOM.setNodeName", {"nodeId": _spare(send, root), "name": "font"})["nodeId"]
        send("DOM.setAttributeValue", {"nodeId": font, "name": "title", "value": "translated"})
        beside = {"targetNodeId": text["parentId"], "insertBeforeNodeId": text["nodeId"]}
        font = send("DOM.moveTo", {"nodeId": font, **beside})["nodeId"]
        send("DOM.copyTo", {"nodeId": text["nodeId"], "targetNodeId": font})
        send("DOM.removeNode", {"nodeId": text["nodeId"]})
    send("Debugger.disable")


def _spare(send, root):
    """A new, empty element."""
    body, empty = (
        send("DOM.querySelector", {"nodeId": root["nodeId"], "selector": it})["nodeId"]
        for it in ("body", ".tap-shield")
    )
    copy = send("DOM.copyTo", {"nodeId": empty, "targetNodeId": body})["nodeId"]
    send("DOM.removeAttribute", {"nodeId": copy, "name": "class"})
    return copy


@pytest.mark.slow
def test_words_follow_the_game_under_a_translator_and_names_stay_as_typed(server, seated):
    ama, kofi = seated(OUT)
    clock = kofi["clock"].inner_text()
    translate(kofi, "main")
    expect(kofi["prompt"].locator("font")).to_have_text("’s turn")
    expect(kofi["prompt"].locator("[translate=no]")).to_have_text("Ama")
    roll(ama, server, 4)
    expect(kofi["story"]).to_have_text("Ama rolled 4.")
    translate(kofi, "main")
    ama.move("3>7").click()
    expect(kofi["prompt"]).to_have_text("Your turn: roll")
    expect(kofi["clock"].locator("font")).to_have_count(0)
    expect(kofi["clock"]).not_to_have_text(clock)


def test_forced_dark_mode_changes_no_colour(playwright, server):
    guests = [server.guest("Ama"), server.guest("Kofi")]
    table = server.put(server.game(guests, "hard", OUT, die=4))
    with launch(playwright) as browser:
        ama = Phone(
            browser, server.url, guest=guests[0], settings={"light": True}, color_scheme="dark"
        )
        ama.open(f"/t/{table.code}")["menu"].click()

        def darkness():
            picture = ama.page.get_by_role("dialog").screenshot(animations="disabled")
            return Image.open(io.BytesIO(picture)).convert("L").resize((1, 1)).getpixel((0, 0))

        before = darkness()
        ama.devtools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
        assert abs(darkness() - before) < 3
