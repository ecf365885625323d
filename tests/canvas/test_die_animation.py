from hypothesis import given
from hypothesis import strategies as st

from ghana_ludo.browser.canvas.animation.die_animation import WAITS_AT, Throw
from ghana_ludo.browser.canvas.input.aim import Aim
from ghana_ludo.engine import LEVELS, Position, legal_moves
from ghana_ludo.engine.geometry import centre_of
from ghana_ludo.protocol.commands import DANGER, MAX_POWER
from ghana_ludo.table.dice import off_board_percent
from ghana_ludo.table.views.piece_layout import arrange

CROWDED = Position.parse("r:3,20,20,g2 g:7,15,g4,yard y:7,30,home,yard b:2,45,yard,yard r")
DIE_WIDTH = 1.14
directions, powers, faces = st.integers(0, 359), st.integers(0, 100), st.integers(1, 6)


def thrown(direction, power, face, answered=0):
    throw = Throw(CROWDED, LEVELS["hard"], direction, power)
    throw.answer(face, answered)
    return throw


@given(directions, powers, faces)
def test_a_die_with_a_face_stays_on_the_board_and_hides_no_piece_or_spot(direction, power, face):
    poses = [thrown(direction, power, face).pose(step / 20) for step in range(21)]
    assert all(0 < pose.x < 15 and 0 < pose.y < 15 for pose in poses)
    moves, (x, y, *_) = legal_moves(CROWDED, face, LEVELS["hard"]), poses[-1]
    spots = [(*centre_of(move.end, "r"), 1.3) for move in moves]
    pieces = [(piece.x, piece.y, piece.size) for piece in arrange(CROWDED.pieces)]
    for right, down, width in pieces + spots:
        assert max(abs(right - x), abs(down - y)) > (DIE_WIDTH + width) / 2


@given(directions, st.integers(DANGER + 1, 100), st.floats(0, WAITS_AT))
def test_a_die_without_one_leaves_the_board_however_late_the_answer(direction, power, answered):
    assert thrown(direction, power, 0, answered).pose(1).size == 0


@given(directions, powers, faces)
def test_a_throw_that_awaits_its_answer_flies_the_same_way(direction, power, face):
    waiting = Throw(CROWDED, LEVELS["hard"], direction, power).tracks[0].keyframes
    assert thrown(direction, power, face, WAITS_AT).tracks[0].keyframes[: len(waiting)] == waiting


def test_an_aim_is_dangerous_exactly_when_the_die_can_fly_off():
    for power in range(MAX_POWER + 1):
        assert Aim(45, power).dangerous == bool(off_board_percent(power))
