"""The network's inputs for many positions at once. Mirrors `ghana_ludo.computer.network`."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ghana_ludo.computer import features, possible_kicks
from ghana_ludo.computer.features import JOURNEY, SPOTS, SQUARES, Kind
from ghana_ludo.computer.settings import (
    HORIZON,
    NARROW_LEAD,
    TURN_KNOTS,
    TURN_UNITS,
    settings,
    styles,
)
from ghana_ludo.computer.weights import FIRST_ROW, GROUPS, ROWS
from ghana_ludo.engine import COLOURS, Game, Rules
from ghana_ludo.engine.board import DISTANCE, HOME, INDEX, PIECES

Array = NDArray[Any]

#: The inputs are the rows before the styles', which are added to the spots' rows instead.
INPUTS = ROWS - len(styles(Rules(), 2)) * SQUARES

_CONTEXT = FIRST_ROW["wait"]
# So many positions' pairs stay in the processor's cache.
_AT_A_TIME = 400

_DISTANCE = np.array([DISTANCE[colour] for colour in COLOURS]).ravel()
_BLEND = np.array([features.blend(distance) for distance in _DISTANCE], np.float32)
_UNITS = np.array(features.UNITS, np.float32) / features.PARTS
_TURN_BLEND = np.array(
    [features.blend(turns, (*TURN_KNOTS, HORIZON))[:-1] for turns in range(HORIZON + 1)], np.float32
)
_TURN_UNITS = np.array(TURN_UNITS, np.float32) / features.PARTS
_SEEN_BY = np.array([features.spots_seen_by(viewer) for viewer in INDEX.values()]).ravel()


def _words(numbers: Sequence[int]) -> Array:
    """Numbers of up to 128 bits, as a row of low words and a row of high words."""
    return np.array([[n % 2**64 for n in numbers], [n >> 64 for n in numbers]], np.uint64)


_BLOCK = _words(possible_kicks.BLOCK)
_TAKEN = _words(possible_kicks.TAKEN)[1]


class Positions(NamedTuple):
    """Positions with the same number of players, in a form small enough to keep for replay."""

    spots: Array  # position, player, piece
    amounts: Array  # position, player, piece, kind
    context: Array  # position, player, the inputs from "wait" on
    turns: Array  # position, player: the turns left, up to HORIZON
    turn_inputs: Array  # position, player, the inputs that TURN_UNITS lists

    def pick(self, which: slice | Array) -> "Positions":
        return Positions(*(part[which] for part in self))


class _Tables:
    """The outlooks of every set of rules met so far, as arrays over (rules, hunter, victim)."""

    def __init__(self) -> None:
        self.offsets: dict[Rules, int] = {}
        size = 128 * SPOTS * SPOTS
        self.amounts = np.zeros(size, np.uint64)
        self.threat_count = np.zeros(size, np.uint8)
        self.first_threat = np.zeros(size, np.int32)
        self.obstacles = np.zeros((2, 0), np.uint64)
        # Four to a threat, in the order of its fields; from AT_ONCE up, so that they fit a word.
        self.effects = np.zeros(0, np.uint64)

    def offset(self, rules: Rules) -> int:
        rules = possible_kicks.kick_rules(rules)
        if rules not in self.offsets:
            self._add(rules, len(self.offsets) * SPOTS * SPOTS)
        return self.offsets[rules]

    def _add(self, rules: Rules, offset: int) -> None:
        self.offsets[rules] = offset
        threats: list[features.Threat] = []
        for hunter in range(SPOTS):
            outlook, row = features.outlooks(rules)[hunter], offset + hunter * SPOTS
            self.amounts[row : row + SPOTS] = outlook.amounts
            for victim, some in outlook.threats.items():
                self.threat_count[row + victim] = len(some)
                self.first_threat[row + victim] = self.obstacles.shape[1] + len(threats)
                threats += some
        effects = [effect >> 8 * Kind.AT_ONCE for threat in threats for effect in threat[1:]]
        self.obstacles = np.hstack([self.obstacles, _words([t.obstacles for t in threats])])
        self.effects = np.hstack([self.effects, np.array(effects, np.uint64)])


_TABLES = _Tables()


def describe(families: Sequence[Game], sizes: Sequence[int], games: Sequence[Game]) -> Positions:
    """Describe games that come in runs, each with the rules and colours of one of `families`.

    All have the same number of players, and all or none have partners.
    """
    count, players = len(games), len(families[0].position.colours)

    def each(values: Sequence[Any]) -> Array:
        return np.repeat(np.array(values), sizes, axis=0)

    boards, turns = zip(*[game.position for game in games], strict=True)
    flat = b"".join([bytes(r + g + y + b) for r, g, y, b in boards])
    squares = np.frombuffer(flat, np.uint8).reshape(count, players, PIECES)
    colours = each([[INDEX[colour] for colour in game.position.colours] for game in families])
    mover = (colours == np.array([INDEX[turn] for turn in turns])[:, None]).argmax(1)
    waits = (np.arange(players) - mover[:, None]) % players
    turns_left = _turns_left(families, sizes, games, mover)
    needed = each([game.rules.pieces_to_win for game in families])

    context = np.zeros((count, players, INPUTS - _CONTEXT), np.uint8)
    if partners := families[0].rules.partners:
        finished = (squares == HOME).sum(2) >= needed[:, None]
        helped = np.roll(finished, 2, 1)
        squares = np.where(finished[:, :, None], HOME, squares)
        waits = np.where(finished == helped, waits, waits % 2 + 2 * finished)
        context[:, :, FIRST_ROW["finished"] - _CONTEXT] = finished
        context[:, :, FIRST_ROW["partner_finished"] - _CONTEXT] = helped
    np.put_along_axis(context, waits[:, :, None], 1, 2)
    last_six = np.array([game.sixes == 2 and game.rules.three_sixes for game in games])
    context[:, :, FIRST_ROW["last_six"] - _CONTEXT] = last_six[:, None] & (waits == 0)
    in_force = each([list(settings(game.rules, players).values()) for game in families])
    context[:, :, -in_force.shape[1] :] = in_force[:, None]

    spots = (colours[:, :, None] * SQUARES + squares).astype(np.int16)
    offsets = each([_TABLES.offset(game.rules) for game in families])
    parts = [slice(start, start + _AT_A_TIME) for start in range(0, count, _AT_A_TIME)]
    amounts = np.concatenate([_amounts(spots[part], waits[part], offsets[part]) for part in parts])
    short = np.flatnonzero(needed < PIECES)
    ranks = _DISTANCE[spots[short]].argsort(2, kind="stable").argsort(2)
    amounts[short, :, :, Kind.SPARE] = ranks >= needed[short, None, None]

    turn_inputs = np.zeros((count, players, len(TURN_UNITS)), np.int16)
    if len(near := np.flatnonzero((turns_left < HORIZON).any(1))):
        turn_inputs[near] = _turn_inputs(spots[near], amounts[near], partners)
    return Positions(spots, amounts, context, turns_left, turn_inputs)


def _turns_left(
    families: Sequence[Game], sizes: Sequence[int], games: Sequence[Game], mover: Array
) -> Array:
    players = len(families[0].position.colours)
    limits = np.repeat([game.rules.turn_limit or 2 * HORIZON for game in families], sizes)
    firsts = [game.position.colours.index(game.first) if game.first else 0 for game in families]
    first = np.repeat(firsts, sizes)[:, None]
    has_played = (np.arange(players) - first) % players < (mover[:, None] - first) % players
    rounds_left = limits - np.array([game.rounds for game in games])
    return np.asarray((rounds_left[:, None] - has_played).clip(0, HORIZON), np.uint8)


def _turn_inputs(spots: Array, amounts: Array, partners: bool) -> Array:
    needed, distance = 1 - amounts[..., Kind.SPARE], _DISTANCE[spots]
    steps = (distance * needed).sum(2)
    if partners:
        own = steps + np.roll(steps, 2, 1)
        lead = np.roll(own, 1, 1) - own
    else:
        rivals = [np.roll(steps, shift, 1) for shift in range(1, steps.shape[1])]
        lead = np.min(rivals, 0) - steps
    stakes = (JOURNEY - distance) * needed
    at_once, later, chased = (
        (stakes * amounts[..., kind]).sum(2) for kind in (Kind.AT_ONCE, Kind.LATER, Kind.CHASED)
    )
    narrow = lead.clip(-NARROW_LEAD, NARROW_LEAD)
    return np.stack([np.ones_like(lead), lead, narrow, steps, at_once, later, chased // 8], 2)


def _amounts(spots: Array, waits: Array, offsets: Array) -> Array:
    count, players, _ = spots.shape
    pieces = players * PIECES
    # Positions run along the last axis, where NumPy is quickest.
    spot = np.ascontiguousarray(spots.reshape(count, pieces).T, np.intp)
    square = spot % SQUARES
    twin = np.zeros(spot.shape, bool)
    twin[1:] = spot[1:] == spot[:-1]
    # Two pieces on one spot count once: the second is put at home, where nothing touches it.
    spot = np.where(twin, HOME, spot)
    pairs = (offsets + spot * SPOTS)[:, None] + spot[None]
    shares = _TABLES.amounts.take(pairs)
    far = shares.sum(0) & features.AS_VICTIM | shares.sum(1) & features.AS_HUNTER

    standing = np.bitwise_or.reduce(_BLOCK.take(np.where(twin, square, HOME), 1), 1)
    for taken in _TAKEN[square]:
        standing[1] |= taken | (standing[1] & taken) << possible_kicks.CROWDED

    counts = _TABLES.threat_count.take(pairs).ravel()
    found = np.flatnonzero(counts != 0)
    repeats = counts[found].astype(np.intp)
    found = np.repeat(found, repeats)
    nth = np.arange(len(found)) - np.repeat(np.cumsum(repeats) - repeats, repeats)
    threat = _TABLES.first_threat[pairs.ravel()[found]] + nth
    pair, position = np.divmod(found, count)
    hunter, victim = np.divmod(pair, pieces)
    barred = (_TABLES.obstacles.take(threat, 1) & standing.take(position, 1)).any(0)
    later = waits[position, hunter // PIECES] > waits[position, victim // PIECES]
    effect = 4 * threat + later
    stopped = np.uint64(features.amount(Kind.BARRED) >> 8 * Kind.AT_ONCE)
    near = np.zeros(count * pieces, np.uint64)
    np.add.at(near, position * pieces + victim, np.where(barred, stopped, _TABLES.effects[effect]))
    np.add.at(near, position * pieces + hunter, _TABLES.effects[effect + 2] * ~barred)

    words = np.empty((count, pieces, 2), "<u8")
    near = near.reshape(count, pieces)
    words[:, :, 0] = far.T | near << 8 * Kind.AT_ONCE
    words[:, :, 1] = near >> 64 - 8 * Kind.AT_ONCE
    amounts = words.view(np.uint8)
    amounts[:, :, Kind.BLOCK] = (twin & (square < HOME)).T
    return amounts.reshape(count, players, PIECES, len(Kind))


def matrix(positions: Positions) -> Array:
    """A row of inputs for each player of each position."""
    spots, amounts, context, turns, turn_inputs = positions
    count, players, _ = spots.shape
    rows = count * players
    inputs = np.zeros((rows, INPUTS), np.float32)
    viewers = spots[:, :, :1].astype(np.intp) // SQUARES
    seen = _SEEN_BY.take(viewers * SPOTS + spots.reshape(count, 1, -1)).reshape(rows, -1)
    seen += np.arange(rows)[:, None] * INPUTS
    np.add.at(inputs.ravel(), seen.ravel(), np.float32(1))
    shares = _BLEND.take(spots.reshape(rows, PIECES), 0).transpose(0, 2, 1)
    sizes = amounts.reshape(rows, PIECES, -1) * _UNITS
    inputs[:, _columns("amounts")] = (shares @ sizes).reshape(rows, -1)
    spare = amounts[..., Kind.SPARE].reshape(rows, 1, PIECES)
    if spare.any():
        inputs[:, _columns("spare_amounts")] = (spare * np.float32(features.BLEND) @ sizes)[:, 0]
        # Play adds the last two kinds apart, and only to the usual amounts.
        inputs[:, _columns("spare_amounts")][:, Kind.BLOCK :] = 0
    if len(near := np.flatnonzero(turns.ravel() < HORIZON)):
        sizes = turn_inputs.reshape(rows, 1, -1)[near] * _TURN_UNITS
        blended = _TURN_BLEND[turns.ravel()[near], :, None] * sizes
        inputs[near, _columns("turns_left")] = blended.reshape(len(near), -1)
    inputs[:, _CONTEXT:] = context.reshape(rows, -1)
    return inputs


def _columns(group: str) -> slice:
    return slice(FIRST_ROW[group], FIRST_ROW[group] + GROUPS[group])


def distances(positions: Positions) -> Array:
    """Each player's steps left to go."""
    return np.asarray(_DISTANCE[positions.spots].sum(2))
