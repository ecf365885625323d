import itertools
import math

import pytest

from ghana_ludo.engine import Position
from ghana_ludo.engine.board import YARD
from ghana_ludo.engine.geometry import yard_sockets
from ghana_ludo.protocol.players import NAME_END, NAME_START
from ghana_ludo.table.views.piece_layout import SOCKETS, arrange, next_to_leave, place_of
from tests.harness.table_driver import TableDriver


def unmarked(sentence):
    return sentence.replace(NAME_START, "").replace(NAME_END, "")


@pytest.mark.parametrize("colours", [2, 3, 4])
def test_colours_that_share_a_square_all_show(colours):
    sides = " ".join(f"{colour}:7,yard,yard,yard" for colour in "rgyb"[:colours])
    crowd = [it for it in arrange(Position.parse(f"{sides} r").pieces) if it.square == 7]
    assert len(crowd) == colours
    for a, b in itertools.combinations(crowd, 2):
        assert math.dist((a.x, a.y), (b.x, b.y)) > 0.8 * a.size


def test_a_block_has_a_lower_and_an_upper_piece_even_on_a_shared_square():
    pieces = Position.parse("r:3,7,7,yard y:7,home,home,yard r").pieces
    assert [it.level for it in arrange(pieces)[:5]] == [
        "single",
        "lower",
        "upper",
        "single",
        "single",
    ]
    assert len({(it.x, it.y, it.level) for it in arrange(pieces)}) == 8


def test_the_piece_of_a_yard_that_was_touched_is_the_one_that_leaves():
    pieces = Position.parse("r:3,yard,yard,yard y:7,yard,yard,yard r").pieces
    sockets = next_to_leave(arrange(pieces)[3], pieces, SOCKETS)
    assert place_of(YARD, "r", pieces, sockets) == yard_sockets("r")[3]
    assert sorted(arrange(pieces, sockets)) == sorted(arrange(pieces))


def test_pieces_are_numbered_from_the_front_and_each_move_has_its_pieces_number():
    table = TableDriver.friends(2, "r:3,20,yard,yard y:9,yard,yard,yard r")
    table.roll("ama", 6)
    numbers = [(choice.number, choice.move) for choice in table.view("ama").choices]
    assert numbers == [(1, "20>26"), (2, "3>9"), (2, "3>9x"), (3, "yard>0")]


@pytest.mark.parametrize(
    ("position", "face", "move", "route", "caption"),
    [
        ("r:3,yard,yard,yard y:30,yard,yard,yard r", 2, "3>5", "4,6 5,6 6,5", ""),
        ("r:yard,yard,yard,yard y:30,yard,yard,yard r", 6, "yard>0", "1.1,1.1 1,6", ""),
        (
            "r:1,yard,yard,yard y:50,yard,yard,yard r",
            3,
            "1<50x",
            "2,6 1,6 0,6 0,7",
            "Short cut! Ama’s back kick won 49 squares.",
        ),
        (
            "r:5,yard,yard,yard y:15,yard,yard,yard r",
            2,
            "5>7/15x",
            "6,5 6,4 6,3 8,3",
            "Short cut! Ama’s side kick won 10 squares.",
        ),
    ],
)
def test_the_last_move_leaves_its_trail_through_the_next_roll(position, face, move, route, caption):
    table = TableDriver.friends(2, position)
    table.roll("ama", face)
    table.play("ama", move)
    table.roll(table.table.seat(table.turn).guest, 1)
    trail = table.view("kofi").trail
    assert (trail.colour, trail.route, unmarked(trail.caption)) == ("r", route, caption)
    assert (trail.piece, trail.victims) == (0, [4] if "x" in move else [])
