"""What the master's network is told about a position.

Besides where each piece stands, it is told amounts of sixteen kinds for each piece, most of them
sums over pairs of a hunter and a victim. Training reads the same tables.
"""

from enum import IntEnum
from functools import cache, lru_cache
from typing import Final, NamedTuple

from ghana_ludo.computer.possible_kicks import PossibleKick, kicks_from, seen_by
from ghana_ludo.engine import COLOURS, Colour, Rules
from ghana_ludo.engine.board import (
    DISTANCE,
    FACES,
    GATE_OWNER,
    HOME,
    INDEX,
    LANE,
    LANE_OWNER,
    PARTNER,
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
    AFTER_SIX = 0  # kicks at it that follow a six
    IN_TWO = 1  # kicks at it that take two turns
    CHASED = 2  # hunters on their way to it, the nearer the more
    AHEAD = 3  # kicks at the squares that it can move to
    # As a hunter, whatever stands in the way.
    AMBUSH = 4  # short cuts that victims may walk into
    STALK = 5  # short cuts two rolls away
    PREY = 6  # victims ahead, the nearer and dearer the more
    # As a victim of the next roll.
    AT_ONCE = 7  # open kicks by those who roll before its owner
    LATER = 8  # open kicks by those who roll after
    COSTLY = 9  # open kicks that would set the kicker far back
    BARRED = 10  # kicks that something stands in the way of
    # As a hunter with the next roll.
    KICKS = 11  # what open kicks would take from victims who cannot move first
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
    """One way in which a hunter could kick a victim."""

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


def blend(value: int, knots: tuple[int, ...] = KNOTS) -> list[int]:
    """The share of each knot at this value. Between the ends, shares add up to BLEND."""
    shares = [0] * len(knots)
    for knot in range(len(knots) - 1):
        near, far = knots[knot : knot + 2]
        if near <= value <= far:
            shares[knot + 1] = (2 * BLEND * (value - near) + far - near) // (2 * (far - near))
            shares[knot] = BLEND - shares[knot + 1]
            break
    return shares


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
    distance, opponents = DISTANCE["r"], _opponents(rules, "r")

    def add(kind: int, size: int, spots: list[int]) -> None:
        for spot in spots:
            room = _MOST_FROM_A_PAIR - (amounts[spot] >> 8 * kind & 255)
            amounts[spot] += (size if size < room else room) << 8 * kind

    for kick in kicks_from(rules, "r", origin):
        if (gain := distance[origin] - distance[kick.target]) >= -_DETOUR:
            behind = [
                spot for victim in _victims(opponents, kick) for spot in _spots_behind(victim)
            ]
            add(Kind.AHEAD, 1, behind)
            if gain > _DETOUR:
                add(Kind.AMBUSH, gain // _DETOUR, behind)

    for face, landing in _landings("r", origin, rules.enter_on_one):
        for kick in kicks_from(rules, "r", landing):
            if (gain := distance[origin] - distance[kick.target]) >= -_DETOUR:
                victims = _victims(opponents, kick)
                add(Kind.AFTER_SIX if face == 6 else Kind.IN_TWO, 1, victims)
                if gain > _DETOUR:
                    add(Kind.STALK, gain // _DETOUR * (2 if face == 6 else 1), victims)

    square, steps = origin, _DETOUR if origin == YARD else 0
    while (square := next_square("r", square)) != HOME:
        nearness, steps = max(1, 8 - steps // 4), steps + 1
        spots = [_spot(other, square) for other in opponents if square < RING]
        if rules.home_kick and (owner := GATE_OWNER.get(square, "r")) in opponents:
            spots += [_spot(owner, inside) for inside in LANE[owner]]
        add(Kind.CHASED, nearness, spots)
        for spot in spots:
            add(Kind.PREY, nearness * _PROGRESS[spot] // 40, [spot])
    return amounts


def _threats(rules: Rules, colour: Colour, origin: Square) -> dict[int, list[Threat]]:
    threats: dict[int, list[Threat]] = {}
    opponents = _opponents(rules, colour)
    for kick in kicks_from(rules, colour, origin):
        gain, obstacles = (
            DISTANCE[colour][origin] - DISTANCE[colour][kick.target],
            kick.obstacles(origin),
        )
        for spot in _victims(opponents, kick):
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


def _opponents(rules: Rules, colour: Colour) -> list[Colour]:
    side = (colour, PARTNER[colour]) if rules.partners else (colour,)
    return [other for other in COLOURS if other not in side]


def _victims(opponents: list[Colour], kick: PossibleKick) -> list[int]:
    owner = LANE_OWNER[kick.target] if kick.move.raid else None
    return [_spot(colour, kick.target) for colour in opponents if owner in (None, colour)]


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
