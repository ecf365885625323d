"""After a game: the dice check, the replay, the review and the result card.

`reel`, `report`, `chart` and `diagram` are pure, and run in CPython too.
"""
