"""The master's evaluator: each player's chance to be the next to finish.

One small network scores every player from their own seat, and a softmax turns scores into chances.
Partners add up their scores first. Scores are whole numbers, and the softmax uses only arithmetic
that IEEE 754 fixes to the last bit, so every host gets the same chances.
"""

from functools import cache, lru_cache
from itertools import accumulate, compress, repeat
from math import ldexp
from operator import itemgetter, mul
from typing import NamedTuple

from ghana_ludo.computer import features, weights
from ghana_ludo.computer.features import AS_HUNTER, AS_VICTIM, BLEND, JOURNEY, PARTS, SQUARES, Kind
from ghana_ludo.computer.possible_kicks import kick_rules, obstacles
from ghana_ludo.computer.settings import (
    HORIZON,
    NARROW_LEAD,
    TURN_KNOTS,
    TURN_UNITS,
    settings,
    styles,
)
from ghana_ludo.computer.weights import HIDDEN, ONES, UNIT_BITS
from ghana_ludo.engine import COLOURS, Colour, Game, Rules
from ghana_ludo.engine.board import DISTANCE, HOME, INDEX, PIECES, Square
from ghana_ludo.engine.position import Pieces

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
# Stands in for a distance, to ask for the rows that a spare piece adds to its usual ones.
_AS_SPARE = -1
_ALL_HOME = (HOME,) * PIECES


class _Player(NamedTuple):
    """What follows from one player's squares alone."""

    #: What they add to the hidden units of each colour.
    hidden: tuple[int, ...]
    #: The spots that they hold, home apart, and the distance from each.
    spots: tuple[int, ...]
    distances: tuple[int, ...]
    #: Which of those spots hold only pieces that aren't among the nearest that are needed.
    spare: tuple[int, ...]
    steps_to_go: int


class Network:
    def __init__(self, data: bytes) -> None:
        self._groups = weights.read_groups(data)
        # The positions that are compared differ in a piece or two, so small caches serve well.
        self._rows_at = cache(self._amount_rows)
        self.turn_rows = cache(self._turn_rows)
        self.weigh = lru_cache(maxsize=4096)(self._weigh)
        self.evaluator = lru_cache(maxsize=8)(self._evaluator)

    def row(self, group: str, number: int = 0) -> int:
        """What an input of 1 adds to the hidden units."""
        return self._groups[group][number] * PARTS

    def _evaluator(self, rules: Rules, playing: tuple[Colour, ...]) -> "Evaluator":
        return Evaluator(self, rules, playing)

    def _weigh(self, distance: int, amounts: int) -> int:
        """What the amounts of a piece this far from home add to its owner's hidden units."""
        sizes = amounts.to_bytes(len(Kind), "little")
        return sum(map(mul, compress(self._rows_at(distance), sizes), filter(None, sizes)))

    def _amount_rows(self, distance: int) -> list[int]:
        if distance == _AS_SPARE:
            return self._blended("spare_amounts", [BLEND], features.UNITS)
        return self._blended("amounts", features.blend(distance), features.UNITS)

    def _turn_rows(self, turns: int) -> list[int]:
        shares = features.blend(turns, (*TURN_KNOTS, HORIZON))
        return self._blended("turns_left", shares, TURN_UNITS)

    def _blended(self, group: str, shares: list[int], units: tuple[int, ...]) -> list[int]:
        """One row for each kind of input, from a group that has one for each knot and kind."""
        rows = self._groups[group]
        return [
            unit * sum(map(mul, rows[kind :: len(units)], shares))
            for kind, unit in enumerate(units)
        ]


class Evaluator:
    """The network, set up for one set of rules and the colours that are still playing."""

    def __init__(self, network: Network, rules: Rules, playing: tuple[Colour, ...]) -> None:
        players, seats = len(playing), [INDEX[colour] for colour in playing]
        self._orders = {colour: seats[n:] + seats[:n] for n, colour in enumerate(playing)}
        self._network, self._rules = network, rules
        self._outlooks = features.outlooks(kick_rules(rules))
        self._player = lru_cache(maxsize=256)(self._new_player)
        self._on_spot = cache(self._new_on_spot)
        self._styles = [f"squares_{name}" for name, on in styles(rules, players).items() if on]
        setting = sum(network.row(name) for name, on in settings(rules, players).items() if on)
        self._by_wait = [_TOP_BITS + setting + network.row("wait", wait) for wait in range(players)]
        self._last_six = network.row("last_six") if rules.three_sixes else 0

    def chances(self, game: Game) -> list[float]:
        """The chances, in the order r g y b, in a game that awaits a roll or has just ended."""
        if (game.finished or game.first) and (winners := self._winners(game)):
            return [float(colour in winners) for colour in COLOURS]
        pieces, turn = game.position
        order, starts = self._orders[turn], self._by_wait
        if game.finished and self._rules.partners:
            pieces, order, starts = self._with_finished_partners(game)
        players = [self._player(index, pieces[index]) for index in order]
        amounts = self._amounts(players, obstacles(pieces))
        counts_turns = game.first and (self._rules.turn_limit or 0) - game.rounds <= HORIZON

        weigh = self._network.weigh
        scores: list[int] = []
        for index, player, hidden in zip(order, players, starts, strict=True):
            if game.sixes == 2 and not scores:
                hidden += self._last_six
            for other in players:
                hidden += other.hidden[index]
            own, amounts = amounts[: len(player.spots)], amounts[len(player.spots) :]
            hidden = sum(map(weigh, player.distances, own), hidden)
            for spot in player.spare:
                hidden += weigh(_AS_SPARE, own[spot])
            if counts_turns:
                rows = self._network.turn_rows(game.turns_left(COLOURS[index]))
                hidden = sum(map(mul, rows, self._turn_inputs(players, len(scores), own)), hidden)
            signs = hidden & _TOP_BITS
            hidden &= signs - (signs >> UNIT_BITS - 1)
            score = ((hidden >> _HALF) - (hidden & _LOW_HALF) + _MIDDLE) % _NINES
            scores.append(score >> weights.SCORE_SHIFT)
        return self._softmax(order, scores)

    def _winners(self, game: Game) -> tuple[Colour, ...]:
        """Who, of those that this evaluator rates, has won or been the next to finish."""
        if game.finished and not self._rules.partners and game.finished[-1] in self._orders:
            return game.finished[-1:]
        if not game.over:
            return ()
        return game.side(next(colour for colour in game.ranking if colour in self._orders))

    def _with_finished_partners(self, game: Game) -> tuple[Pieces, list[int], list[int]]:
        """The pieces, the order of play and each player's first hidden units.

        A finished colour counts as all home, and its partner takes the earlier of their turns.
        """
        pieces, order = list(game.position.pieces), list(self._orders[game.position.turn])
        starts = list(self._by_wait)
        for colour in game.finished:
            index, wait = INDEX[colour], order.index(INDEX[colour]) % 2
            pieces[index] = _ALL_HOME
            order[wait], order[wait + 2] = (index + 2) % 4, index
            starts[wait] += self._network.row("partner_finished")
            starts[wait + 2] += self._network.row("finished")
        return tuple(pieces), order, starts

    def _turn_inputs(self, players: list[_Player], wait: int, amounts: list[int]) -> list[int]:
        """The inputs that TURN_UNITS lists, for the player that waits for so many others."""
        player, steps = players[wait], [each.steps_to_go for each in players]
        if self._rules.partners:
            lead = steps[wait - 1] + steps[wait - 3] - steps[wait] - steps[wait - 2]
        else:
            lead = min(steps[:wait] + steps[wait + 1 :]) - steps[wait]
        at_once = later = chased = 0
        for spot, distance in enumerate(player.distances):
            if spot not in player.spare:
                sizes, stake = amounts[spot].to_bytes(len(Kind), "little"), JOURNEY - distance
                at_once += stake * sizes[Kind.AT_ONCE]
                later += stake * sizes[Kind.LATER]
                chased += stake * sizes[Kind.CHASED]
        narrow = max(-NARROW_LEAD, min(lead, NARROW_LEAD))
        return [1, lead, narrow, player.steps_to_go, at_once, later, chased // 8]

    def _softmax(self, order: list[int], scores: list[int]) -> list[float]:
        partners = self._rules.partners
        if partners:
            scores = [scores[0] + scores[2], scores[1] + scores[3]] * 2
        best, total = max(scores), 0.0
        odds = [0.0, 0.0, 0.0, 0.0]
        for index, score in zip(order, scores, strict=True):
            behind = min(best - score, _HOPELESS)
            odds[index] = share = ldexp(_HALVINGS[behind & 1023], -(behind >> 10))
            total += share
        red, green, yellow, blue = odds
        if partners:
            total = red + green
        return [red / total, green / total, yellow / total, blue / total]

    def _amounts(self, players: list[_Player], standing: int) -> list[int]:
        """The amounts of each spot that is held. The players come in the order of their turns."""
        spots = [spot for player in players for spot in player.spots]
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
        return amounts

    def _new_player(self, index: int, squares: tuple[Square, ...]) -> _Player:
        distance = DISTANCE[COLOURS[index]]
        first, second, third, fourth = map(self._on_spot, [index] * len(squares), squares)
        hidden = [a + b + c + d for a, b, c, d in zip(first, second, third, fourth, strict=True)]
        held = [square for square in dict.fromkeys(squares) if square != HOME]
        for square in held:
            if square < HOME and squares.count(square) > 1:
                hidden[index] += self._network.weigh(distance[square], _BLOCK)
        nearest = sorted(squares, key=distance.__getitem__)
        needed = nearest[: self._rules.pieces_to_win]
        for square in nearest[len(needed) :]:
            hidden[index] += self._network.weigh(distance[square], _SPARE)
        return _Player(
            tuple(hidden),
            tuple([index * SQUARES + square for square in held]),
            tuple([distance[square] for square in held]),
            tuple([spot for spot, square in enumerate(held) if square not in needed]),
            sum([distance[square] for square in needed]),
        )

    def _new_on_spot(self, index: int, square: Square) -> list[int]:
        """What a piece adds to the hidden units of each colour, just by being there."""
        row = self._network.row
        seen = [
            features.spots_seen_by(viewer)[index * SQUARES + square] for viewer in INDEX.values()
        ]
        hidden = [row("spots", spot) for spot in seen]
        hidden[index] += sum(row(style, seen[index]) for style in self._styles)
        return hidden


@cache
def shipped() -> Network:
    """The network that comes with the package, read when first wanted."""
    return Network(weights.read_file("weights.bin"))


def evaluator_for(game: Game) -> Evaluator:
    """The evaluator for this game, until somebody finishes or leaves."""
    return shipped().evaluator(game.rules, game.playing)
