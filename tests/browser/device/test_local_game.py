"""Games on this device: setting up, saving, and storage that lets the player down."""

import json
import re
from itertools import count

import pytest
from playwright.sync_api import expect

from ghana_ludo.browser.local_game.saves import Save
from ghana_ludo.engine import LEVELS, Rules
from ghana_ludo.page_compiler.program import script
from ghana_ludo.page_scripts.dom import window
from ghana_ludo.protocol.commands import Rematch
from ghana_ludo.protocol.saves import OPEN_SAVE
from ghana_ludo.records.format import record_of
from ghana_ludo.table.create import device_table
from ghana_ludo.table.model import FORMAT, THIS_DEVICE
from ghana_ludo.table.referee import act
from tests.harness.browser.phone import Phone, launch, until
from tests.harness.browser.playing import go_home, set_rules
from tests.harness.saves import KEY, finished, save_on, saved, step, storage_with
from tests.harness.server import ROOT
from tests.harness.table_driver import CODE, NOON

MEETING = "r:3,20,yard,yard y:7,yard,yard,yard r"
NEWER = {"ludo.game.NEWER": f"{FORMAT + 1} 0\n{{}}", "ludo.game.TORN": '1 12345\n{"table": {"co'}


def go_on(phone):
    phone.open("/play")["continue"].click()
    return phone.shows(renderer="canvas")


def open_finished(phone):
    phone.open("/games")["finished-saves"].click()
    phone["finished-saves"].get_by_role("link").click()
    return phone


def before_the_last_move():
    """A whole game that Ama wins, saved one move from its end and at its end."""
    players = [
        {"colour": "r", "name": "Ama", "avatar": "ama", "who": "person"},
        {"colour": "y", "name": "Kofi", "avatar": "kofi", "who": "beginner"},
    ]
    for seed in count():
        save = Save(device_table(CODE, bytes([seed] * 32), Rules(pieces_to_win=1), players, NOON))
        while not save.table.ended:
            before, save = save, step(save)
        if save.table.game.winner == "r":
            return before, save


def test_the_set_up_form_makes_the_table_and_a_bad_name_loses_nothing(server, phone):
    family = phone(server.guest("Ama")).open("/")
    family["new-local"].click()
    family.button("Add a player as green").click()
    with family.sheet("r"):
        family["name"].fill(" ")
    with family.sheet("y"):
        family.choose("Person", "Blue")
        family.button("Fusheini").click()
    with family.sheet("g"):
        family.choose("Master")
    set_rules(family, "Hard")
    expect(family.corner("b")).to_have_text("Fusheini")
    family["start"].click()
    expect(family["notice"]).to_have_text("Please type a name.")
    with family.sheet("r"):
        family["name"].fill("<b>Ɛfua</b>")
    family["start"].click()

    expect(family.shows(status="playing")["seat"].first).to_contain_text("<b>Ɛfua</b>")
    expect(family["clock"]).to_have_count(0)
    (key,) = [key for key in family.stored() if key.startswith("ludo.game.")]
    table = save_on(family, key).table
    assert table.rules == LEVELS["hard"]
    seats = [(seat.colour, seat.avatar, seat.computer) for seat in table.seats]
    assert seats == [("r", "ama", None), ("g", "akosua", "master"), ("b", "fusheini", None)]


def test_a_save_brings_back_its_question_and_a_hint_and_every_step_is_saved(phone):
    family = go_on(phone(storage=storage_with(saved("r:3,yard,yard,yard y:7,20,yard,yard r", 4))))
    expect(family["question"]).to_have_text("Kick or spare?")
    family["hint"].click()
    expect(family["question"]).to_have_text("It kicks yellow back to the yard.")
    family.act(family.page.locator(".move.hinted").click)
    after = "r:7,yard,yard,yard y:20,yard,yard,yard y"
    assert str(save_on(family).table.game.position) == after
    family.page.reload()
    expect(family.shows(position=after)["prompt"]).to_have_text("Kofi, roll")


def test_a_damaged_or_newer_save_is_explained_and_kept(phone):
    family = phone(storage=NEWER).open("/games")
    expect(family["save"]).to_contain_text(["A newer Ghana Ludo", "damaged"])
    expect(family["continue"]).to_have_count(0)
    family.open("/play")["start"].click()
    family.shows(status="playing")
    assert NEWER.items() <= family.stored().items()


@pytest.mark.slow
def test_two_tabs_follow_one_save_and_neither_undoes_the_other(phone):
    first = go_on(phone(storage=storage_with(saved(MEETING, 4))))
    second = go_on(first.another_tab())
    first.act(first.move("3>7x").click)
    second.shows(position="r:7,20,yard,yard y:yard,yard,yard,yard y")
    second.act(second["roll"].click)
    first.shows(version=2)
    assert [step.verb for step in save_on(first).steps] == ["moves", "rolls"]


@pytest.mark.slow
def test_full_storage_is_said_once_and_play_goes_on(phone):
    family = go_on(phone(storage=storage_with(saved(MEETING, 4))))
    before = family.recall(KEY)
    used = sum(len(key) + len(value) for key, value in family.stored().items())
    family.remember("ballast", "x" * (5 * 1024 * 1024 - used - len("ballast")))
    family.act(family.move("3>7x").click)
    expect(family["notice"]).to_have_text(re.compile("can’t save the game"))
    expect(family["notice"]).to_have_count(0)
    family.act(family["roll"].click)
    assert (family["notice"].count(), family.recall(KEY)) == (0, before)


def test_blocked_storage_is_said_and_the_game_starts(playwright, server):
    with launch(playwright, "--disable-local-storage") as browser:
        family = Phone(browser, server.url, storage_state=None).open("/play")
        family["start"].click()
        expect(family["notice"]).to_contain_text("can’t save the game")
        family.act(family["roll"].click)
        assert family.errors == []


def test_saves_of_every_format_are_listed_everywhere_with_no_python(phone):
    first = (ROOT / "tests/released/format-1/save.txt").read_text("utf-8")
    newest = saved("r:3,home,home,yard y:7,home,yard,yard r", code="NEW", now=NOON + 86_400)
    family = phone(light=True, storage={KEY: first} | storage_with(newest), timezone_id="UTC")
    family.page.route("**/py/**", lambda route: route.abort())
    rows = [re.compile("2–1 home · Hard.* · 16\\sJan"), re.compile("0–0 home · Hard.* · 15\\sJan")]
    expect(family.open("/games")["save"]).to_contain_text(rows)
    expect(family.open("/play")["continue"]).to_have_count(1)
    expect(family.open("/")["saved-game"]).to_have_count(2)
    family.page.unroute("**/py/**")
    family["saved-game"].first.click()
    family.shows(position="r:3,home,home,yard y:7,home,yard,yard r")


@pytest.mark.slow
def test_a_rematch_from_a_reopened_game_never_overwrites_the_one_in_progress(phone):
    family = go_on(phone(storage=storage_with(saved("r:r5,home,home,home y:7,9,yard,yard r", 1))))
    family["move"].click()
    family["rematch"].click()
    family.shows(status="playing").act(family["roll"].click)
    version = family.read("version")
    open_finished(family)["rematch"].click()
    expect(family["notice"]).to_have_text("This rematch had already begun.")
    family.shows(status="playing", version=version)


def test_a_finished_game_counts_once_and_opens_again_for_its_replay_and_its_record(phone):
    last_move, end = before_the_last_move()
    older = [finished("y", code=f"LOST{n}", now=n) for n in range(100)]
    ama = phone(storage=storage_with(last_move, *older)).open("/play")

    def scores():
        totals = json.loads(ama.recall("ludo.totals"))
        return totals["levels"], totals["opponents"]

    ama["continue"].first.click()
    ama.shows(renderer="canvas").move(end.steps[-1].move).click()
    ama.shows(status="finished")
    counted = scores()
    lost, won = {"won": 0, "played": 100}, {"won": 1, "played": 1}
    assert counted == ({"hard": lost, "easy": won}, {"regular": lost, "beginner": won})
    kept = {key for key in ama.stored() if key.startswith("ludo.game.")}
    assert kept == {KEY, *storage_with(*older[1:])}

    ama.page.reload()
    ama.shows(status="finished")["share"].click()
    with ama.page.expect_download() as download:
        ama["save-record"].click()
    assert download.value.path().read_text("utf-8") == str(record_of(end.table, end.steps))
    ama.page.keyboard.press("Escape")
    ama["replay"].click()
    expect(ama["step"]).to_contain_text("Step 0 of")
    ama["scrub"].press("End")
    ama.shows(position=str(end.table.game.position), status="finished")
    assert scores() == counted


@pytest.mark.slow
def test_a_game_left_uncounted_counts_and_its_rematch_never_takes_a_counted_code(phone):
    won = finished()
    taken = act(won.table, THIS_DEVICE, Rematch(), NOON).rematch.code
    totals = {"ludo.totals": json.dumps({"counted": [taken]})}
    ama = phone(storage=storage_with(won) | totals).open("/play")
    until(ama, lambda: won.table.code in ama.recall("ludo.totals"))
    open_finished(ama)["rematch"].click()
    ama.shows(status="playing")
    assert json.loads(ama.recall("ludo.totals"))["levels"] == {"hard": {"won": 1, "played": 1}}
    (key,) = {key for key in ama.stored() if key.startswith("ludo.game.")} - {KEY}
    assert (save_on(ama, key).first_person, taken in key) == ("r", False)


def test_a_move_is_taken_back_with_its_die_and_a_game_is_restarted(phone):
    family = go_on(phone(storage=storage_with(saved(MEETING, 4))))
    family.act(family.move("3>7x").click)
    family["menu"].click()
    family.button("Take back").click()
    family.shows(position=MEETING).act(family.move("20>24").click)
    assert [str(step) for step in save_on(family).steps] == ["r moves 20>24"]
    family["menu"].click()
    family.button("Restart").click()
    family["confirm-restart"].click()
    family.shows(position=re.compile("r:yard,yard,yard,yard y:yard,yard,yard,yard"))
    assert family.recall(KEY) is None
    family["menu"].click()
    expect(family.button("Take back")).to_be_disabled()
    expect(family.page.get_by_text("until a person rolls again")).to_be_visible()


def test_the_ways_in_fill_the_seats_and_i_have_one_name_everywhere(server, phone):
    family = phone(server.guest("Efua")).open("/")
    family["new-family"].click()
    for colour in "green", "blue":
        family.button(f"Add a player as {colour}").click()
    expect(family.corner("b")).to_have_text("Kwame")
    family.open("/")["new-local"].click()
    expect(family.corner("b")).to_have_text("KwameComputer, regular")
    with family.sheet("r"):
        expect(family["name"]).to_have_value("Efua")
        family["name"].fill("Maame Efua")
    family["start"].click()
    go_home(family.shows(status="playing"))
    family["new-friends"].click()
    expect(family["invite-link"]).to_be_visible()
    expect(family.corner("r")).to_have_text("Maame EfuaYou")


@pytest.mark.slow
def test_the_queue_goes_on_with_one_save_and_pass_the_phone_opens_none(phone):
    ama, queue = phone(), "/quick?level=easy&size=4&length=short"
    for _ in range(2):
        ama.open(queue).page.get_by_role("link", name="Play the computer").click()
        ama.shows(status="playing")
    assert len([key for key in ama.stored() if key.startswith("ludo.game.")]) == 1
    expect(ama.open("/play?with=people").page.get_by_role("heading", level=1)).to_have_text(
        "Pass the phone"
    )
    ama.page.reload()
    expect(ama["start"]).to_be_enabled()
    assert ama.page.evaluate(script(lambda: window.sessionStorage.getItem(OPEN_SAVE))) is None
