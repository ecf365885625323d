"""A tap means what it touched, in light mode and at the full table."""

import io
import random
from functools import cache

import pytest
import resvg_py
from PIL import Image, ImageFilter
from playwright.sync_api import expect

from ghana_ludo.artwork import pieces as pictures
from ghana_ludo.browser.canvas.render.camera import Camera, Projection
from ghana_ludo.engine import LEVELS, Game, Position
from ghana_ludo.engine.board import HOME
from ghana_ludo.engine.geometry import centre_of, yard_centre
from ghana_ludo.page_scripts.dom import document, window
from ghana_ludo.protocol.store.board import PRESS
from ghana_ludo.table.views.piece_layout import arrange
from tests.harness.browser.board_player import BoardPlayer
from tests.harness.browser.in_page import from_store, value_of
from tests.harness.browser.phone import until
from tests.harness.browser.playing import will_roll
from tests.harness.browser.touch import shifted

OUT = "r:3,20,yard,yard y:30,yard,yard,yard r"
#: Hundredths of a piece between the points that are tried, and how many random games.
EFFORTS = [(19, 0), pytest.param(8, 2, marks=pytest.mark.slow)]
CROWDED = "r:2,3,7,7 g:3,4,yard,yard y:3,8,8,home b:2,3,g1,yard r"


@pytest.fixture(params=["light", "full"])
def player(request, browser, server):
    if request.param == "full":
        yield request.getfixturevalue("full_table")
    else:
        light = BoardPlayer(browser, server, light=True)
        yield light
        light.phone.close()
        assert light.phone.errors == []


def choices_for_red(seed, count):
    """Games from random play, in which red has several moves."""
    rng, found = random.Random(seed), []
    game = Game(Position.start("rgyb", "r"), LEVELS["hard"])
    while not game.over:
        game = game.play(rng.choice(game.moves)) if game.moves else game.roll(rng.randint(1, 6))
        found += [game] * (game.position.turn == "r" and len(game.moves) > 1)
    return rng.sample(found, count)


@cache
def masks():
    """A piece's picture, 100 wide: where it is solid, and that with a margin round it."""
    svg = pictures.pawn("r")
    png = resvg_py.svg_to_bytes(svg_string=svg, width=100, skip_system_fonts=True)
    alpha = Image.open(io.BytesIO(bytes(png))).getchannel("A")
    padded = alpha.crop((-20, -20, alpha.width + 20, alpha.height + 20))
    solid = padded.point(lambda it: 255 * (it > 250))
    return solid.filter(ImageFilter.MinFilter(9)), solid.filter(ImageFilter.MaxFilter(31))


def drawn_points(game, hand, step):
    """For each piece: points of the screen where it shows, worked out apart from the browser."""
    box = hand.canvas.bounding_box()
    projection = Projection(hand.camera, box["width"], box["height"], bleeds=True)
    (solid, near), frames = masks(), []
    flat = Projection(Camera(270), 15, 15)
    for index, piece in enumerate(arrange(game.position.pieces)):
        # Lower on red's screen is in front.
        low = (flat.project(piece.x, piece.y)[1] - 7.5) / flat.cell
        lift = 1.5 + 0.2 * low + 0.005 * index
        x, y, scale = projection.project(piece.x, piece.y, lift / projection.cell)
        level, width = {"single": 0, "lower": -1, "upper": 1}[piece.level], piece.size * scale
        x, y = x + 0.21 * level * width, y + 0.024 * level * width
        unit = width * (0.8 if level else 1) / 100
        frames.append((scale, index, x - 70 * unit, y - 96 * unit, unit))

    def covers(frame, x, y):
        u, v = (x - frame[2]) / frame[4], (y - frame[3]) / frame[4]
        return 0 <= u < near.width and 0 <= v < near.height and near.getpixel((int(u), int(v)))

    for frame in frames:
        nearer = [other for other in frames if other > frame]
        for u in range(2, solid.width, step):
            for v in range(2, solid.height, step):
                x, y = frame[2] + u * frame[4], frame[3] + v * frame[4]
                on_screen = 1 < x < box["width"] - 45 and 1 < y < box["height"] - 1
                if (
                    on_screen
                    and solid.getpixel((u, v))
                    and not any(covers(it, x, y) for it in nearer)
                ):
                    yield frame[1], (box["x"] + x, box["y"] + y)


def presses_at(phone, points):
    def press(at):
        options = {"clientX": at[0], "clientY": at[1], "isPrimary": True}
        document.getElementById("pieces").dispatchEvent(window.PointerEvent("pointerdown", options))
        pressed = from_store(PRESS)
        # A piece is larger while it is pressed.
        window.dispatchEvent(window.PointerEvent("pointercancel"))
        return pressed

    return value_of(phone, lambda: [press(at) for at in points])


def assert_every_point_of_each_piece_means_that_piece(game, step, phone, hand):
    indexes, points = zip(*drawn_points(game, hand, step), strict=True)
    assert len(set(indexes)) >= 12
    placed = arrange(game.position.pieces)
    for index, point, press in zip(indexes, points, presses_at(phone, points), strict=True):
        piece, where = placed[index], (str(game.position), hand.camera, point)
        assert press["piece"] == index, where
        own = {str(it) for it in game.moves if (piece.colour, piece.square) == ("r", it.origin)}
        assert own <= set(press["moves"]), where
        if press["sure"]:
            (move,) = map(game.move_named, press["moves"])
            arrives = piece.square in (move.landing, move.end)
            assert str(move) in own or (arrives and (piece.square < HOME or piece.colour == "r"))


def crowded():
    return Game(Position.parse(CROWDED), LEVELS["hard"]).roll(2)


@pytest.mark.parametrize(("step", "games"), EFFORTS)
def test_from_above_every_point_of_each_piece_means_that_piece(player, step, games):
    for game in [crowded(), *choices_for_red(1, games)]:
        assert_every_point_of_each_piece_means_that_piece(
            game, step, *player.sit(str(game.position), game.die)
        )


@pytest.mark.parametrize(("step", "games"), EFFORTS)
def test_tilted_every_point_of_each_piece_means_that_piece_from_any_side(full_table, step, games):
    rng = random.Random(2)
    for game in [crowded(), *choices_for_red(2, games)]:
        phone, hand = full_table.sit(str(game.position), game.die, "Tilted 3D")
        for _ in range(3):
            assert_every_point_of_each_piece_means_that_piece(game, step, phone, hand)
            before, start = hand.fact("camera"), (180, hand.canvas.bounding_box()["y"] + 12)
            hand.slide((start, shifted(start, rng.choice((-170, 140)), rng.randint(-60, 60))))
            expect(hand.canvas).not_to_have_attribute("data-camera", before)
            hand.settled()


def test_the_head_of_a_pawn_is_not_the_spot_behind_it(full_table):
    phone, hand = full_table.sit("r:28,34,yard,yard y:y1,yard,yard,yard r", 4, "Tilted 3D")
    hand.tap(shifted(hand.square(34), 0, -18))
    phone.shows(position="r:28,38,yard,yard y:y1,yard,yard,yard y")


def test_a_tap_between_two_pieces_asks_and_one_on_a_piece_plays_it(player):
    phone, hand = player.sit("r:2,3,yard,yard y:30,yard,yard,yard r", 5)
    x, y = centre_of(2, "r")
    hand.tap(hand.at(x + 0.5, y - 0.7))
    expect(phone["question"]).to_have_text("Which move?")
    hand.ready().tap(hand.square(2))
    phone.shows(version=1, position="r:3,7,yard,yard y:30,yard,yard,yard y")


def test_holding_a_spot_or_tapping_an_opponent_beside_one_plays_nothing(player):
    phone, hand = player.sit("r:3,20,yard,yard y:8,yard,yard,yard r", 4)
    hand.tap(hand.square(8))
    hand.hold(hand.square(7), 0.6)
    expect(phone["question"]).to_have_text("This move?")
    phone.button("All moves").click()
    phone.move("20>24").click()
    phone.shows(version=1, position="r:3,24,yard,yard y:8,yard,yard,yard y")


def test_a_spot_that_appears_under_a_finger_is_not_played(server, player):
    phone, hand = player.sit(OUT)
    will_roll(phone, server, 4)
    hand.down(hand.square(7))
    phone.page.keyboard.press("Space")
    hand.ready().up()
    phone.move("20>24").click()
    phone.shows(version=2, position="r:3,24,yard,yard y:30,yard,yard,yard y")


def test_a_spot_that_has_only_just_appeared_is_not_played(server, browser):
    light = BoardPlayer(browser, server, light=True)
    light.phone.page.clock.install()
    phone, hand = light.sit(OUT)
    will_roll(phone, server, 4)
    phone.page.clock.pause_at(value_of(phone, lambda: window.Date.now()) / 1000 + 5)
    hand.tap(hand.at(*yard_centre("r")))
    expect(phone["spot"]).to_have_count(2)
    hand.tap(hand.square(7))
    phone.page.clock.resume()
    hand.ready().tap(hand.square(24))
    phone.shows(version=2, position="r:3,24,yard,yard y:30,yard,yard,yard y")
    phone.close()


def test_canvases_that_lose_their_pictures_are_painted_again(player):
    phone, _ = player.sit("r:3,20,yard,yard y:7,yard,yard,yard r", 4)
    # Its trail is all that the guides have.
    phone.move("20>24").click()

    def each_canvas(action):
        return value_of(
            phone, lambda: [action(it) for it in document.querySelectorAll("#pieces canvas")]
        )

    def has_paint(it):
        return it.getContext("2d").getImageData(0, 0, it.width, it.height).data.some(window.Boolean)

    def wipe(it):
        it.width = it.width

    until(phone, lambda: all(each_canvas(has_paint)))
    each_canvas(wipe)
    assert each_canvas(has_paint) == [False] * 15
    each_canvas(lambda it: it.dispatchEvent(window.Event("contextrestored")))
    until(phone, lambda: all(each_canvas(has_paint)))
