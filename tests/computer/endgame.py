"""Exact chances in games so small that every position can be listed, such as a piece each."""

import numpy as np

from ghana_ludo.computer.options import options_by_face


def solve(start):
    """Red's chance in every game that can follow this one, if both sides choose their best."""
    games, numbers = [start], {start: 0}
    leads_to, firsts = [], []
    for game in games:
        for options in [[(None, game)]] * 6 if game.over else options_by_face(game):
            firsts.append(len(leads_to))
            for _, after in options:
                if numbers.setdefault(after, len(games)) == len(games):
                    games.append(after)
                leads_to.append(numbers[after])

    red_rolls = np.array([game.position.turn == "r" for game in games])
    chances = np.array([float(game.winner == "r") if game.over else 0.5 for game in games])
    leads_to, firsts, change = np.array(leads_to), np.array(firsts), 1
    while change > 1e-6:
        most, least = (
            pick.reduceat(chances[leads_to], firsts).reshape(-1, 6).mean(1)
            for pick in (np.maximum, np.minimum)
        )
        earlier, chances = chances, np.where(red_rolls, most, least)
        change = abs(chances - earlier).max()
    return dict(zip(games, chances, strict=True))
