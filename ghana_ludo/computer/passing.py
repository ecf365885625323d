"""Reasons to pass. The master passes only when it can give one."""

from math import fsum

from ghana_ludo.computer.danger import dangers
from ghana_ludo.computer.possible_kicks import kick_rules, kicks_from, obstacles
from ghana_ludo.engine import Game, Move
from ghana_ludo.engine.board import FACES, HOME, RING
from ghana_ludo.engine.routes import routes_for


def reason_to_pass(game: Game) -> str | None:
    """What is wrong with the moves, in a game that awaits one; None if one has no plain fault."""
    passed = game.pass_turn()
    # fsum, because sum() rounds differently from one Python to the next.
    danger, covered = fsum(dangers(passed, game.mover).values()), _covered(game, passed)

    def fault(move: Move) -> str | None:
        if move.origin < HOME and game.position.squares(game.mover).count(move.origin) == 2:
            return "break up a block"
        after = game.play(move)
        if fsum(dangers(after, game.mover).values()) > danger:
            return "risk a kick"
        return "give up an ambush" if _covered(game, after) < covered else None

    faults = [fault(move) for move in game.moves]
    if None in faults:
        return None
    *others, last = sorted(set(filter(None, faults)))
    return f"Moving would {', '.join(others)}{' or ' if others else ''}{last}."


def _covered(game: Game, after: Game) -> int:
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
