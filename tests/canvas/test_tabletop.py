"""The full table without a browser: a referee behind it, and frames in front."""

import itertools
import json
import math
import random

import pytest

from ghana_ludo.browser.canvas.gestures import Gesture
from ghana_ludo.browser.canvas.layout import alone_on, arrange
from ghana_ludo.browser.canvas.sounds import TONES
from ghana_ludo.browser.canvas.sprites import ARTWORK, DRAWN
from ghana_ludo.browser.canvas.strokes import Label
from ghana_ludo.browser.canvas.tabletop import Tabletop
from ghana_ludo.engine import Position
from tests.harness.sitting import Sitting

OUT = "r:3,20,yard,yard y:30,yard,yard,yard r"
MEETING = "r:3,20,yard,yard y:7,yard,yard,yard r"


class Screen:
    """Ama's."""

    def __init__(self, position=None, face=None, players=2, camera="flat", calm=False):
        self.referee = Sitting.friends(players, position)
        if face:
            self.referee.roll("ama", face)
        self.store, self.sent, self.sounds, self._seen = {}, [], [], None
        self.table = Tabletop(self, self.sounds.append)
        self.table.rig.resize(360, 360)
        self.table.set_up({"speed": "normal", "camera": camera}, 3, calm=calm, new=True)
        self.table.take("sitting", self.referee.sitting("ama"))
        self.hear()

    def write(self, key, value):
        self.store[key] = value
        if key == "asking":
            self.table.take(key, value)

    def send(self, command):
        self.sent.append(command)
        self.table.take("pending", command | {"version": self.referee.table.version})

    def notify(self, text):
        self.store["notice"] = text

    def hear(self):
        view, self._seen = self.referee.view("ama", self._seen), self.referee.table.last_event
        self.table.take("view", json.loads(json.dumps(view)))

    def watch(self):
        """Every frame until nothing moves."""
        frames = []
        while self.table.moving:
            self.table.advance(1 / 20)
            frames.append(self.table.frame())
            assert len(frames) < 400
        return frames

    def touch(self, token, *kinds):
        lens = self.table.rig.lens
        x, y, scale = lens.project(token.x, token.y)
        for kind in kinds:
            self.table.controls.act(Gesture(kind, (x, y - 0.3 * scale * lens.upright)))

    def sprites(self):
        return [stroke.sprite for stroke in self.table.frame() if hasattr(stroke, "sprite")]


def test_a_piece_walks_square_by_square_and_its_victim_flies_back():
    screen = Screen(MEETING, 4)
    screen.referee.play("ama", "3>7x")
    screen.hear()
    ends = []
    while screen.table.director.leg:
        ends.append(screen.table.director.leg[0].flights[0].end[:2])
        assert screen.store["told"].version < screen.referee.table.version
        screen.table.advance(0.02)
    steps = [end for end, _ in itertools.groupby(ends)]
    assert steps[:4] == [("r", 4), ("r", 5), ("r", 6), ("r", 7)]
    assert [colour for colour, _ in steps[4:]] == ["y"]
    assert screen.sounds == ["step", "step", "step", "land", "kick", "land"]


def test_a_move_starts_at_once_and_its_answer_does_not_play_it_again():
    screen = Screen(OUT, 4)
    screen.touch(alone_on(7, "r"), "press", "tap")
    assert (screen.sent, screen.table.moving) == ([{"do": "play", "move": "3>7"}], True)
    screen.watch()
    screen.referee.play("ama", "3>7")
    screen.hear()
    screen.watch()
    assert screen.sounds.count("land") == 1


@pytest.mark.parametrize("answer", ["refused", "overtaken"])
def test_a_move_that_the_referee_did_not_make_is_taken_back(answer):
    screen = Screen(OUT, 4)
    screen.touch(alone_on(7, "r"), "press", "tap")
    screen.watch()
    if answer == "refused":
        screen.table.take("pending", None)
    else:
        screen.referee.play("ama", "20>24")
        screen.hear()
    screen.watch()
    assert screen.table.director.pieces == screen.referee.table.game.position.pieces


def test_a_screen_that_has_fallen_behind_skips_ahead():
    screen = Screen(OUT)
    for guest in ["ama", "kofi"] * 10:
        screen.referee.roll(guest, 1)
        screen.referee.play(guest, str(screen.referee.table.game.moves[-1]))
        screen.hear()
    assert len(screen.watch()) < 4 * 20
    assert screen.store["told"].position == screen.referee.position


def test_reduced_motion_shows_each_result_at_once():
    screen = Screen(OUT, calm=True)
    screen.referee.roll("ama", 4)
    screen.hear()
    assert (screen.watch(), screen.table.facts()["face"]) == ([], "4")


@pytest.mark.parametrize("camera", ["flat", "tilted"])
def test_three_colours_on_one_square_all_show_and_mine_can_be_tapped(camera):
    position = "r:7,20,yard,yard g:7,yard,yard,yard y:7,yard,yard,yard r"
    screen = Screen(position, 3, players=3, camera=camera)
    crowd = [it for it in arrange(Position.parse(position).pieces) if it.square == 7]
    assert len(crowd) == 3
    assert all(
        math.dist(a[2:4], b[2:4]) > 0.8 * a.size for a, b in itertools.combinations(crowd, 2)
    )
    screen.touch(crowd[0], "press", "tap")
    assert screen.sent == [{"do": "play", "move": "7>10"}]


def test_blocks_raiders_and_kick_spots_have_shapes_of_their_own():
    sprites = Screen("r:3,20,20,y2 y:7,yard,yard,yard r", 4).sprites()
    assert [sprites.count(name) for name in ("block-r", "piece-r", "raider", "kick")] == [
        1,
        2,
        1,
        1,
    ]
    assert "spot-r" in sprites


@pytest.mark.parametrize(
    ("position", "spot", "words"),
    [
        ("r:3,yard,yard,yard y:15,yard,yard,yard r", 15, "Side kick wins 12 squares"),
        ("r:34,yard,yard,yard y:30,yard,yard,yard r", 30, "Back kick loses 4 squares"),
    ],
)
def test_touching_a_kick_previews_its_victim_and_the_ground_at_stake(position, spot, words):
    screen = Screen(position, 4)
    screen.touch(alone_on(spot, "r"), "press")
    assert words in [it.text for it in screen.table.frame() if isinstance(it, Label)]
    assert ("victim" in screen.sprites(), screen.sent) == (True, [])


def test_a_kick_is_never_made_by_one_tap_where_sparing_is_possible():
    screen = Screen(MEETING, 4)
    screen.touch(alone_on(7, "r"), "press", "tap", "press", "tap")
    assert (screen.sent, sorted(screen.store["asking"]["moves"])) == ([], ["3>7", "3>7x"])


@pytest.mark.parametrize("camera", ["flat", "tilted"])
def test_through_a_whole_game_the_board_ends_each_step_on_the_truth(camera):
    screen, rng = Screen(camera=camera), random.Random(camera)
    referee, drawn = screen.referee, set()
    while not referee.table.ended:
        game, guest = referee.table.game, referee.table.seat(referee.turn).guest
        if game.moves:
            referee.play(guest, str(rng.choice(game.moves)))
        else:
            referee.roll(guest, rng.choice([None, 1, 2, 3, 4, 5, 6, 6]), strength=90)
        screen.hear()
        drawn |= {it.sprite for frame in screen.watch() for it in frame if hasattr(it, "sprite")}
        assert screen.table.director.pieces == referee.table.game.position.pieces
        assert screen.table.facts()["face"] == str(referee.table.face)
    assert {"bang", "star"} <= drawn <= {*ARTWORK, *DRAWN}
    assert set(screen.sounds) == set(TONES)
