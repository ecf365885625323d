"""After a game: the dice check, its record, the replay and the review."""

import io
import re

import pytest
from PIL import Image
from playwright.sync_api import expect

from ghana_ludo.engine import Rules
from ghana_ludo.records.parser import parse_record
from ghana_ludo.records.validate import validate
from tests.harness.browser.phone import until
from tests.harness.browser.playing import play_to_the_end, will_roll
from tests.harness.browser.touch import Hand
from tests.harness.browser.tour import record_file
from tests.harness.server import Server
from tests.records.games import played, retraced

SHORT = Rules(back_kick=True, side_kick=True, pieces_to_win=1)


def download(phone, link):
    with phone.page.expect_download() as started:
        link.click()
    return started.value.path().read_bytes()


@pytest.mark.slow
def test_the_browser_checks_every_roll_and_the_tables_link_leads_to_its_replay(server, phone):
    guests = [server.guest("Ama"), server.guest("Kofi")]
    code = server.put(server.game(guests, SHORT)).code
    settings = {"auto": False, "speed": "fast"}
    ama, kofi = (phone(it, light=it is guests[1], settings=settings) for it in guests)
    for player in (ama, kofi):
        player.open(f"/t/{code}").shows(status="playing")
    game = play_to_the_end(server, {"r": ama, "y": kofi}, seed=4)

    throws = server.table(code).dice.throws
    fair = f"The dice were fair: this phone checked all {throws} rolls."
    expect(ama["dice-check"]).to_have_text(fair)
    expect(kofi["dice-check"]).to_contain_text(f"can check that all {throws} rolls")
    for player in (ama, kofi):
        player["share"].click()
        expect(player["card"]).to_be_visible()
        assert validate(parse_record(download(player, player["save-record"])))[-1].game == game
        player.page.keyboard.press("Escape")
    kofi["check-dice"].click()
    expect(kofi["dice-check"]).to_have_text(fair)

    ama["replay"].click()
    expect(ama["step"]).to_contain_text("Step 0 of")
    ama["scrub"].press("End")
    ama.shows(position=str(game.position), status="finished", renderer="canvas")


@pytest.mark.slow
def test_a_server_that_lies_about_a_roll_sets_off_the_alarm(phone, tmp_path):
    with Server(tmp_path, site=True, setup="tests.harness.lying_server:lie") as liar:
        guests = [liar.guest("Ama"), liar.guest("Kofi")]
        table = liar.put(liar.game(guests))
        phones = {
            colour: phone(guest, url=liar.url, settings={"auto": False}).open(f"/t/{table.code}")
            for colour, guest in zip("ry", guests, strict=True)
        }
        for _ in range(2):
            thrower = phones[liar.table(table.code).game.position.turn].shows(status="playing")
            throw(liar, thrower, 2)
        leave(thrower)
        for player in phones.values():
            alarm = player["dice-check"].get_by_role("alert")
            expect(alarm).to_contain_text("failed the check! Roll 2: the dice give a 2, not a 6.")


def throw(server, player, face):
    will_roll(player, server, face)
    player.act(player["roll"].click)


def leave(player):
    player["menu"].click()
    player.button("Leave").click()
    player["confirm-leave"].click()


@pytest.mark.slow
def test_after_a_partner_leaves_the_dice_are_fair_for_whoever_threw_them(server, phone):
    guests = [server.guest(name) for name in ("Ama", "Kofi", "Efua", "Yaw")]
    table = server.put(server.game(guests, Rules(partners=True)))
    phones = {
        table.seat_of(it.id).colour: phone(it, light=True, settings={"auto": False})
        for it in guests
    }

    def round_of_throws():
        for _ in range(4):
            thrower = phones[server.table(table.code).mover.colour]
            throw(server, thrower.open(f"/t/{table.code}").shows(status="playing"), 2)

    round_of_throws()
    leave(phones["r"])
    phones["y"].button("Play both colours").click()
    until(phones["y"], lambda: server.table(table.code).status == "playing")
    round_of_throws()
    leave(phones["y"])
    for colour in "ry":
        player = phones[colour].open(f"/t/{table.code}")
        player["check-dice"].click()
        fair = "The dice were fair: this phone checked all 8 rolls."
        expect(player["dice-check"]).to_have_text(fair)


@pytest.mark.slow
def test_a_replay_reports_a_rematch_that_was_not_sent_and_drops_a_deleted_name(server, phone):
    guests = [server.guest("Ama"), server.guest("Kofi")]
    table = server.put(server.game(guests, Rules(pieces_to_win=1)))
    settings = {"auto": False, "speed": "fast"}
    ama, kofi = (phone(it, light=it is guests[1], settings=settings) for it in guests)
    for player in ama, kofi:
        player.open(f"/t/{table.code}").shows(status="playing")
    play_to_the_end(server, {"r": ama, "y": kofi}, seed=4)
    ama["replay"].click()
    ama["replay-next"].click()
    expect(ama["step"]).to_contain_text("Step 1 of")
    expect(ama["table"]).to_contain_text("Kofi")

    kofi["rematch"].click()
    expect(ama["rematch"]).to_be_visible()
    ama.context.set_offline(True)
    ama["rematch"].click()
    expect(ama["notice"]).to_contain_text(re.compile("not connected|hasn’t answered"))
    ama.context.set_offline(False)

    kofi.open("/games").button("Delete my name and games").click()
    kofi["confirm-forget"].click()
    expect(ama["table"]).to_contain_text("Former player")
    expect(ama["table"]).not_to_contain_text("Kofi")
    expect(ama["step"]).to_contain_text("Step 1 of")
    assert b"Kofi" not in download(ama, ama["save-record"])


@pytest.mark.slow
def test_a_record_is_opened_replayed_and_reviewed(phone):
    record = played(9, ("person", "beginner"))
    positions = [str(table.game.position) for table in retraced(record)]
    kicks = [number for number, step in enumerate(record.steps, start=1) if "x" in step.move]
    viewer = phone(settings={"speed": "fast"}).open("/replay")
    expect(viewer["record-file"]).to_be_enabled()
    for text, cause in (
        (str(record)[:900], "cut short"),
        (str(record).replace("rolls 6", "rolls 5", 1), "the dice give a 6, not a 5"),
    ):
        viewer["record-file"].set_input_files(record_file(text))
        expect(viewer["problem"]).to_contain_text(cause)
    viewer["record-file"].set_input_files(record_file(f"\ufeff{record}".replace("\n", " \r\n")))

    def shows(frame):
        expect(viewer["step"]).to_have_text(f"Step {frame} of {len(record.steps)}")
        viewer.shows(position=positions[frame])

    for key, frame in (
        ("next", 1),
        ("next-kick", kicks[0]),
        ("next-kick", kicks[1]),
        ("last-kick", kicks[0]),
        ("back", kicks[0] - 1),
    ):
        viewer[f"replay-{key}"].click()
        shows(frame)
    viewer["scrub"].fill(str(len(record.steps) - 3))
    shows(len(record.steps) - 3)
    viewer["replay-play"].click()
    shows(len(record.steps))

    viewer.button("Review").click()
    for part, count in ("chances", 1), ("luck", 2), ("skill", 2), ("turning-point", 3):
        expect(viewer[part]).to_have_count(count)
    winner = [step.face for step in record.steps if step.colour == record.ranking[0]]
    counts = [str(winner.count(face)) for face in range(1, 7)]
    expect(viewer["faces"].first.locator("b")).to_have_text(counts)
    viewer["share"].click()
    assert Image.open(io.BytesIO(download(viewer, viewer["save-card"]))).size == (1080, 1282)
    viewer.page.keyboard.press("Escape")
    viewer.button("See it in the replay").first.click()
    expect(Hand(viewer).canvas).not_to_have_attribute("data-marks", "")
