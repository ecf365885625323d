import pytest

from ghana_ludo.engine import Position

IDLE = "y:yard,yard,yard,yard"


def test_a_position_is_read_in_any_order_and_printed_in_one():
    position = Position.parse("y:yard,y4,15,15  g:home,yard,yard,1 r:yard,home,g2,3 r")
    assert str(position) == "r:3,g2,home,yard g:1,home,yard,yard y:15,15,y4,yard r"


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "four places"),
        (f"r:1,2,3,4 {IDLE}", "colour to move"),
        (f"{IDLE} y", "two colours"),
        (f"r:1,2,3 {IDLE} r", "red needs four pieces"),
        (f"r:1,2,3,52 {IDLE} r", "'52' is not a square"),
        (f"p:1,2,3,4 {IDLE} y", "'p' is not a colour"),
        (f"{IDLE} {IDLE} y", "yellow is listed twice"),
        (f"r:1,2,3,4 {IDLE} b", "blue is to move"),
        (f"r:5,5,5,yard {IDLE} r", "three red pieces cannot share 5"),
        (f"r:y2,y2,yard,yard {IDLE} r", "two red raiders"),
        (f"r:g2,yard,yard,yard {IDLE} r", "isn't playing"),
    ],
)
def test_a_position_that_play_cannot_reach_is_refused_by_name(text, reason):
    with pytest.raises(ValueError, match=reason):
        Position.parse(text)
