"""The master's evaluator: each player's chance to be the next to finish.

One small network scores every player from their own seat, and a softmax turns scores into
chances. Scores are whole numbers, and the softmax uses only arithmetic that IEEE 754 fixes to
the last bit, so every host gets the same chances.
"""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import accumulate, compress, repeat
from math import ldexp
from operator import itemgetter, mul
from typing import NamedTuple

from ghana_ludo.computer import features, weights
from ghana_ludo.computer.features import AS_HUNTER, AS_VICTIM, PARTS, SQUARES, Kind
from ghana_ludo.computer.shots import kick_rules, obstacles
from ghana_ludo.computer.weights import HIDDEN, ONES, UNIT_BITS
from ghana_ludo.engine import COLOURS, Colour, Game, Rules
from ghana_ludo.engine.board import DISTANCE, HOME, INDEX, Square

# A unit is kept plus 2**31, so its top bit says that it is not negative.
_TOP_BITS = ONES << UNIT_BITS - 1
_HALF = HIDDEN // 2 * UNIT_BITS
_LOW_HALF = (1 << _HALF) - 1
# The remainder of a row by this is the sum of its units, as with casting out nines.
_NINES = (1 << UNIT_BITS) - 1
_MIDDLE = _NINES // 2

# 2 ** (-n / 1024). A literal and plain products, since pow() may differ from host to host.
_HALVINGS = tuple(accumulate(repeat(0.9993233275026507, 1023), mul, initial=1.0))
# No gap counts for more than this, so that only a finished game is ever rated certain.
_HOPELESS = 40 * 1024

_BARRED, _BLOCK, _SPARE = map(features.amount, (Kind.BARRED, Kind.BLOCK, Kind.SPARE))


class _Side(NamedTuple):
    """What follows from one player's squares alone."""

    #: What they add to the hidden units of each colour.
    hidden: tuple[int, ...]
    #: The spots that they hold, home apart, and the distance from each.
    spots: tuple[int, ...]
    distances: tuple[int, ...]


class Network:
    def __init__(self, data: bytes) -> None:
        self._rows = weights.read_rows(data)
        # The positions that are compared differ in a piece or two, so small caches serve well.
        self._rows_at = cache(self._blended_rows)
        self.weigh = lru_cache(maxsize=4096)(self._weigh)
        self.judge = lru_cache(maxsize=8)(self._judge)

    def row(self, number: int) -> int:
        """What an input of 1 adds to the hidden units."""
        return self._rows[number] * PARTS

    def _judge(self, rules: Rules, playing: tuple[Colour, ...]) -> "Judge":
        return Judge(self, rules, playing)

    def _weigh(self, distance: int, amounts: int) -> int:
        """What the amounts of a piece this far from home add to its owner's hidden units."""
        sizes = amounts.to_bytes(len(Kind), "little")
        return sum(map(mul, compress(self._rows_at(distance), sizes), filter(None, sizes)))

    def _blended_rows(self, distance: int) -> list[int]:
        shares = features.blend(distance)
        rows = self._rows[weights.AMOUNT_ROWS : weights.TURN_ROWS]
        return [
            unit * sum(map(mul, rows[kind :: len(Kind)], shares))
            for kind, unit in enumerate(features.UNITS)
        ]


class Judge:
    """The network, set up for one set of rules and the colours that are still playing."""

    def __init__(self, network: Network, rules: Rules, playing: tuple[Colour, ...]) -> None:
        players, seats = len(playing), [INDEX[colour] for colour in playing]
        self._orders = {colour: seats[n:] + seats[:n] for n, colour in enumerate(playing)}
        self._network, self._rules = network, rules
        self._outlooks = features.outlooks(kick_rules(rules))
        self._side = lru_cache(maxsize=256)(self._new_side)
        self._on_spot = cache(self._new_on_spot)
        style_rows = range(weights.STYLE_ROWS, weights.ROWS, SQUARES)
        self._style_rows = list(compress(style_rows, features.styles(rules, players)))
        setting_rows = range(weights.SETTING_ROWS, weights.STYLE_ROWS)
        setting = sum(map(network.row, compress(setting_rows, features.setting(rules, players))))
        self._by_wait = [
            _TOP_BITS + setting + network.row(weights.TURN_ROWS + wait) for wait in range(players)
        ]
        self._last_six = network.row(weights.LAST_SIX_ROW) if rules.three_sixes else 0

    def chances(self, game: Game) -> list[float]:
        """The chances, in the order r g y b, in a game that awaits a roll or has just ended."""
        if game.finished and game.finished[-1] in self._orders:
            return [float(colour == game.finished[-1]) for colour in COLOURS]
        pieces, turn = game.position
        order = self._orders[turn]
        sides = [self._side(index, pieces[index]) for index in order]
        amounts = self._amounts(sides, obstacles(pieces))

        weigh = self._network.weigh
        scores: list[int] = []
        for index, side, hidden in zip(order, sides, self._by_wait, strict=True):
            if game.sixes == 2 and not scores:
                hidden += self._last_six
            for other in sides:
                hidden += other.hidden[index]
            # The map stops at the side's last distance, and leaves the others' amounts unread.
            hidden = sum(map(weigh, side.distances, amounts), hidden)
            signs = hidden & _TOP_BITS
            hidden &= signs - (signs >> UNIT_BITS - 1)
            score = ((hidden >> _HALF) - (hidden & _LOW_HALF) + _MIDDLE) % _NINES
            scores.append(score >> weights.SCORE_SHIFT)

        best, total = max(scores), 0.0
        odds = [0.0, 0.0, 0.0, 0.0]
        for index, score in zip(order, scores, strict=True):
            behind = min(best - score, _HOPELESS)
            odds[index] = share = ldexp(_HALVINGS[behind & 1023], -(behind >> 10))
            total += share
        red, green, yellow, blue = odds
        return [red / total, green / total, yellow / total, blue / total]

    def _amounts(self, sides: list[_Side], standing: int) -> Iterator[int]:
        """The amounts of each spot that is held. The sides come in the order of their turns."""
        spots = [spot for side in sides for spot in side.spots]
        outlooks = list(map(self._outlooks.__getitem__, spots))
        at_spots = itemgetter(*spots)
        shares = [at_spots(outlook[0]) for outlook in outlooks]
        amounts = [
            sum(as_victim) & AS_VICTIM | sum(as_hunter) & AS_HUNTER
            for as_victim, as_hunter in zip(zip(*shares, strict=True), shares, strict=True)
        ]
        held = set(spots)
        for hunter, (_, threats) in enumerate(outlooks):
            if threats.keys().isdisjoint(held):
                continue
            for spot in threats.keys() & held:
                victim = spots.index(spot)
                for threat in threats[spot]:
                    if threat.obstacles & standing:
                        amounts[victim] += _BARRED
                    elif hunter < victim:
                        amounts[victim] += threat.victim_at_once
                        amounts[hunter] += threat.hunter_at_once
                    else:
                        amounts[victim] += threat.victim_later
                        amounts[hunter] += threat.hunter_later
        return iter(amounts)

    def _new_side(self, index: int, squares: tuple[Square, ...]) -> _Side:
        distance = DISTANCE[COLOURS[index]]
        first, second, third, fourth = map(self._on_spot, [index] * len(squares), squares)
        hidden = [a + b + c + d for a, b, c, d in zip(first, second, third, fourth, strict=True)]
        held = [square for square in dict.fromkeys(squares) if square != HOME]
        for square in held:
            if square < HOME and squares.count(square) > 1:
                hidden[index] += self._network.weigh(distance[square], _BLOCK)
        if self._rules.pieces_to_win < len(squares):
            for spare in sorted(distance[square] for square in squares)[
                self._rules.pieces_to_win :
            ]:
                hidden[index] += self._network.weigh(spare, _SPARE)
        spots = tuple([index * SQUARES + square for square in held])
        return _Side(tuple(hidden), spots, tuple([distance[square] for square in held]))

    def _new_on_spot(self, index: int, square: Square) -> list[int]:
        """What a piece adds to the hidden units of each colour, just by being there."""
        row = self._network.row
        seen = [
            features.spots_seen_by(viewer)[index * SQUARES + square] for viewer in INDEX.values()
        ]
        hidden = [row(spot) for spot in seen]
        hidden[index] += sum(row(first + seen[index]) for first in self._style_rows)
        return hidden


@cache
def shipped() -> Network:
    """The network that comes with the package, read when first wanted."""
    # The loader reads from a folder or a zip alike, and costs the browser no further modules.
    path = __file__.rpartition("network.")[0] + "weights.bin"
    return Network(__spec__.loader.get_data(path))  # type: ignore[union-attr]


def judge_for(game: Game) -> Judge:
    """The judge for this game, until somebody finishes or leaves."""
    return shipped().judge(game.rules, game.playing)
