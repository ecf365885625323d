"""The lessons, and the line that explains a kick the first time that it comes up in a game."""

import json
import re

import pytest
from playwright.sync_api import expect

from ghana_ludo.learn.lessons import LESSONS, PASS
from tests.harness.browser.playing import is_online, roll
from tests.harness.browser.touch import Hand, middle_of


def do(learner, choice):
    (learner["pass"] if choice == PASS else learner.move(choice)).click()


@pytest.mark.slow
def test_each_lesson_takes_a_wrong_move_back_and_accepts_the_right_one(phone):
    learner = phone(light=True).open("/")
    learner.page.clock.install()
    learner["learn-offer"].click()
    for lesson in LESSONS[:-1]:
        expect(learner["lesson"]).to_have_attribute("data-step", lesson.key)
        expect(learner["move"].first).to_be_visible()
        do(learner, next(it for it in [*learner.moves(), PASS] if it != lesson.answer))
        expect(learner["story"]).to_have_text(lesson.correction)
        expect(learner["lesson"]).to_have_attribute("data-done", "false")
        learner.page.clock.fast_forward(3000)
        learner.shows(position=lesson.position)
        do(learner, lesson.answer)
        expect(learner["lesson"]).to_have_attribute("data-done", "true")
        learner.page.clock.fast_forward(1000)
        learner["next-lesson"].click()
        learner.page.clock.fast_forward(1000)
    learner.page.reload()
    expect(learner["lesson"]).to_have_attribute("data-step", "throw")
    is_online(learner.open("/"))
    expect(learner["learn-offer"]).to_have_count(0)


@pytest.mark.slow
def test_on_the_full_table_a_lesson_is_skipped_and_a_hard_throw_is_taken_back(phone):
    throw = LESSONS[-1]
    learner = phone().open("/learn#passing").shows(renderer="canvas")
    learner["skip"].click()
    expect(learner["roll"]).to_be_enabled()
    hand = Hand(learner)
    learner["roll"].hover()
    hand.down(middle_of(learner["roll"]))
    hand.sees(aim="danger").up()
    expect(learner["story"]).to_have_text(throw.correction)
    learner["roll"].click()
    expect(learner["story"]).to_have_text(throw.praise)


@pytest.mark.parametrize("renderer", ["light", pytest.param("canvas", marks=pytest.mark.slow)])
def test_a_kick_is_explained_once_to_each_side_with_a_link_that_loses_nothing(
    server, phone, renderer
):
    guests = [server.guest("Ama"), server.guest("Kofi")]
    position = "r:10,yard,yard,yard y:7,30,yard,yard y"
    table = server.put(server.game(guests, "hard", position, die=1))
    known = {"ludo.kicks": json.dumps({"names": ["kick"]})}
    ama, kofi = (phone(it, light=renderer == "light", storage=known) for it in guests)
    ama.open(f"/t/{table.code}").shows(renderer=renderer)
    kofi.open(f"/t/{table.code}")["pass"].click()
    kofi.shows(renderer=renderer)
    roll(ama, server, 3)
    expect(ama["notice"]).to_contain_text("Back kick: a piece may walk backward")
    with ama.context.expect_page() as opened:
        ama["notice"].get_by_role("link").click()
    expect(opened.value).to_have_url(re.compile("/learn#back-kick$"))
    opened.value.close()
    ama.move("10<7x").click()
    expect(kofi["notice"]).to_contain_text("Back kick")
    for player in (ama, kofi):
        assert json.loads(player.recall("ludo.kicks")) == {"names": ["kick", "back-kick"]}
    kofi["menu"].click()
    kofi.page.get_by_role("link", name="Home").click()
    expect(kofi["new-local"]).to_be_visible()
    # At once: it would go by itself in the end.
    assert kofi["notice"].count() == 0


def test_a_reload_opens_the_lesson_that_was_open(phone):
    learner = phone(light=True).open("/learn#kick")
    learner["skip"].click()
    expect(learner["lesson"]).to_have_attribute("data-step", "block")
    learner.page.reload()
    expect(learner["lesson"]).to_have_attribute("data-step", "block")
