"""Each piece's chance of being kicked while every opponent that has a turn left takes one.

An opponent is taken to want the kick, and to walk its sixes forward in the way that gives the
best chance of it. Kicks and obstacles are judged on the board as it stands.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from ghana_ludo.computer.possible_kicks import barriers, kick_rules, kicks_from, obstacles
from ghana_ludo.engine import COLOURS, Colour, Game, Rules
from ghana_ludo.engine.board import HOME, INDEX, LANE_OWNER, PARTNER, RING, Square, is_raider
from ghana_ludo.engine.position import Pieces
from ghana_ludo.engine.routes import routes_for

_ROLLS = 3
_RUNS = 6**_ROLLS

# A piece's aim at a square has seven bits for each roll of the turn, if it walks the sixes
# itself: one for each face that kicks, then one for being able to walk another six.
_BITS = 7
_SIX = 1 << 5
_WALKS_SIX = 1 << 6


class _Reach(NamedTuple):
    #: By target: each kick's bit of the aim, its obstacles, and whether it is a home kick.
    kicks: dict[Square, list[tuple[int, int, bool]]]
    #: The bit and the obstacles of each six that the piece could walk.
    sixes: list[tuple[int, int]]


def kick_chances(game: Game) -> dict[tuple[Colour, Square], float]:
    """The chance for each piece that is in any danger, by its colour and square."""
    pieces = game.position.pieces
    reaches = _reaches(kick_rules(game.rules))
    standing = obstacles(pieces)
    playing, partners = game.playing, game.rules.partners
    chances: dict[tuple[Colour, Square], float] = {}
    for roller in playing:
        if game.first and not game.turns_left(roller):
            continue
        colour = PARTNER[roller] if partners and roller in game.finished else roller
        index, side = INDEX[colour], game.side(colour)
        targets = {*pieces[index - 1], *pieces[index - 2], *pieces[index - 3]}
        for target, aims in _aims(reaches[index], colour, pieces, targets, standing).items():
            chance = _kicking_runs(aims, _ROLLS, game.rules.three_sixes) / _RUNS
            for victim in playing:
                if victim not in side and target in pieces[INDEX[victim]]:
                    so_far = chances.get((victim, target), 0.0)
                    chances[victim, target] = so_far + (1 - so_far) * chance
    return chances


def dangers(game: Game, colour: Colour) -> dict[Square, float]:
    """The chance for each square of one colour that is in any danger."""
    chances = kick_chances(game).items()
    return {square: chance for (owner, square), chance in chances if owner == colour}


class _Reaches(dict[Square, _Reach]):
    """One colour's reach from each square, worked out when first wanted."""

    def __init__(self, rules: Rules, colour: Colour) -> None:
        self.rules, self.colour = rules, colour

    def __missing__(self, origin: Square) -> _Reach:
        reach = _Reach({}, [])
        square, walked = origin, 0
        for shift in range(0, _ROLLS * _BITS, _BITS):
            for kick in kicks_from(self.rules, self.colour, square):
                if self.rules.partners and kick.move.raid and self._is_partners(kick.target):
                    continue
                entry = 1 << kick.face - 1 + shift, walked | kick.obstacles(origin), kick.move.raid
                reach.kicks.setdefault(kick.target, []).append(entry)
            six = routes_for(self.colour, 6)[square].forward
            if six is None or shift == (_ROLLS - 1) * _BITS:
                break
            square, walked = six.landing, walked | barriers(six.walk.path)
            reach.sixes.append((_WALKS_SIX << shift, walked))
        self[origin] = reach
        return reach

    def _is_partners(self, lane_square: Square) -> bool:
        return LANE_OWNER[lane_square] == PARTNER[self.colour]


@lru_cache(maxsize=8)
def _reaches(rules: Rules) -> tuple[_Reaches, ...]:
    return tuple(_Reaches(rules, colour) for colour in COLOURS)


def _aims(
    reaches: _Reaches, colour: Colour, pieces: Pieces, targets: set[Square], standing: int
) -> dict[Square, tuple[int, ...]]:
    """For each target that this colour could kick in its turn, the aim of each of its pieces."""
    own = pieces[INDEX[colour]]
    walks = [0] * len(own)
    kicks: dict[Square, list[int]] = {}
    for piece, origin in enumerate(own):
        if origin == HOME:
            continue
        by_target, sixes = reaches[origin]
        for bit, in_the_way in sixes:
            if not in_the_way & standing:
                walks[piece] |= bit
        for target in by_target.keys() & targets:
            for bit, in_the_way, raid in by_target[target]:
                if not in_the_way & standing and (
                    target < RING or _may_land_in_lane(colour, target, raid, pieces)
                ):
                    kicks.setdefault(target, [0, 0, 0, 0])[piece] |= bit
    first, second, third, fourth = walks
    return {
        target: (faces[0] | first, faces[1] | second, faces[2] | third, faces[3] | fourth)
        for target, faces in kicks.items()
    }


def _may_land_in_lane(colour: Colour, target: Square, raid: bool, pieces: Pieces) -> bool:
    if is_raider(colour, target) and target in pieces[INDEX[colour]]:
        return False
    return not raid or target in pieces[INDEX[LANE_OWNER[target]]]


@lru_cache(maxsize=1 << 14)
def _kicking_runs(aims: Sequence[int], rolls: int, three_sixes: bool) -> int:
    """Of the 6**rolls ways in which the dice can fall, how many end in the kick."""
    faces = (aims[0] | aims[1] | aims[2] | aims[3]) & (_WALKS_SIX - 1)
    if rolls == 1:
        return (faces & ~_SIX if three_sixes else faces).bit_count()
    runs: int = faces.bit_count() * 6 ** (rolls - 1)
    if faces & _SIX:
        return runs
    after_six = [
        _kicking_runs((*aims[:piece], aim >> _BITS, *aims[piece + 1 :]), rolls - 1, three_sixes)
        for piece, aim in enumerate(aims)
        if aim & _WALKS_SIX
    ]
    return runs + max(after_six, default=0)
