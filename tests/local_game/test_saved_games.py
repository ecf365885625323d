"""Which saves a device keeps, and that each finished game counts once in the totals."""

import json

import pytest

from ghana_ludo.browser.local_game import saved_games
from ghana_ludo.browser.local_game.saved_games import FINISHED_KEPT, SavedGames
from ghana_ludo.browser.local_game.saves import ended_save, read_save, save_text
from ghana_ludo.protocol.store.local_game import TOTALS
from tests.harness.saves import finished, saved, storage_with

IN_PLAY = saved("r:3,20,yard,yard y:7,yard,yard,yard r", code="PLAYING", now=0)


class Device(dict):
    """Its localStorage, with room for so many characters."""

    room = 2_500_000
    remove = dict.__delitem__

    def put(self, key, text):
        fits = sum(map(len, (self | {key: text}).values())) <= self.room
        if fits:
            self[key] = text
        return fits

    def fill(self):
        self.room = sum(map(len, self.values()))

    def totals(self):
        return TOTALS.default | json.loads(self.get("totals", "{}"))

    def played(self):
        return self.totals()["levels"]["hard"]["played"]

    def codes(self):
        return {key.removeprefix("ludo.game.") for key in self} - {"totals"}

    def tab(self):
        return SavedGames(self, self.totals, lambda it: self.put("totals", json.dumps(it)))

    def finish(self, *saves):
        for save in saves:
            self.tab().keep(save)
            self.tab().count(save)


def games(count):
    return [finished(code=f"WON{n}", now=n) for n in range(count)]


def test_the_last_hundred_games_are_kept_and_the_totals_hold_them_all():
    others = storage_with(IN_PLAY) | {"ludo.game.TORN": "1", "ludo.game.NEW": "9 0\n", "x": "kept"}
    device, played = Device(others), games(130)
    device.finish(*played)
    assert device == others | storage_with(*played[30:]) | {"totals": device["totals"]}
    assert device.played() == 130
    assert len(device.totals()["counted"]) <= FINISHED_KEPT + 1


def test_games_that_nothing_counted_are_counted_before_the_oldest_is_dropped():
    device = Device(storage_with(*games(102)))
    for _ in range(2):
        device.tab().count()
        assert device.played() == 102
        assert device.codes() == {f"WON{n}" for n in range(2, 102)}


def test_a_game_that_a_second_tab_finishes_counts_once_even_if_its_save_was_deleted():
    device, (first, *later) = Device(), games(5)
    device.finish(first, first)
    device.remove(first.key)
    device.finish(*later, first)
    assert device.played() == 5


def test_a_count_that_another_tab_overwrote_is_made_again():
    device, (mine, theirs) = Device(), games(2)
    device.finish(theirs)
    their_totals = device["totals"]
    device.finish(mine)
    device["totals"] = their_totals
    device.tab().count()
    assert device.played() == 2


@pytest.mark.parametrize("text", [save_text(saved("r:3,4,5,6 y:7,8,9,10 r", code="WON0")), "3 1\n"])
def test_a_counted_game_whose_save_is_in_play_or_damaged_is_never_dropped(text):
    device, (first, *later) = Device(), games(103)
    device.finish(first)
    device[first.key] = text
    device.finish(*later)
    assert device[first.key] == text
    device.finish(first)
    assert device.played() == 103


def test_starting_and_counting_read_no_save_that_has_been_counted(monkeypatch):
    device, read = Device(storage_with(*games(100))), []
    device.tab().count()
    monkeypatch.setattr(saved_games, "ended_save", lambda it: read.append(it) or ended_save(it))
    assert device.tab().keep(IN_PLAY)
    assert read == []
    device.tab().count()
    assert read == [save_text(IN_PLAY)]


@pytest.mark.parametrize("counted", [True, False])
def test_in_full_storage_the_oldest_finished_game_gives_way_and_still_counts(counted):
    device = Device(storage_with(*games(5)))
    if counted:
        device.tab().count()
    device.fill()
    assert device.tab().keep(IN_PLAY)
    assert read_save(device[IN_PLAY.key]) == IN_PLAY
    assert {"WON2", "WON3", "WON4"} <= device.codes()
    assert "WON0" not in device.codes()
    device.tab().count()
    assert device.played() == 5


def test_in_full_storage_no_game_in_play_gives_way():
    device = Device(storage_with(IN_PLAY))
    device.fill()
    assert not device.tab().keep(finished())
    assert device == storage_with(IN_PLAY)


def test_a_game_that_could_not_be_saved_counts():
    device = Device()
    device.room = 500
    device.finish(finished())
    assert (device.codes(), device.played()) == (set(), 1)


def test_storage_that_lives_in_memory_loses_no_finished_game():
    class InMemory(Device):
        def put(self, key, text):
            return not super().put(key, text)

    device = InMemory(storage_with(*games(2)))
    assert not device.tab().keep(IN_PLAY)
    assert device.codes() == {"WON0", "WON1", "PLAYING"}


@pytest.mark.parametrize(
    "damage",
    [
        {"levels": None},
        {"levels": {"hard": 3}},
        {"levels": {"hard": {"won": "1", "played": 1}}},
        {"opponents": {"regular": {"won": 2, "played": 1}}},
        {"counted": "WON0"},
        {"counted": [["WON0"]]},
    ],
)
def test_damaged_totals_are_counted_again_from_the_saves(damage):
    device, (*earlier, last) = Device(), games(3)
    device.finish(*earlier)
    device["totals"] = json.dumps(device.totals() | damage)
    device.finish(last)
    score = {"won": 3, "played": 3}
    counted = ["WON0", "WON1", "WON2"]
    assert device.totals() == {
        "levels": {"hard": score},
        "opponents": {"regular": score},
        "counted": counted,
    }
