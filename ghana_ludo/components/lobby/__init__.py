"""The screens before a game: the waiting room, the set-up and the lists of games."""
