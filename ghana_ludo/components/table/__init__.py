"""A table's screens: the waiting room, the game and its result."""
