"""Each big moment is cued, has a sound and a vibration of its own, and holds nobody up."""

from typing import get_args

import pytest

from ghana_ludo.engine import Rules
from ghana_ludo.page_scripts.board.tones import BUZZES, TONES
from ghana_ludo.protocol.cues import Moment, Sound
from ghana_ludo.table import pace
from tests.harness.board_screen import Screen
from tests.harness.moments import MOVES, WINNING


def test_every_moment_has_a_sound_and_a_vibration_like_no_other():
    moments = get_args(Moment)
    assert set(moments) == {*MOVES, "six", "off", "win"}
    assert set(TONES) == {*moments, *get_args(Sound)}
    assert len({TONES[it] for it in moments}) == len({BUZZES[it] for it in moments}) == len(moments)


@pytest.mark.parametrize("calm", [False, True])
@pytest.mark.parametrize("moment", MOVES)
def test_a_moves_moment_is_cued_once_in_both_modes_and_adds_at_most_six_tenths(moment, calm):
    position, face, name = MOVES[moment]
    screen = Screen(position, face, calm=calm)
    move = screen.referee.table.game.move_named(name)
    screen.referee.play("ama", name)
    screen.hear()
    before = screen.player.seconds
    while screen.store["displayed_view"].version < screen.referee.table.version:
        screen.player.next_callback()
    hops = len(move.path) + 2 * (move.across is not None) + (moment == "out")
    assert screen.player.seconds - before - hops * pace.STEP <= 0.6 + 1e-9
    assert [it for it in screen.sounds if it in get_args(Moment)] == [moment]
    assert screen.referee.view("kofi").trail.moment == moment


@pytest.mark.parametrize(("face", "moment"), [(6, "six"), (None, "off")])
def test_a_throws_moment_adds_nothing_to_the_throw(face, moment):
    screen = Screen(MOVES["kick"][0])
    screen.referee.roll("ama", face, power=100)
    screen.hear()
    while screen.store["displayed_view"].version < screen.referee.table.version:
        screen.player.next_callback()
    assert (screen.sounds[-1], screen.player.seconds) == (moment, pytest.approx(pace.THROW))


@pytest.mark.parametrize("others_play_on", [False, True])
def test_a_win_holds_up_only_the_result(others_play_on):
    position, face, move = WINNING
    position = position.replace(" y:", " g:20,yard,yard,yard y:")
    screen = Screen(position, face, 3, rules=Rules(play_for_places=others_play_on))
    screen.referee.play("ama", move)
    screen.hear()
    assert (screen.watch() > pace.WIN, screen.sounds[-1]) == (not others_play_on, "win")
