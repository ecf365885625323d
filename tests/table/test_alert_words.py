"""Whom a change to a table alerts, and what it takes back."""

from dataclasses import replace

import pytest

from ghana_ludo.engine import LEVELS
from ghana_ludo.protocol import commands
from ghana_ludo.protocol.players import isolated
from ghana_ludo.table.create import rematch_table
from ghana_ludo.table.referee.rematch import SLOW_OFFER_SECONDS
from ghana_ludo.table.views.alert_words import alerts_for
from tests.harness.table_driver import SECRET, TableDriver

PARTNERS = replace(LEVELS["hard"], partners=True)


def titles(table, guest, command):
    before = table.table
    table.do(guest, command)
    return {
        guest: words and words.title for guest, words in alerts_for(before, table.table).items()
    }


@pytest.mark.parametrize("slow", [False, True])
def test_a_second_partners_offer_alerts_like_the_first_and_each_answer_ends_its_own(slow):
    table = TableDriver.friends(4, rules=PARTNERS, slow=slow)
    assert titles(table, "ama", commands.Leave())["kofi"] == "Play both colours?"
    assert titles(table, "efua", commands.Leave()) == {"efua": None, "yaw": "Play both colours?"}
    assert titles(table, "kofi", commands.Resume()) == {"kofi": None}


def test_a_leaver_whose_partner_took_over_asks_for_a_rematch_in_their_own_name():
    table = TableDriver.friends(4, rules=PARTNERS, slow=True)
    for guest in "ama", "efua", "yaw":
        table.do(guest, commands.Leave())
    table.do("efua", commands.Arrive())
    before = table.table
    table.do("ama", commands.Rematch())
    words = alerts_for(before, table.table)["kofi"]
    assert (words.title, words.expires) == (
        f"{isolated('Ama')} wants a rematch",
        table.now + SLOW_OFFER_SECONDS,
    )
    assert titles(table, "kofi", commands.Rematch())["kofi"] is None


def test_everybody_hears_of_a_start_and_the_first_player_for_as_long_as_their_turn():
    table = TableDriver.waiting(3)
    before = table.table
    table.do("ama", commands.Start())
    again = rematch_table(table.table, before.code, SECRET, table.now)
    for old, new in (before, table.table), (None, again):
        alerts = alerts_for(old, new)
        assert [it.title for it in alerts.values()] == ["Your Ludo game has started"] * 3
        first = {guest: it.expires for guest, it in alerts.items() if it.body == "You go first."}
        assert first == {new.mover.guest: new.clock.turn_ends}


def test_that_a_friend_sat_down_is_taken_back_when_they_get_up():
    table = TableDriver.waiting(3)
    assert titles(table, "efua", commands.Leave()) == dict.fromkeys(["ama", "kofi", "efua"])
