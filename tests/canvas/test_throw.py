import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ghana_ludo.browser.canvas import aim
from ghana_ludo.browser.canvas.camera import Camera, Lens
from ghana_ludo.browser.canvas.cube import cube
from ghana_ludo.browser.canvas.guides import DANGER_RED, aiming
from ghana_ludo.browser.canvas.layout import arrange
from ghana_ludo.browser.canvas.strokes import Decal, Shape
from ghana_ludo.browser.canvas.throw import Throw, in_hand
from ghana_ludo.engine import LEVELS, Position
from ghana_ludo.table.dice import DANGER, off_board_percent

CROWDED = Position.parse("r:3,20,20,g2 g:7,15,g4,yard y:7,30,home,yard b:2,45,yard,yard r")
directions, strengths, faces = st.integers(0, 359), st.integers(0, 100), st.integers(1, 6)


def thrown(direction, strength, face, answered=0, waited=0):
    throw = Throw(CROWDED, LEVELS["hard"], direction, strength)
    throw.waited = waited
    throw.answer(face, answered)
    return throw


@given(directions, strengths, faces, st.floats(0, 360), st.sampled_from([0, 22, 60]))
def test_the_face_drawn_on_top_is_the_face_rolled(direction, strength, face, turn, tilt):
    strokes = cube(thrown(direction, strength, face).pose(1), Lens(Camera(turn, tilt), 360, 360))
    printed = [it for it in strokes if isinstance(it, Decal) and it.sprite.startswith("face")]
    assert max(printed, key=lambda it: it.alpha).sprite == f"face-{face}"
    assert f"face-{7 - face}" not in [it.sprite for it in printed]


@given(directions, strengths, faces)
def test_a_die_with_a_face_stays_on_the_board_and_hides_no_piece(direction, strength, face):
    poses = [thrown(direction, strength, face).pose(step / 20) for step in range(21)]
    assert all(0 < pose.x < 15 and 0 < pose.y < 15 for pose in poses)
    assert min(math.dist(poses[-1][:2], it[2:4]) for it in arrange(CROWDED.pieces)) > 0.9


@given(directions, st.integers(DANGER + 1, 100), st.floats(0, 0.6))
def test_a_die_without_one_leaves_the_board_however_late_the_answer(direction, strength, answered):
    assert thrown(direction, strength, 0, answered).pose(1).size == 0


@given(directions, strengths, faces, st.floats(0, 5))
def test_the_thrower_who_waited_for_the_answer_sees_the_same_end(direction, strength, face, waited):
    assert thrown(direction, strength, face, 0.6, waited).pose(1) == thrown(
        direction, strength, face
    ).pose(1)


@pytest.mark.parametrize("strength", [1, DANGER, DANGER + 1, 100])
def test_the_arrow_is_red_exactly_when_the_die_can_fly_off(strength):
    strokes = aiming(aim.Aim(45, strength), in_hand("r", 0), Lens(Camera(), 360, 360))
    red = any(isinstance(it, Shape) and it.fill == DANGER_RED for it in strokes)
    assert red == bool(off_board_percent(strength))
