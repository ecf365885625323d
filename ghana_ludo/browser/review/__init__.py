"""A game's review in words and pictures. All but `result_card` run in CPython too."""
