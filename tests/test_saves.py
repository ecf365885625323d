"""The format of games saved on a device."""

import pytest

from ghana_ludo.browser.saves import (
    DAMAGED,
    NEWER,
    Unreadable,
    read_save,
    save_text,
    summaries,
)
from ghana_ludo.table import turns
from tests.harness.saves import saved, storage_with

SAVE = saved("r:3,20,yard,yard y:7,yard,yard,yard r", die=4)
TEXT = save_text(SAVE)


class Storage(dict):
    remove = dict.__delitem__


def test_a_save_opens_whole():
    assert read_save(TEXT) == SAVE


def test_a_save_cut_or_changed_anywhere_is_damaged():
    for at in range(2, len(TEXT)):
        for text in TEXT[:at], f"{TEXT[:at]}~{TEXT[at + 1 :]}":
            with pytest.raises(Unreadable, match=DAMAGED):
                read_save(text)


def test_a_later_format_is_told_from_damage():
    with pytest.raises(Unreadable, match=NEWER):
        read_save("2 whatever it holds")


def test_only_old_finished_games_are_ever_dropped():
    won = "r:home,home,home,home y:7,yard,yard,yard r"
    games = [saved(won, code=f"WON{n}", now=n) for n in range(5)]
    finished = [game._replace(table=turns.end(game.table)) for game in games]
    storage = Storage(storage_with(SAVE, *finished), **{"ludo.game.TORN": "1", "other": "kept"})
    listed = [summary["key"].removeprefix("ludo.game.") for summary in summaries(storage)]
    assert listed == [SAVE.table.code, "TORN", "WON4", "WON3", "WON2"]
    assert len(storage) == len(listed) + 1
