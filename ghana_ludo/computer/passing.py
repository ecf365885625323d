"""Whether a pass is justified. The master needs a reason, and the consent of any solved ending."""

import zlib
from dataclasses import replace
from functools import cache
from itertools import product
from math import fsum
from typing import Final

from ghana_ludo.computer.danger import dangers
from ghana_ludo.computer.features import SQUARES
from ghana_ludo.computer.possible_kicks import kick_rules, kicks_from, obstacles, seen_by
from ghana_ludo.computer.weights import read_file
from ghana_ludo.engine import Game, Move, Rules
from ghana_ludo.engine.board import FACES, HOME, INDEX, PARTNER, RING
from ghana_ludo.engine.routes import routes_for

#: The rules under which the ending of one piece each, at opposite seats, has been solved.
SOLVED_RULES: Final = tuple(
    Rules(back_kick=back, side_kick=side, home_kick=home)
    for back, side, home in product((False, True), repeat=3)
)
#: Once inflated, it has a byte for each of those rules and pair of squares, with a bit for each
#: face that is worth passing. `python -m training.endings` writes it.
PASSES_FILE: Final = "passes.bin"


def reason_to_pass(game: Game) -> str | None:
    """What is wrong with the moves, in a game that awaits one; None if one has no plain fault."""
    passed = game.pass_turn()
    # fsum, because sum() rounds differently from one Python to the next.
    danger, covered = fsum(dangers(passed, game.mover).values()), squares_covered(game, passed)

    def fault(move: Move) -> str | None:
        if move.origin < HOME and game.position.squares(game.mover).count(move.origin) == 2:
            return "break up a block"
        after = game.play(move)
        if fsum(dangers(after, game.mover).values()) > danger:
            return "risk a kick"
        return "give up an ambush" if squares_covered(game, after) < covered else None

    faults = [fault(move) for move in game.moves]
    if None in faults:
        return None
    *others, last = sorted(set(filter(None, faults)))
    return f"Moving would {', '.join(others)}{' or ' if others else ''}{last}."


def squares_covered(game: Game, after: Game) -> int:
    """How many squares that opponents hold, or can walk to in a roll, the mover could kick on."""
    position, rules = after.position, kick_rules(game.rules)
    standing = obstacles(position.pieces)
    targets = {
        kick.target
        for origin in position.squares(game.mover)
        for kick in kicks_from(rules, game.mover, origin)
        if kick.target < RING and not kick.obstacles(origin) & standing
    }
    covered = 0
    for colour in after.playing:
        if colour not in game.side(game.mover):
            for square in position.squares(colour):
                if square < HOME:
                    routes = [routes_for(colour, face)[square].forward for face in FACES]
                    covered += len(targets & {square, *(it.landing for it in routes if it)})
    return covered


def pass_is_refuted(game: Game) -> bool:
    """Whether a game that awaits a move is a solved ending, in which a pass gains too little."""
    place = place_in_passes(game)
    return place is not None and not _solved_passes()[place] >> (game.die or 0) & 1


def place_in_passes(game: Game) -> int | None:
    """The game's byte in PASSES_FILE; None unless it is a solved ending."""
    turn = game.position.turn
    own, other = (
        [square for square in game.position.squares(colour) if square != HOME]
        for colour in (turn, PARTNER[turn])
    )
    if len(own) != 1 or len(other) != 1 or {*game.playing} != {turn, PARTNER[turn]}:
        return None
    rules = replace(game.rules, head_start=False, play_for_places=False)
    if rules not in SOLVED_RULES:
        return None
    row = SOLVED_RULES.index(rules) * SQUARES + seen_by(INDEX[turn], own[0])
    return row * SQUARES + seen_by(INDEX[turn], other[0])


@cache
def _solved_passes() -> bytes:
    return zlib.decompress(read_file(PASSES_FILE))
