"""What a finished game adds to my totals."""

from dataclasses import replace

import pytest

from ghana_ludo.browser.local_game.saves import new_save, read_save, save_text
from ghana_ludo.browser.local_game.totals import with_game
from ghana_ludo.engine import LEVELS, Rules
from ghana_ludo.protocol.commands import Play
from ghana_ludo.protocol.store.local_game import TOTALS
from ghana_ludo.table.create import device_table, rematch_table
from ghana_ludo.table.referee import turns
from tests.harness.saves import finished, saved
from tests.harness.table_driver import SECRET

WON, LOST = {"won": 1, "played": 1}, {"won": 0, "played": 1}
PARTNERS = replace(LEVELS["easy"], partners=True)


def scores(save):
    totals = with_game(TOTALS.default, read_save(save_text(save)))
    assert totals["counted"] == [save.table.code]
    return totals["levels"], totals["opponents"]


def begun(rules, **who):
    players = [{"colour": it, "name": it, "avatar": "ama", "who": who[it]} for it in who]
    return new_save(device_table("GAME", SECRET, rules, players, 0), players)


def won_by(colours, save):
    """The other colours leave."""
    game = save.table.game
    for colour in game.playing:
        if colour not in colours and not game.over:
            game = game.leave(colour)
    return save._replace(table=turns.end(save.table._replace(game=game)))


@pytest.mark.parametrize(("winner", "score"), [("r", WON), ("y", LOST)])
def test_a_game_against_one_computer_counts_by_level_and_by_opponent(winner, score):
    assert scores(finished(winner)) == ({"hard": score}, {"regular": score})


def test_a_game_against_two_computers_counts_by_level_alone():
    save = finished("r", ("person", "regular", "master"), "ryg")
    assert scores(save) == ({"hard": WON}, {})


def test_house_kicks_have_no_level():
    save = begun(Rules(home_kick=True), r="person", y="person")
    assert scores(won_by("r", save)) == ({"": WON}, {})


@pytest.mark.parametrize(("winner", "score"), [("b", WON), ("r", LOST), ("y", LOST)])
def test_i_am_the_first_person_of_the_set_up_in_a_rematch_too(winner, score):
    save = won_by(winner, begun(LEVELS["easy"], y="master", b="person", r="person"))
    rematch = save.followed_by(rematch_table(save.table, "NEXT", SECRET, 0))
    assert scores(save) == scores(won_by(winner, rematch)) == ({"easy": score}, {})


def test_i_am_the_same_after_a_take_back():
    save = saved("r:3,20,yard,yard y:7,yard,yard,yard r", 4)
    moved = save.advanced(turns.play(save.table, Play(0, "20>24"), 0))
    assert moved.undo
    assert moved.taken_back(0).my_colour == "r"


@pytest.mark.parametrize(("side", "score"), [("gb", WON), ("ry", LOST)])
def test_a_win_of_my_side_is_mine(side, score):
    save = begun(PARTNERS, b="person", g="regular", r="person", y="regular")
    assert scores(won_by(side, save)) == ({"easy": score}, {})


def test_with_two_colours_each_i_am_where_i_was_moved_to():
    save = begun(PARTNERS, r="master", y="person")
    assert scores(won_by("gb", save)) == ({"easy": WON}, {"master": WON})


def test_a_cancelled_game_adds_no_score():
    save = begun(LEVELS["easy"], r="person", y="master")
    assert scores(save._replace(table=turns.end(save.table, "too_long"))) == ({}, {})


def test_a_save_that_does_not_say_who_i_am_counts_only_if_one_person_played():
    alone, family = (finished("r", ("person", it)) for it in ("master", "person"))
    assert scores(alone._replace(first_person=None)) == ({"hard": WON}, {"master": WON})
    assert scores(family._replace(first_person=None)) == ({}, {})
