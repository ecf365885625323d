"""Which moves a roll gives."""

from collections.abc import Sequence
from typing import Literal

from ghana_ludo.engine.board import (
    ACROSS,
    FACES,
    GATE_OWNER,
    HOME,
    INDEX,
    LANE_OWNER,
    PARTNER,
    STARTS,
    YARD,
    Colour,
    Square,
)
from ghana_ludo.engine.position import Pieces, Position
from ghana_ludo.engine.routes import Move, Route, routes_for, walk_named
from ghana_ludo.engine.rules import Rules

Kick = Literal["kick", "back-kick", "side-kick", "home-kick", "double-kick"]


def kick_of(move: Move) -> Kick | Literal[""]:
    """Empty if it kicks nobody."""
    if move.across is not None:
        return "double-kick" if move.kick else "side-kick"
    if not move.kick:
        return ""
    return "home-kick" if move.raid else "back-kick" if move.back else "kick"


def moving_colour(position: Position, rules: Rules) -> Colour:
    """Whose pieces a roll moves: the roller's own, or its partner's once it has finished."""
    turn = position.turn
    if rules.partners and position.squares(turn).count(HOME) >= rules.pieces_to_win:
        return PARTNER[turn]
    return turn


def check_partners(position: Position) -> None:
    if not all(position.pieces):
        raise ValueError("partners need all four colours")


def legal_moves(position: Position, roll: int, rules: Rules) -> tuple[Move, ...]:
    """Every move of the colour to move, by origin; each piece's forward moves come first."""
    if type(roll) is not int or roll not in FACES:
        raise ValueError(f"a roll is 1 to 6, not {roll!r}")
    pieces, colour, partners = position.pieces, position.turn, rules.partners
    if partners:
        check_partners(position)
        colour = moving_colour(position, rules)
        team = True, colour != position.turn
        position = Position(pieces, colour)
    mover = INDEX[colour]
    own = pieces[mover]
    enters = rules.enters_on(roll)
    if own[0] >= HOME and not enters:
        return ()

    opposite = () if partners else pieces[mover - 2]
    opponents = pieces[mover - 1] + opposite + pieces[mover - 3] if rules.kicks else ()
    routes = routes_for(colour, roll)
    moves: list[Move] = []
    previous = HOME
    for origin in own:
        if origin == previous or (origin == YARD and not enters):
            continue
        previous = origin
        walks = routes[origin]
        if (forward := walks.forward) and not (forward.in_foreign_lane and forward.landing in own):
            moves.append(forward.walk)
            landing = forward.landing
            if (landing in opponents and landing != HOME) or forward.facing in opponents:
                moves += _kicks(forward, position, opponents, rules)
        back = walks.backward
        if back and rules.back_kick and (back.landing in opponents or back.facing in opponents):
            moves += _kicks(back, position, opponents, rules)
        if (raid := walks.raid) and rules.home_kick and raid.landing in opponents:
            owner = LANE_OWNER[raid.landing]
            is_target = raid.landing in pieces[INDEX[owner]] and raid.landing not in own
            if is_target and not (partners and owner == PARTNER[colour]):
                moves.append(raid.walk)

    if partners:
        moves = [tuple.__new__(Move, move[:-2] + team) for move in moves]
    # No path returns to its origin, so lifting the mover cannot open one.
    if moves and (barred := blocks(pieces)):
        return _clear_of(barred, moves)
    return tuple(moves)


def move_named(notation: str, position: Position, rules: Rules) -> Move | None:
    """The legal move with this notation, for a screen that doesn't know the roll."""
    if (walk := walk_named(notation, moving_colour(position, rules))) is None:
        return None
    roll = max(FACES) if walk.origin == YARD else len(walk.path)
    return next((it for it in legal_moves(position, roll, rules) if str(it) == notation), None)


def _clear_of(barred: set[Square], moves: list[Move]) -> tuple[Move, ...]:
    return tuple([move for move in moves if barred.isdisjoint(move.path)])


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
    origin, path, back, *_ = route.walk
    landing, facing = route.landing, route.facing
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
