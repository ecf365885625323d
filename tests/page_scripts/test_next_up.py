"""What the home page puts first."""

import pytest

from ghana_ludo.page_scripts.connection import CONNECTED
from ghana_ludo.page_scripts.lobby.next_up import next_up
from ghana_ludo.page_scripts.lobby.saves import SAVES, SaveSummary
from ghana_ludo.page_scripts.practice.puzzle_days import PUZZLE_PROGRESS
from ghana_ludo.page_scripts.storage import remember
from ghana_ludo.page_scripts.store import write
from ghana_ludo.protocol.lobby import Call, GameLine, Rival
from ghana_ludo.protocol.player_link import Keeping
from ghana_ludo.protocol.store.key import blank

KWAME = blank(Rival) | {"key": "k", "name": "Kwame", "avatar": "kwame", "won": 3, "lost": 2}
SAVE = blank(SaveSummary) | {"key": "save", "opens": True}


def game(code, mine=False):
    return blank(GameLine) | {"code": code, "mine": mine}


def rows(games=(), rivals=(), called="", keeping=None):
    return next_up(list(games), [], list(rivals), blank(Call) | {"code": called}, keeping)


def addresses(*given, **options):
    return [it["address"] for it in rows(*given, **options)]


@pytest.fixture(autouse=True)
def _online(local_storage):
    write(CONNECTED, True)


def test_my_turn_comes_before_a_saved_game_and_that_before_a_rival():
    assert addresses([game("A")], [KWAME]) == ["/new?rival=k", "/t/A"]
    write(SAVES, [SAVE])
    assert addresses([game("A")], [KWAME]) == ["/play", "/new?rival=k"]
    assert addresses([game("A"), game("B", mine=True)], [KWAME]) == ["/t/B", "/play"]
    write(CONNECTED, False)
    assert addresses([game("B", mine=True)], [KWAME]) == ["/play"]


def test_a_rival_whom_i_have_asked_or_am_playing_is_not_offered_again():
    (row,) = rows([game("A")], [KWAME | {"asked": "A"}])
    assert ("Kwame" in row["title"], row["note"]) == (True, "Invited to play again")
    assert addresses([game("A")], [KWAME | {"playing": True}]) == ["/t/A"]


def test_a_call_takes_one_row_and_is_not_repeated():
    assert addresses([game("A", mine=True), game("B"), game("C")], called="A") == ["/t/B"]


def test_the_link_is_offered_once_to_whoever_has_something_to_lose_and_no_link():
    none = Keeping(has_link=False, browsers=1, borrowed=False)
    assert addresses(keeping=none) == []
    assert addresses([], [KWAME], keeping=none | {"has_link": True}) == ["/new?rival=k"]
    assert addresses([], [KWAME], keeping=none) == ["/new?rival=k", "/keep"]
    write(PUZZLE_PROGRESS, {"days": [20_000, 20_001, 20_002]})
    assert addresses(keeping=none) == ["/keep"]
    remember("link_offered", {"done": True})
    assert addresses([], [KWAME], keeping=none) == ["/new?rival=k"]
