import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ghana_ludo.browser.canvas.input.gestures import Fingers
from ghana_ludo.browser.canvas.render.camera import (
    CORNERS,
    HALF,
    TILT,
    Camera,
    CameraController,
    Projection,
)
from ghana_ludo.engine.board import COLOURS, HOME
from ghana_ludo.engine.geometry import centre_of, yard_sockets

turns, tilts = st.floats(0, 360), st.just(0.0) | st.floats(22, 60)
stages = st.sampled_from([(360, 360), (360, 381), (390, 300), (800, 790)])
cameras = st.builds(Camera, turns, tilts, st.floats(1, 3), st.floats(-1, 1), st.floats(-1, 1))
places = st.tuples(st.floats(0, 15), st.floats(0, 15))


@given(cameras, stages, places)
def test_a_touch_finds_the_place_that_is_drawn_under_it(camera, stage, place):
    projection = Projection(camera, *stage)
    assert projection.unproject(projection.project(*place)[:2]) == pytest.approx(place, abs=1e-6)


@given(turns, tilts, stages)
def test_no_corner_is_clipped_at_any_angle(turn, tilt, stage):
    projection = Projection(Camera(turn, tilt), *stage)
    for x, y, _ in (projection.project(*corner) for corner in CORNERS):
        assert -1e-6 <= x <= stage[0] + 1e-6
        assert -1e-6 <= y <= stage[1] + 1e-6


@pytest.mark.parametrize("turn", [0, 90, 180, 270])
def test_tilting_keeps_the_boards_size_on_a_phone_and_every_piece_in_sight(turn):
    flat, tilted = (Projection(Camera(turn, tilt), 360, 360, bleeds=True) for tilt in (0, TILT))
    assert flat.cell == pytest.approx(360 / (2 * HALF))
    assert tilted.cell > 0.97 * flat.cell
    places = [centre_of(square, "r") for square in range(HOME)]
    for place in places + [it for colour in COLOURS for it in yard_sockets(colour)]:
        x, _, cell = tilted.project(*place)
        assert 0.6 * cell < x < 360 - 0.6 * cell


def test_a_pinch_keeps_what_is_under_the_fingers_there():
    camera = CameraController()
    camera.resize(360, 360)
    place = camera.projection.unproject((120, 200))
    camera.pinch((130, 190), 2, shift=(10, -10))
    assert math.dist(camera.projection.project(*place)[:2], (130, 190)) < 1e-6


def test_a_wobble_is_a_tap_and_a_second_finger_turns_a_press_into_a_pinch():
    fingers = Fingers()
    wobble = fingers.down(1, (0, 0)), fingers.move(1, (5, 5)), fingers.up(1, (5, 5))
    assert [gesture and gesture.kind for gesture in wobble] == ["press", None, "tap"]
    fingers.down(1, (0, 0))
    assert fingers.down(2, (0, 50)).kind == "cancel"
    assert fingers.move(2, (0, 100)).factor == 2
    assert [fingers.up(2, (0, 100)), fingers.up(1, (0, 0))] == [None, None]


def test_a_palm_does_not_take_a_dragged_piece_away():
    fingers = Fingers()
    fingers.down(1, (0, 0))
    fingers.move(1, (40, 0))
    assert fingers.down(2, (200, 200), carrying=True) is None
    assert fingers.up(1, (40, 0)).kind == "drop"
