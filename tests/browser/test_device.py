"""Games on this device: setting up, saving, and storage that lets the player down."""

import re

from playwright.sync_api import expect

from ghana_ludo.engine import LEVELS
from tests.harness.phone import Phone, launch
from tests.harness.saves import KEY, save_on, saved, storage_with

MEETING = "r:3,20,yard,yard y:7,yard,yard,yard r"
NEWER = {"ludo.game.NEWER": "2 0\n{}", "ludo.game.TORN": '1 12345\n{"table": {"co'}


def go_on(phone):
    phone.open("/play")["continue"].click()
    return phone.shows(renderer="canvas")


def test_the_set_up_form_makes_the_table_and_a_bad_name_loses_nothing(phone):
    family = phone().open("/")
    family["new-local"].click()
    page = family.page
    page.get_by_role("radio", name="3 players").check()
    page.get_by_label("Player 1’s name").fill(" ")
    page.get_by_label("Who is player 2?").select_option("person")
    page.get_by_label("Who is player 3?").select_option("master")
    page.get_by_label("Player 2’s colour").get_by_label("Blue").check()
    family.button("Player 2’s portrait").click()
    family.button("Fusheini").click()
    page.get_by_role("radio", name="Hard").check()
    family["start"].click()
    expect(family["notice"]).to_have_text("Please type a name.")
    page.get_by_label("Player 1’s name").fill("<b>Ɛfua</b>")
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
    family = phone(storage=NEWER).open("/play")
    expect(family["save"]).to_contain_text(["A newer Ghana Ludo", "damaged"])
    expect(family["continue"]).to_have_count(0)
    family["start"].click()
    family.shows(status="playing")
    assert NEWER.items() <= family.stored().items()


def test_two_tabs_follow_one_save_and_neither_undoes_the_other(phone):
    first = go_on(phone(storage=storage_with(saved(MEETING, 4))))
    second = go_on(first.another_tab())
    first.act(first.move("3>7x").click)
    second.shows(position="r:7,20,yard,yard y:yard,yard,yard,yard y")
    second.act(second["roll"].click)
    first.shows(version=2)
    assert [step.verb for step in save_on(first).steps] == ["moves", "rolls"]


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
