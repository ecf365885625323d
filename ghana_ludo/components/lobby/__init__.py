"""The screens before a game: its set-up, its rules, and the lists of games."""
