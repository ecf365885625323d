"""Which moves a roll gives."""

from collections.abc import Sequence

from ghana_ludo.engine.board import (
    ACROSS,
    FACES,
    GATE_OWNER,
    HOME,
    INDEX,
    LANE_OWNER,
    STARTS,
    YARD,
    Square,
)
from ghana_ludo.engine.position import Pieces, Position
from ghana_ludo.engine.routes import Move, Route, routes_for
from ghana_ludo.engine.rules import Rules


def legal_moves(position: Position, roll: int, rules: Rules) -> tuple[Move, ...]:
    """Every move of the colour to move, by origin; each piece's forward moves come first."""
    if type(roll) is not int or roll not in FACES:
        raise ValueError(f"a roll is 1 to 6, not {roll!r}")
    pieces, colour = position
    mover = INDEX[colour]
    own = pieces[mover]
    enters = rules.enters_on(roll)
    if own[0] >= HOME and not enters:
        return ()

    opponents = pieces[mover - 1] + pieces[mover - 2] + pieces[mover - 3] if rules.kicks else ()
    routes = routes_for(colour, roll)
    moves: list[Move] = []
    previous = HOME
    for origin in own:
        if origin == previous or (origin == YARD and not enters):
            continue
        previous = origin
        forward, backward, raid = routes[origin]
        if forward:
            walk, landing, facing, in_foreign_lane = forward
            if not (in_foreign_lane and landing in own):
                moves.append(walk)
                if (landing in opponents and landing != HOME) or facing in opponents:
                    moves += _kicks(forward, position, opponents, rules)
        if backward and rules.back_kick:
            walk, landing, facing, _ = backward
            if landing in opponents or facing in opponents:
                moves += _kicks(backward, position, opponents, rules)
        if raid and rules.home_kick and raid.landing in opponents:
            lane_owner = pieces[INDEX[LANE_OWNER[raid.landing]]]
            if raid.landing in lane_owner and raid.landing not in own:
                moves.append(raid.walk)

    # No path returns to its origin, so lifting the mover cannot open one.
    if moves and (barred := blocks(pieces)):
        return tuple([move for move in moves if barred.isdisjoint(move.path)])
    return tuple(moves)


def blocks(pieces: Pieces) -> set[Square]:
    """The squares on which two pieces of one colour stand."""
    squares = set()
    for own in pieces:
        if own:
            first, second, third, fourth = own
            if first == second < HOME:
                squares.add(second)
            if third < HOME and (second == third or third == fourth):
                squares.add(third)
    return squares


def _kicks(
    route: Route, position: Position, opponents: tuple[Square, ...], rules: Rules
) -> list[Move]:
    """The ways in which a walk can end with a kick: on landing, across, or both."""
    (origin, path, back, *_), landing, facing, _ = route
    kicks = []
    on_landing = landing in opponents and not _is_safe(landing, rules)
    if on_landing:
        kicks.append(Move(origin, path, back, True))
    if rules.side_kick and facing in opponents and _may_cross(origin, landing, position, rules):
        kicks.append(Move(origin, path, back, False, facing))
        if on_landing:
            kicks.append(Move(origin, path, back, True, facing))
    return kicks


def _is_safe(square: Square, rules: Rules) -> bool:
    return rules.safe_starts and square in STARTS


def _may_cross(origin: Square, landing: Square, position: Position, rules: Rules) -> bool:
    between, facing = ACROSS[landing]
    if _is_safe(facing, rules) or (between in GATE_OWNER and not rules.tip_side_kick):
        return False
    lifted: list[Sequence[Square]] = list(position.pieces)
    lifted[INDEX[position.turn]] = own = list(position.squares(position.turn))
    own.remove(origin)
    return not any(between in squares or squares.count(facing) == 2 for squares in lifted)
