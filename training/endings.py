"""Solve the endings of one piece each, and write the passes that pay in them."""

import zlib
from pathlib import Path

import numpy as np

import ghana_ludo.computer
from ghana_ludo.computer.features import SQUARES
from ghana_ludo.computer.options import may_pass, merit, options_by_face
from ghana_ludo.computer.passing import PASSES_FILE, SOLVED_RULES, place_in_passes
from ghana_ludo.engine import Game, Position, Rules
from ghana_ludo.engine.board import FACES

SHIPPED = Path(ghana_ludo.computer.__file__).with_name(PASSES_FILE)
_START = Position.parse("r:yard,home,home,home y:yard,home,home,home r")


def solve(start: Game) -> dict[Game, float]:
    """Red's chance in every game that can follow this one, if both sides choose their best."""
    games, numbers = [start], {start: 0}
    leads_to: list[int] = []
    firsts = []
    for game in games:
        for options in [[(None, game)]] * 6 if game.over else options_by_face(game):
            firsts.append(len(leads_to))
            for _, after in options:
                if numbers.setdefault(after, len(games)) == len(games):
                    games.append(after)
                leads_to.append(numbers[after])

    red_rolls = np.array([game.position.turn == "r" for game in games])
    chances = np.array([float(game.winner == "r") if game.over else 0.5 for game in games])
    successors, starts, change = np.array(leads_to), np.array(firsts), 1
    while change > 1e-6:
        most, least = (
            pick.reduceat(chances[successors], starts).reshape(-1, 6).mean(1)
            for pick in (np.maximum, np.minimum)
        )
        earlier, chances = chances, np.where(red_rolls, most, least)
        change = abs(chances - earlier).max()
    return dict(zip(games, chances, strict=True))


def paying_passes(rules: Rules) -> dict[int, int]:
    """By place in the file: a bit for each face on which a pass gains the master's margin."""
    exact, faces = solve(Game(_START, rules)), {}
    for game in exact:
        if game.over or game.sixes or game.position.turn != "r":
            continue
        place = place_in_passes(game)
        assert place is not None
        faces[place] = sum(
            1 << face
            for face in FACES
            if (rolled := game.roll(face)).moves
            and may_pass(rolled)
            and merit(rolled, None, exact[rolled.pass_turn()])
            > max(exact[rolled.play(move)] for move in rolled.moves)
        )
    return faces


def main() -> None:
    data = bytearray(len(SOLVED_RULES) * SQUARES * SQUARES)
    for rules in SOLVED_RULES:
        for place, faces in paying_passes(rules).items():
            data[place] = faces
    SHIPPED.write_bytes(zlib.compress(data, 9))
    print(f"wrote {SHIPPED}")


if __name__ == "__main__":
    main()
