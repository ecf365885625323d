"""The turn: rolling, earning rolls, passing, finishing and leaving."""

from collections.abc import Iterable
from typing import Any, Literal, NamedTuple, Self

from ghana_ludo.engine.board import (
    CLOCKWISE_FROM,
    COLOUR_NAMES,
    COLOURS,
    DISTANCE,
    HOME,
    INDEX,
    PARTNER,
    SIDES,
    Colour,
)
from ghana_ludo.engine.moves import check_partners, legal_moves, moving_colour
from ghana_ludo.engine.position import Pieces, Position, moved, parse_colour
from ghana_ludo.engine.routes import Move
from ghana_ludo.engine.rules import Rules

_FOLLOWING = {
    colour: tuple((INDEX[it], it) for it in (*order[1:], colour))
    for colour, order in CLOCKWISE_FROM.items()
}
_DEFAULT_RULES = Rules()

# Skips a named tuple's Python-level constructor, which would be a fifth of a roll's cost.
_make = tuple.__new__


class _Fields(NamedTuple):
    position: Position
    rules: Rules = _DEFAULT_RULES
    #: The face that awaits a move, and the moves that it gives; None and () before a roll.
    die: int | None = None
    moves: tuple[Move, ...] = ()
    #: Sixes in a row this turn, the one on the die included.
    sixes: int = 0
    #: Who has brought their pieces home, and who has left, each in order.
    finished: tuple[Colour, ...] = ()
    left: tuple[Colour, ...] = ()
    #: Kept only under a turn limit: who took the first turn, and the rounds of turns completed.
    first: Colour | None = None
    rounds: int = 0


class Game(_Fields):
    """A game between two steps. Begin one with `Game.start`, or with `Game(position, rules)`.

    Each step returns the next game; an illegal step raises ValueError.
    """

    __slots__ = ()

    def __new__(cls, *fields: Any, **named: Any) -> Self:
        game = super().__new__(cls, *fields, **named)
        position, rules = game.position, game.rules
        if rules.partners:
            check_partners(position)
        if not 0 <= game.rounds <= (rules.turn_limit or 0):
            raise ValueError(f"{game.rounds} rounds don't fit a turn limit of {rules.turn_limit}")
        if game.first is not None and game.first not in position.colours:
            raise ValueError(f"{game.first!r} took the first turn, but isn't playing")
        # A position may be set up with a colour already home.
        finished = game.finished or tuple(it for it in position.colours if not game.steps_to_go(it))
        for colour in finished if rules.partners else ():
            position = position.withdrawn(colour)
        first = (game.first or position.turn) if rules.turn_limit else None
        return game._replace(position=position, finished=finished, first=first)

    @classmethod
    def start(
        cls, colours: Iterable[str], rules: Rules = _DEFAULT_RULES, first: str | None = None
    ) -> Self:
        """The opening position. Without `first`, the first colour named begins."""
        playing = [parse_colour(colour) for colour in colours]
        if len(playing) < 2 or len(set(playing)) < len(playing):
            raise ValueError("a game needs two to four different colours")
        turn = playing[0] if first is None else parse_colour(first)
        return cls(Position.start(playing, turn, rules.head_start), rules)

    @property
    def playing(self) -> tuple[Colour, ...]:
        """The colours that take turns: all that haven't left or, without partners, finished."""
        gone = self.left if self.rules.partners else self.finished + self.left
        return tuple(colour for colour in self.position.colours if colour not in gone)

    @property
    def mover(self) -> Colour:
        """Whose pieces this turn moves. It differs from `position.turn` only under partners."""
        return moving_colour(self.position, self.rules)

    def partner(self, colour: Colour) -> Colour | None:
        return PARTNER[colour] if self.rules.partners else None

    def side(self, colour: Colour) -> tuple[Colour, ...]:
        """The colours that win or lose with this one, itself included, in the order r g y b."""
        return SIDES[INDEX[colour] % 2] if self.rules.partners else (colour,)

    def steps_to_go(self, colour: Colour) -> int:
        """The steps to home of this colour's nearest `pieces_to_win` pieces."""
        distances = sorted([DISTANCE[colour][square] for square in self.position.squares(colour)])
        return sum(distances[: self.rules.pieces_to_win])

    def turns_left(self, colour: Colour) -> int | None:
        """A colour's turns to come, one in progress included; None without a turn limit."""
        if not (self.rules.turn_limit and self.first):
            return None
        order = CLOCKWISE_FROM[self.first]
        has_played = order.index(colour) < order.index(self.position.turn)
        return max(0, self.rules.turn_limit - self.rounds - has_played)

    @property
    def out_of_turns(self) -> bool:
        """Whether the turn limit has ended the game."""
        return self.rounds == self.rules.turn_limit and not self._played_out

    @property
    def over(self) -> bool:
        if self.rounds and self.rounds == self.rules.turn_limit:
            return True
        return self._played_out if self.finished or self.left else False

    @property
    def _played_out(self) -> bool:
        """Whether finishing or leaving has ended the game."""
        if self.rules.partners:
            return bool(self.left) or any(PARTNER[it] in self.finished for it in self.finished)
        return len(self.playing) < 2 or bool(self.finished and not self.rules.play_for_places)

    @property
    def winners(self) -> tuple[Colour, ...]:
        """The winning colour or side, even while the others play for places; () until then."""
        has_won = self.over or (self.finished and not self.rules.partners)
        return self.leaders if has_won else ()

    @property
    def winner(self) -> Colour | None:
        """The first of `winners`."""
        return next(iter(self.winners), None)

    @property
    def leaders(self) -> tuple[Colour, ...]:
        """The colour or side that would win if the game ended now."""
        return self.side(self.ranking[0])

    @property
    def ranking(self) -> tuple[Colour, ...]:
        """Everyone, best first, as things stand. Partners are next to each other."""
        left = self.left
        if self.rules.partners:
            ahead, behind = sorted(
                SIDES,
                key=lambda it: (not set(left).isdisjoint(it), self._to_go(it), self.first in it),
            )
            return (*ahead, *sorted(behind, key=left.__contains__))
        # Under a turn limit a tie goes to whoever took their first turn later.
        tie_order = reversed(CLOCKWISE_FROM[self.first]) if self.first else COLOURS
        staying = sorted(
            filter(self.playing.__contains__, tie_order), key=lambda it: self._to_go((it,))
        )
        return (*self.finished, *staying, *reversed(left))

    def tie_break(self, ahead: Colour, behind: Colour) -> Literal["", "pieces", "start"]:
        """What ranks two sides that are level on steps: all four pieces, or who started later.

        Empty if they are not level, or if either has finished or left.
        """
        if ahead not in self.playing or behind not in self.playing:
            return ""
        first, second = self._to_go(self.side(ahead)), self._to_go(self.side(behind))
        return "" if first[0] != second[0] else "pieces" if first != second else "start"

    def roll(self, face: int) -> "Game":
        """The die shows this face. If it gives no move, the turn has already passed."""
        position, rules, _, moves, sixes, finished, left, first, rounds = self
        if moves or finished or left or (rounds and rounds == rules.turn_limit):
            self._expect_roll()
        moves = legal_moves(position, face, rules)
        sixes = sixes + 1 if face == 6 else 0
        if not moves or (sixes == 3 and rules.three_sixes):
            return self._next_turn(position.pieces)
        return _make(Game, (position, rules, face, moves, sixes, finished, left, first, rounds))

    def throw_off_board(self) -> "Game":
        """The die left the board: it has no face, and the turn ends."""
        self._expect_roll()
        return self._next_turn(self.position.pieces)

    def play(self, move: Move) -> "Game":
        position, rules, die, moves, sixes, finished, left, first, rounds = self
        if move not in moves:
            raise ValueError(f"{move} is not a legal move now")
        turn = position.turn
        mover = INDEX[PARTNER[turn] if move.partners_piece else turn]
        pieces = moved(position.pieces, mover, move)
        rolls_again = die == 6 or (rules.kick_earns_roll and move.kicked_squares != ())
        if move.path[-1] == HOME and pieces[mover].count(HOME) >= rules.pieces_to_win:
            return self._finish(Position(pieces, turn), COLOURS[mover], rolls_again)
        if rolls_again:
            position = _make(Position, (pieces, turn))
            return _make(Game, (position, rules, None, (), sixes, finished, left, first, rounds))
        return self._next_turn(pieces)

    def pass_turn(self) -> "Game":
        """Decline the moves that the roll gave. This ends the turn, on a six too."""
        if not self.moves:
            raise ValueError("there is no move to pass on")
        return self._next_turn(self.position.pieces)

    def skip_turn(self) -> "Game":
        """End the turn wherever it stands, as when a clock runs out."""
        self._expect_unfinished()
        return self._next_turn(self.position.pieces)

    def leave(self, colour: Colour) -> "Game":
        self._expect_unfinished()
        if colour not in self.playing:
            raise ValueError(f"{COLOUR_NAMES.get(colour, colour)} is not playing")
        position = self.position.withdrawn(colour)
        game = self._replace(position=position, left=(*self.left, colour))
        if colour == position.turn:
            return game._next_turn(position.pieces)
        if game.over:
            return game._replace(die=None, moves=(), sixes=0)
        if game.die is None:
            return game
        moves = legal_moves(position, game.die, game.rules)
        return game._replace(moves=moves) if moves else game._next_turn(position.pieces)

    def move_named(self, notation: str) -> Move:
        """The legal move with this notation."""
        for move in self.moves:
            if str(move) == notation:
                return move
        raise ValueError(f"{notation} is not a legal move now")

    def ways_to_land(self, move: Move) -> tuple[Move, ...]:
        """The legal moves that take the same piece to the same landing, this one included."""
        return tuple(
            way for way in self.moves if (way.origin, way.path) == (move.origin, move.path)
        )

    def spared(self, move: Move) -> tuple[Colour, ...]:
        """The opponents whom a move could have kicked on landing, and leaves standing."""
        kick = next((way for way in self.ways_to_land(move) if way.kick), None)
        if move.kick or kick is None:
            return ()
        return tuple(colour for colour, _ in self.position.victims(kick._replace(across=None)))

    def _to_go(self, side: tuple[Colour, ...]) -> tuple[int, int]:
        """The steps left to the pieces that these colours need, then to all their pieces."""
        return sum(map(self.steps_to_go, side)), sum(map(self.position.distance_left, side))

    def _finish(self, position: Position, colour: Colour, rolls_again: bool) -> "Game":
        if self.rules.partners or self.rules.play_for_places:
            position = position.withdrawn(colour)
        finished = (*self.finished, colour)
        game = self._replace(position=position, die=None, moves=(), sixes=0, finished=finished)
        if self.rules.partners and not game.over:
            return game._replace(sixes=self.sixes) if rolls_again else game.skip_turn()
        if self.rules.play_for_places and not self.rules.partners:
            return game._next_turn(position.pieces)
        return game

    def _next_turn(self, pieces: Pieces) -> "Game":
        position, rules, _, _, _, finished, left, first, rounds = self
        for index, colour in _FOLLOWING[position.turn]:
            if colour == first:
                rounds += 1
            if pieces[index] and colour not in left and (colour not in finished or rules.partners):
                break
        position = _make(Position, (pieces, colour))
        return _make(Game, (position, rules, None, (), 0, finished, left, first, rounds))

    def _expect_roll(self) -> None:
        self._expect_unfinished()
        if self.moves:
            raise ValueError("the last roll still awaits a move or a pass")

    def _expect_unfinished(self) -> None:
        if self.over:
            raise ValueError("the game is over")
