"""What the master's network is told about a position.

Besides where each piece stands, it is told amounts of sixteen kinds for each piece, most of them
sums over pairs of a hunter and a victim. Training reads the same tables.
"""

from enum import IntEnum
from functools import cache, lru_cache
from typing import Final, NamedTuple

from ghana_ludo.computer.shots import Shot, seen_by, shots_from
from ghana_ludo.engine import COLOURS, Colour, Rules
from ghana_ludo.engine.board import (
    DISTANCE,
    FACES,
    GATE_OWNER,
    HOME,
    INDEX,
    LANE,
    LANE_OWNER,
    RING,
    YARD,
    Square,
    next_square,
)
from ghana_ludo.engine.routes import routes_for

SQUARES: Final = YARD + 1
#: A spot is a colour and a square: `INDEX[colour] * SQUARES + square`.
SPOTS: Final = len(COLOURS) * SQUARES
JOURNEY: Final = DISTANCE["r"][YARD]


class Kind(IntEnum):
    """The kinds of amount. A piece's amounts are the bytes of one integer, in this order."""

    # As a victim, whatever stands in the way.
    AFTER_SIX = 0  # shots at it that follow a six
    IN_TWO = 1  # shots at it that take two turns
    CHASED = 2  # hunters on their way to it, the nearer the more
    AHEAD = 3  # shots at the squares that it can move to
    # As a hunter, whatever stands in the way.
    AMBUSH = 4  # short cuts that victims may walk into
    STALK = 5  # short cuts two rolls away
    PREY = 6  # victims ahead, the nearer and dearer the more
    # As a victim of the next roll.
    AT_ONCE = 7  # open shots by those who roll before its owner
    LATER = 8  # open shots by those who roll after
    COSTLY = 9  # open shots that would set the kicker far back
    BARRED = 10  # shots that something stands in the way of
    # As a hunter with the next roll.
    KICKS = 11  # what open shots would take from victims who cannot move first
    SHORT_CUT = 12  # what they would gain
    SHORT_CUT_LATER = 13  # what they would gain if the victim stayed
    # By itself.
    BLOCK = 14
    SPARE = 15  # not among the pieces that a short game needs


#: What one of each kind counts for, in 32nds, so that typical inputs are near 1.
UNITS: Final = (12, 4, 4, 6, 4, 4, 6, 32, 24, 24, 16, 8, 8, 8, 32, 32)
#: An amount has weights at these distances from home, and a blend of them in between.
KNOTS: Final = (1, 5, 7, 13, 24, 36, 48, 56, JOURNEY)
BLEND: Final = 8
#: Every input is a whole number of these parts.
PARTS: Final = 32 * BLEND

AS_VICTIM: Final = (1 << 8 * Kind.AMBUSH) - 1
AS_HUNTER: Final = (1 << 8 * Kind.AT_ONCE) - 1 - AS_VICTIM
# Twelve opponents' shares must fit in a byte.
_MOST_FROM_A_PAIR = 21
# A kicker that gains or loses more steps than this has taken a short cut, or a long way round.
_DETOUR = 12
_PROGRESS = [JOURNEY - distance for colour in COLOURS for distance in DISTANCE[colour]]


class Threat(NamedTuple):
    """One shot of a hunter at a victim."""

    obstacles: int
    #: The amounts that it adds, when open, if the hunter rolls first and if the victim does.
    victim_at_once: int
    victim_later: int
    hunter_at_once: int
    hunter_later: int


class Outlook(NamedTuple):
    """How a hunter on one spot stands to a victim on each spot."""

    amounts: list[int]
    threats: dict[int, list[Threat]]


def amount(kind: Kind, size: int = 1) -> int:
    return size << 8 * kind


@cache
def spots_seen_by(viewer: int) -> list[int]:
    """By spot: where it lies once the board is turned so that this colour sits where red does."""
    return [
        (index - viewer) % len(COLOURS) * SQUARES + seen_by(viewer, square)
        for index in range(len(COLOURS))
        for square in range(SQUARES)
    ]


def blend(distance: int) -> list[int]:
    """The share of each knot at this distance from home. Shares add up to BLEND."""
    shares = [0] * len(KNOTS)
    for knot in range(len(KNOTS) - 1):
        near, far = KNOTS[knot : knot + 2]
        if near <= distance <= far:
            shares[knot + 1] = (2 * BLEND * (distance - near) + far - near) // (2 * (far - near))
            shares[knot] = BLEND - shares[knot + 1]
            break
    return shares


def setting(rules: Rules, players: int) -> tuple[bool, ...]:
    """What holds for a whole game."""
    return (
        not rules.kicks,
        rules.kicks and rules.back_kick,
        rules.kicks and rules.side_kick,
        rules.kicks and rules.side_kick and not rules.tip_side_kick,
        rules.kicks and rules.safe_starts,
        rules.kicks and rules.kick_earns_roll,
        rules.enter_on_one,
        rules.pieces_to_win == 1,
        rules.pieces_to_win == 2,
        rules.pieces_to_win == 3,
        players == 3,
    )


def styles(rules: Rules, players: int) -> tuple[bool, ...]:
    """The settings that change the game so much that each has its own worth for every square."""
    return (
        rules.kicks and (rules.back_kick or rules.side_kick),
        rules.kicks and rules.home_kick,
        players == 2,
    )


class Outlooks(dict[int, Outlook]):
    """The outlook from each spot under one set of rules, worked out when first wanted."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules

    def __missing__(self, spot: int) -> Outlook:
        index, square = divmod(spot, SQUARES)
        if index:
            red = self[seen_by(index, square)].amounts
            amounts = [red[seen] for seen in spots_seen_by(index)]
        else:
            amounts = _red_amounts(self.rules, square)
        self[spot] = outlook = Outlook(amounts, _threats(self.rules, COLOURS[index], square))
        return outlook


@lru_cache(maxsize=8)
def outlooks(rules: Rules) -> Outlooks:
    return Outlooks(rules)


def _red_amounts(rules: Rules, origin: Square) -> list[int]:
    amounts = [0] * SPOTS
    if origin == HOME or not rules.kicks:
        return amounts
    distance = DISTANCE["r"]

    def add(kind: int, size: int, spots: list[int]) -> None:
        for spot in spots:
            room = _MOST_FROM_A_PAIR - (amounts[spot] >> 8 * kind & 255)
            amounts[spot] += (size if size < room else room) << 8 * kind

    for shot in shots_from(rules, "r", origin):
        if (gain := distance[origin] - distance[shot.target]) >= -_DETOUR:
            behind = [spot for victim in _victims("r", shot) for spot in _spots_behind(victim)]
            add(Kind.AHEAD, 1, behind)
            if gain > _DETOUR:
                add(Kind.AMBUSH, gain // _DETOUR, behind)

    for face, landing in _landings("r", origin, rules.enter_on_one):
        for shot in shots_from(rules, "r", landing):
            if (gain := distance[origin] - distance[shot.target]) >= -_DETOUR:
                victims = _victims("r", shot)
                add(Kind.AFTER_SIX if face == 6 else Kind.IN_TWO, 1, victims)
                if gain > _DETOUR:
                    add(Kind.STALK, gain // _DETOUR * (2 if face == 6 else 1), victims)

    square, steps = origin, _DETOUR if origin == YARD else 0
    while (square := next_square("r", square)) != HOME:
        nearness, steps = max(1, 8 - steps // 4), steps + 1
        spots = [_spot(other, square) for other in COLOURS[1:] if square < RING]
        if rules.home_kick and (owner := GATE_OWNER.get(square, "r")) != "r":
            spots += [_spot(owner, inside) for inside in LANE[owner]]
        add(Kind.CHASED, nearness, spots)
        for spot in spots:
            add(Kind.PREY, nearness * _PROGRESS[spot] // 40, [spot])
    return amounts


def _threats(rules: Rules, colour: Colour, origin: Square) -> dict[int, list[Threat]]:
    threats: dict[int, list[Threat]] = {}
    for shot in shots_from(rules, colour, origin):
        gain, obstacles = (
            DISTANCE[colour][origin] - DISTANCE[colour][shot.target],
            shot.obstacles(origin),
        )
        for spot in _victims(colour, shot):
            effects = _effects(gain, _PROGRESS[spot] // 12)
            threats.setdefault(spot, []).append(Threat(obstacles, *effects))
    return threats


@cache
def _effects(gain: int, stake: int) -> tuple[int, int, int, int]:
    if gain < -_DETOUR:
        return amount(Kind.COSTLY), amount(Kind.COSTLY), 0, 0
    short_cut = gain // 8 if gain > _DETOUR else 0
    return (
        amount(Kind.AT_ONCE),
        amount(Kind.LATER),
        amount(Kind.KICKS, 1 + stake) + amount(Kind.SHORT_CUT, short_cut),
        amount(Kind.SHORT_CUT_LATER, short_cut),
    )


def _spot(colour: Colour, square: Square) -> int:
    return INDEX[colour] * SQUARES + square


def _victims(hunter: Colour, shot: Shot) -> list[int]:
    if shot.move.raid:
        return [_spot(LANE_OWNER[shot.target], shot.target)]
    return [_spot(colour, shot.target) for colour in COLOURS if colour != hunter]


def _landings(colour: Colour, origin: Square, enter_on_one: bool) -> list[tuple[int, Square]]:
    """Where each face takes a piece that walks forward."""
    faces = FACES if origin != YARD else (1, 6) if enter_on_one else (6,)
    routes = [(face, routes_for(colour, face)[origin].forward) for face in faces]
    return [(face, route.landing) for face, route in routes if route]


def _spots_behind(spot: int) -> list[int]:
    return _approaches(COLOURS[spot // SQUARES])[spot % SQUARES]


@cache
def _approaches(colour: Colour) -> list[list[int]]:
    """By square: the spots from which one roll takes a piece of this colour there."""
    spots: list[list[int]] = [[] for _ in range(SQUARES)]
    for origin in range(SQUARES):
        for _, landing in _landings(colour, origin, enter_on_one=False):
            spots[landing].append(_spot(colour, origin))
    return spots
