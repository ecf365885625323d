import os
import re
import subprocess
import sys
from hashlib import sha256
from io import BytesIO
from itertools import combinations
from xml.etree import ElementTree

import brotli
import pytest
import resvg_py
from PIL import Image, ImageChops, ImageColor, ImageDraw, ImageStat

from ghana_ludo import artwork
from ghana_ludo.artwork import lessons
from ghana_ludo.artwork.avatars import SITTERS
from ghana_ludo.engine import COLOURS, Position, legal_moves
from ghana_ludo.engine.board import HOME, LANE, RING, START, STARTS
from ghana_ludo.engine.geometry import SIDE, centre_of
from ghana_ludo.palette import CREAM, FRAME, PAINTS


@pytest.fixture(scope="module")
def files():
    return artwork.files()


def drawn(svg, width):
    png = resvg_py.svg_to_bytes(svg_string=svg.decode(), width=width, skip_system_fonts=True)
    return Image.open(BytesIO(bytes(png))).convert("RGB")


def difference(first, second):
    return max(ImageStat.Stat(ImageChops.difference(first, second)).mean)


def test_the_names_are_those_of_the_files(files):
    assert artwork.names() == list(files)


def test_another_process_lists_names_without_imaging_and_draws_the_same_bytes(files):
    program = (
        "import hashlib, sys; from ghana_ludo import artwork; artwork.names();"
        "assert not {'PIL', 'resvg_py'} & set(sys.modules);"
        "print(hashlib.sha256(b''.join(artwork.files().values())).hexdigest())"
    )
    environment = {**os.environ, "PYTHONHASHSEED": "7"}
    digest = subprocess.check_output([sys.executable, "-c", program], env=environment, text=True)
    assert digest.strip() == sha256(b"".join(files.values())).hexdigest()


@pytest.mark.parametrize("name", [name for name in artwork.names() if name.endswith(".svg")])
def test_an_svg_stands_alone_without_text_or_filters(files, name):
    elements = list(ElementTree.fromstring(files[name]).iter())
    assert not {each.tag.split("}")[1] for each in elements} & {"text", "filter", "image", "script"}
    ids = [each.get("id") for each in elements if each.get("id")]
    assert len(ids) == len(set(ids))
    assert set(re.findall(r'(?:href="|url\()#([\w-]+)', files[name].decode())) <= set(ids)


def test_a_first_visit_s_artwork_fits_in_45_kb(files):
    kinds = ("board", "piece", "block", "pawn", "dice", "avatar", "trim", "cloth", "wordmark")
    sent = [brotli.compress(data) for name, data in files.items() if name.startswith(kinds)]
    assert sum(map(len, sent)) < 45_000


@pytest.mark.parametrize(
    ("name", "size", "budget"),
    [
        ("icon-192.png", (192, 192), 8_000),
        ("icon-512.png", (512, 512), 20_000),
        ("icon-maskable-512.png", (512, 512), 20_000),
        ("apple-touch-icon.png", (180, 180), 8_000),
        ("preview.png", (1200, 630), 250_000),
    ],
)
def test_a_png_has_its_size_and_fits_its_budget(files, name, size, budget):
    assert Image.open(BytesIO(files[name])).size == size
    assert len(files[name]) < budget


def test_the_maskable_icon_is_opaque_with_its_die_inside_the_safe_zone(files):
    icon = Image.open(BytesIO(files["icon-maskable-512.png"])).convert("RGBA")
    assert icon.getchannel("A").getextrema() == (255, 255)
    outline = icon.convert("L").point(lambda grey: 255 * (grey < 40))
    assert outline.getbbox()
    ImageDraw.Draw(outline).circle((256, 256), 0.4 * 512, fill=0)
    assert outline.getbbox() is None


def test_every_square_is_painted_where_the_engine_puts_it(files):
    board = drawn(files["board.svg"], round(40 * (SIDE + 2 * FRAME)))
    paints = {square: CREAM for square in range(RING) if square not in STARTS}
    for colour in COLOURS:
        paints |= dict.fromkeys((START[colour], *LANE[colour]), PAINTS[colour].main)
    assert len(paints) == HOME
    for square, paint in paints.items():
        corner = tuple(round(40 * (each + FRAME + 0.36)) for each in centre_of(square, "r"))
        assert board.getpixel(corner) == ImageColor.getrgb(paint), square


def test_owners_differ_in_greyscale_and_in_emblem():
    def emblem(paint):
        image = Image.new("L", (40, 40))
        ImageDraw.Draw(image).polygon([(20 + 20 * x, 20 + 20 * y) for x, y in paint.emblem], 255)
        return image

    for first, second in combinations(PAINTS.values(), 2):
        greys = [ImageColor.getcolor(paint.main, "L") for paint in (first, second)]
        assert abs(greys[0] - greys[1]) >= 15
        assert difference(emblem(first), emblem(second)) > 25


@pytest.mark.parametrize("colour", COLOURS)
def test_a_block_is_unlike_a_lone_piece_at_22_pixels(files, colour):
    lone, block = (drawn(files[f"{kind}-{colour}.svg"], 22) for kind in ("piece", "block"))
    assert difference(lone.convert("L"), block.convert("L")) > 40


@pytest.mark.parametrize("face", range(1, 7))
def test_a_die_shows_as_many_pips_as_its_face(files, face):
    strip = drawn(files["dice.svg"], 700).convert("L")
    marks = strip.crop((100 * face + 10, 10, 100 * face + 90, 90)).point(
        lambda it: 255 * (it < 128)
    )
    pips = 0
    while box := marks.getbbox():
        top = next(x for x in range(marks.width) if marks.getpixel((x, box[1])))
        ImageDraw.floodfill(marks, (top, box[1]), 0)
        pips += 1
    assert pips == face


def test_twelve_avatars_differ_from_each_other_and_in_each_mood(files):
    strips = [drawn(files[f"avatar-{name}.svg"], 240) for name in SITTERS]
    assert [strip.size for strip in strips] == [(240, 48)] * 12
    for first, second in combinations(strips, 2):
        assert difference(first.convert("L"), second.convert("L")) > 20
    for strip in strips:
        faces = [strip.crop((48 * mood + 16, 16, 48 * mood + 32, 36)) for mood in range(5)]
        assert all(difference(first, second) > 5 for first, second in combinations(faces, 2))


@pytest.mark.parametrize("kind", ["straight", "back", "side", "home"])
def test_a_kick_s_picture_shows_a_legal_kick_of_that_kind(kind):
    lesson = lessons.RULE_PICTURES[f"{kind}-kick"]
    position = Position.parse(lesson.position)
    moves = legal_moves(position, lesson.roll, lessons.RULES)
    (move,) = (move for move in moves if str(move) == lesson.move)
    assert position.victims(move)
    shown = (move.back, move.across is not None, move.raid)
    assert shown == (kind == "back", kind == "side", kind == "home")


def test_the_block_alone_refuses_the_walk_in_its_picture():
    lesson = lessons.RULE_PICTURES["block"]
    assert not legal_moves(Position.parse(lesson.position), lesson.roll, lessons.RULES)
    opened = lesson.position.replace("21,21", "21,yard")
    assert legal_moves(Position.parse(opened), lesson.roll, lessons.RULES)


@pytest.mark.parametrize("name", lessons.RULE_PICTURES)
def test_a_lesson_that_the_engine_disputes_is_not_drawn(name):
    with pytest.raises(ValueError, match="engine's moves"):
        lessons.picture(lessons.RULE_PICTURES[name]._replace(roll=1))
