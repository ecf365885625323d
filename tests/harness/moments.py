"""A position and a step for each of the table's big moments. Red plays, on Hard."""

_KOFI = "y:{},yard,yard,yard r"
#: The position, the roll, and the move.
MOVES = {
    "out": ("r:20,yard,yard,yard " + _KOFI.format(40), 6, "yard>0"),
    "kick": ("r:3,20,yard,yard " + _KOFI.format(7), 4, "3>7x"),
    "back-kick": ("r:9,20,yard,yard " + _KOFI.format(7), 2, "9<7x"),
    "side-kick": ("r:3,20,yard,yard " + _KOFI.format(15), 4, "3>7/15x"),
    "home-kick": ("r:3,22,yard,yard " + _KOFI.format("y2"), 4, "22>y2x"),
    "double-kick": ("r:3,20,yard,yard y:7,15,yard,yard r", 4, "3>7x/15x"),
    "spare": ("r:3,20,yard,yard " + _KOFI.format(7), 4, "3>7"),
    "block": ("r:3,7,yard,yard " + _KOFI.format(40), 4, "3>7"),
    "home": ("r:20,r3,yard,yard " + _KOFI.format(40), 3, "r3>home"),
}
WINNING = ("r:r3,home,home,home " + _KOFI.format(40), 3, "r3>home")
