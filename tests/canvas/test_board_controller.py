import random
import re

import pytest

from ghana_ludo.browser.canvas.animation.die_animation import HANDING_SECONDS, WAITS_AT
from ghana_ludo.engine import Rules
from ghana_ludo.engine.geometry import centre_of, yard_sockets
from ghana_ludo.page_scripts.board.tones import TONES
from ghana_ludo.palette import FACE_UP
from ghana_ludo.protocol.store.board import MARKS
from ghana_ludo.protocol.store.table import PENDING
from ghana_ludo.table import pace
from ghana_ludo.table.views.piece_layout import arrange
from tests.harness.board_screen import Screen

OUT = "r:3,20,yard,yard y:30,yard,yard,yard r"
MEETING = "r:3,20,yard,yard y:7,yard,yard,yard r"


def places(track):
    """Where a track takes its element, in cells."""
    found = (re.match(r"translate3d\((\S+?)%,(\S+?)%", it["transform"]) for it in track.keyframes)
    return list(dict.fromkeys((int(it[1]) / 100, int(it[2]) / 100) for it in found))


def test_a_piece_walks_square_by_square_and_its_victim_flies_back():
    screen = Screen(MEETING, 4)
    screen.referee.play("ama", "3>7x")
    screen.hear()
    assert places(screen.track("#piece-0")) == [centre_of(square, "r") for square in range(3, 8)]
    victim = screen.track("#piece-4")
    assert places(victim) == [centre_of(7, "r"), yard_sockets("y")[0]]
    assert victim.delay == pytest.approx(4 * pace.STEP)
    assert (screen.board.position, screen.board.choices) == (MEETING, [])
    assert screen.store["displayed_view"].version < screen.referee.table.version
    screen.watch()
    assert screen.sounds == ["step", "step", "step", "kick"]
    assert screen.board.position == screen.referee.position


def test_a_move_starts_at_once_and_its_answer_does_not_play_it_again():
    screen = Screen(OUT, 4)
    screen.play("3>7")
    screen.watch()
    assert screen.board.position.startswith("r:7,20,")
    screen.referee.play("ama", "3>7")
    screen.hear()
    screen.watch()
    assert screen.sounds.count("land") == 1


@pytest.mark.parametrize("watched", [True, False])
@pytest.mark.parametrize("answer", ["refused", "overtaken"])
def test_a_move_that_the_referee_did_not_make_is_taken_back(answer, watched):
    screen = Screen(OUT, 4)
    screen.play("3>7")
    if watched:
        screen.watch()
    if answer == "refused":
        screen.take(PENDING, None)
    else:
        screen.referee.play("ama", "20>24")
        screen.hear()
    screen.watch()
    assert screen.board.position == screen.referee.position


def test_a_die_spins_until_its_answer_comes_and_then_settles_on_it():
    screen = Screen(OUT)
    command = screen.referee.throw(5)
    screen.send(command)
    screen.player.wait(5)
    spin = screen.player.played[-1][-1]
    assert len({it.target for it in screen.player.played[-1]}) == len(screen.player.played[-1])
    assert (spin.repeats, spin.delay) == (True, pytest.approx(WAITS_AT * pace.THROW))
    assert (screen.table.facts()["face"], screen.board.choices) == ("", [])
    screen.referee.do("ama", command)
    screen.hear()
    assert screen.track("#die .cube").keyframes[-1]["transform"] == FACE_UP[5]
    assert screen.watch() == pytest.approx((1 - WAITS_AT) * pace.THROW)
    assert screen.sounds == ["throw", "bounce", "bounce", "rattle"]
    assert [choice.move for choice in screen.board.choices] == ["20>25", "3>8"]


def test_a_screen_that_has_fallen_behind_skips_ahead():
    screen = Screen(OUT)
    for guest in ["ama", "kofi"] * 10:
        screen.referee.roll(guest, 1)
        screen.referee.play(guest, str(screen.referee.table.game.moves[-1]))
        screen.hear()
    assert screen.watch() < 4 + HANDING_SECONDS
    assert screen.store["displayed_view"].position == screen.referee.position


def test_reduced_motion_shows_each_result_at_once():
    screen = Screen(OUT, calm=True)
    screen.referee.roll("ama", 4)
    screen.hear()
    assert (screen.player.played, screen.table.facts()["face"]) == ([], "4")


def test_a_page_that_is_hidden_in_mid_throw_shows_the_result():
    screen = Screen(OUT)
    screen.referee.roll("ama", 4)
    screen.hear()
    screen.table.set_up({"speed": "normal", "camera": "flat"}, 3, calm=True)
    screen.table.publish()
    assert (screen.player.callbacks, screen.board.face, len(screen.board.choices)) == ([], 4, 2)


def test_a_reviews_marks_become_arrows():
    screen = Screen(OUT, 4)
    screen.take(MARKS, {"played": "3>7", "better": ""})
    assert [arrow["kind"] for arrow in screen.store["arrows"]] == ["better", "played"]
    screen.take(MARKS, None)
    assert screen.store["arrows"] is None


@pytest.mark.parametrize(
    ("players", "rules"),
    [
        (2, Rules(back_kick=True, side_kick=True, home_kick=True)),
        (4, Rules(back_kick=True, side_kick=True, partners=True, pieces_to_win=1)),
    ],
)
def test_through_a_whole_game_the_full_table_ends_each_step_on_what_light_mode_shows(
    players, rules
):
    screen, rng = Screen(players=players, rules=rules), random.Random(players)
    referee = screen.referee
    while not referee.table.ended:
        game, guest = referee.table.game, referee.table.seat(referee.turn).guest
        move = rng.choice(game.moves) if game.moves else None
        if move:
            referee.play(guest, str(move))
        else:
            referee.roll(guest, rng.choice([None, 1, 2, 3, 4, 5, 6, 6]), power=90)
        screen.hear()
        if move:
            after = {(it.x, it.y) for it in arrange(game.position.after(move).pieces)}
            moved = [
                it for it in screen.player.played[-1] if re.fullmatch(r"#piece-\d+", it.target)
            ]
            assert len(moved) == 1 + len(game.position.victims(move))
            assert all(pytest.approx(places(it)[-1], abs=0.01) in list(after) for it in moved)
        screen.watch()
        light, full = referee.view("ama"), screen.board
        assert (full.position, full.slots, full.face) == (light.position, light.slots, light.face)
        assert full.trail == light.trail
        assert [it[:8] for it in full.choices] == [it[:8] for it in light.choices]
    properties = {
        name for it in screen.player.played for track in it for at in track.keyframes for name in at
    }
    assert properties == {"transform", "offset", "easing"}
    assert {"throw", "six", "off", "out", "kick", "home", "win"} < set(screen.sounds) <= set(TONES)
