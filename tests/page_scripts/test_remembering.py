"""What the browser remembers, with two tabs and with no room."""

import json

import pytest

from ghana_ludo.page_scripts import settings
from ghana_ludo.page_scripts.lobby import guest, saves, setup
from ghana_ludo.page_scripts.practice.lesson_progress import LESSON_PROGRESS, mark_offered
from ghana_ludo.page_scripts.store import read
from ghana_ludo.protocol.store.local_game import TOTALS
from ghana_ludo.protocol.store.page import NOTICE, SETTINGS
from ghana_ludo.table.views.status_line import plain
from tests.harness.saves import finished, saved, storage_with


def test_an_older_tab_keeps_what_another_has_stored_since(local_storage):
    assert read(LESSON_PROGRESS)["done"] == []
    local_storage["ludo.lessons"] = json.dumps({"done": ["kick"], "offered": False})
    mark_offered()
    assert json.loads(local_storage["ludo.lessons"]) == {"done": ["kick"], "offered": True}


@pytest.mark.parametrize("damaged", ["{", "[1]", "null", ""])
def test_a_damaged_value_gives_the_default(local_storage, damaged):
    local_storage["ludo.settings"] = damaged
    assert read(SETTINGS) == SETTINGS.default


def test_with_storage_full_a_choice_holds_on_the_page_and_the_player_is_told(local_storage):
    settings.choose("speed", "fast")
    assert read(NOTICE) is None
    local_storage.full = True
    settings.choose("camera", "tilted")
    assert (read(SETTINGS)["speed"], read(SETTINGS)["camera"]) == ("fast", "tilted")
    assert "storage is full" in read(NOTICE)["text"]


def test_the_list_of_saves_follows_a_save_that_changes(local_storage, monkeypatch):
    monkeypatch.setattr(saves, "localStorage", local_storage)
    monkeypatch.setattr(saves, "stored_keys", local_storage.keys)
    for save in saved("r:3,4,5,6 y:7,8,9,10 r"), finished():
        local_storage.update(storage_with(save))
        saves.read_saves()
        assert [it["ended"] for it in read(saves.SAVES)] == [save.table.ended]


def test_deleting_my_name_and_games_clears_my_totals(local_storage, monkeypatch):
    monkeypatch.setattr(guest, "save_keys", list)
    local_storage["ludo.totals"] = json.dumps({"levels": {"easy": {"won": 1, "played": 2}}})
    guest.clear_device(1)
    assert json.loads(local_storage["ludo.totals"]) == TOTALS.default


@pytest.mark.parametrize("chosen", [True, False])
def test_short_and_then_full_leaves_coming_out_on_a_one_as_it_was(chosen):
    setup.set_rules({"enter_on_one": chosen})
    before = setup.rules()
    for length in ("short", "short", "full"):
        setup.set_length(setup.set_rules, setup.rules(), length)
    assert setup.rules() == before


def test_two_colours_each_says_who_plays_what_and_gives_the_colour_back():
    def colours():
        return [it["colour"] for it in read(setup.SETUP)["players"][:2]]

    setup.set_teams("two_colours")
    assert colours() == ["r", "g"]
    assert plain(read(NOTICE)["text"]) == "Ama plays red and yellow, so Kofi plays green and blue."
    setup.set_teams("none")
    assert colours() == ["r", "y"]


def test_a_family_member_whose_avatar_and_name_are_taken_gets_others():
    setup.fill_seats_with("people")
    setup.change_player(0, {"name": "Kofi", "avatar": "kofi"})
    assert [it["name"] for it in read(setup.SETUP)["players"][:2]] == ["Kofi", "Ama"]
