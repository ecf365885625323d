"""How to play is true under each house rule."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from ghana_ludo.engine import LEVELS
from ghana_ludo.engine.rules import SWITCHES

HARD = LEVELS["hard"]
#: For each switch: what the help says only while it is on, or only while it is off.
ONLY_WHILE = {
    "kicks": (False, "Nobody is kicked."),
    "back_kick": (True, "You may walk backward"),
    "side_kick": (True, "you may cross the lane"),
    "home_kick": (True, "turn into an opponent’s lane"),
    "safe_starts": (True, "Nobody is kicked on a white star."),
    "enter_on_one": (True, "Roll a 6 or a 1 to"),
    "three_sixes": (True, "a third 6 in a row ends your turn"),
    "tip_side_kick": (False, "You may not cross at an arm’s tip."),
    "kick_earns_roll": (True, "A kick earns another roll too."),
    "play_for_places": (True, "The rest play on for places."),
    "head_start": (True, "Two of your pieces start out."),
    "partners": (True, "The first side to bring"),
}


def help_under(rules, server, player, guests):
    player.open(f"/t/{server.put(server.game(guests, rules)).code}").shows(status="playing")
    player["menu"].click()
    player.button("Rules").click()
    sheet = player.page.locator("dialog#rules")
    expect(sheet).to_be_visible()
    return sheet.inner_text().partition("The race")[2]


@pytest.mark.parametrize(
    "flips",
    [
        [("kick_earns_roll", "safe_starts", "tip_side_kick")],
        pytest.param([(), *((name,) for name in SWITCHES)], marks=pytest.mark.slow),
    ],
    ids=["some", "each"],
)
def test_the_help_follows_every_switch(server, phone, flips):
    assert set(ONLY_WHILE) == set(SWITCHES)
    guests = [server.guest(name) for name in ("Ama", "Kofi", "Efua", "Yaw")]
    ama = phone(guests[0], light=True)
    for names in flips:
        rules = replace(HARD, **{name: not getattr(HARD, name) for name in names})
        words = help_under(rules, server, ama, guests)
        for name, (on, sentence) in ONLY_WHILE.items():
            in_force = getattr(rules, name) and (rules.kicks or "kick" not in name)
            assert (sentence in words) == (
                in_force == on and (rules.kicks or name != "tip_side_kick")
            ), (names, name)
