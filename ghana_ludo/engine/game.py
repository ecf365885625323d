"""The turn: rolling, earning rolls, passing, finishing and leaving."""

from typing import Any, NamedTuple, Self

from ghana_ludo.engine.board import COLOUR_NAMES, COLOURS, HOME, INDEX, Colour
from ghana_ludo.engine.moves import legal_moves
from ghana_ludo.engine.position import Pieces, Position, moved
from ghana_ludo.engine.routes import Move
from ghana_ludo.engine.rules import Rules

_CLOCKWISE_FROM = {
    colour: tuple((index % 4, COLOURS[index % 4]) for index in range(start + 1, start + 5))
    for colour, start in INDEX.items()
}

# Skips a named tuple's Python-level constructor, which would be a fifth of a roll's cost.
_make = tuple.__new__


class _Fields(NamedTuple):
    position: Position
    rules: Rules = Rules()
    #: The face that awaits a move, and the moves that it gives; None and () before a roll.
    die: int | None = None
    moves: tuple[Move, ...] = ()
    #: Sixes in a row this turn, the one on the die included.
    sixes: int = 0
    #: Who has brought their pieces home, and who has left, each in order.
    finished: tuple[Colour, ...] = ()
    left: tuple[Colour, ...] = ()


class Game(_Fields):
    """A game between two steps. Start one with `Game(position, rules)`.

    Each step returns the next game; an illegal step raises ValueError.
    """

    __slots__ = ()

    def __new__(cls, *fields: Any, **named: Any) -> Self:
        game = super().__new__(cls, *fields, **named)
        if game.finished:
            return game
        # A position may be set up with its winner already home.
        enough = game.rules.pieces_to_win
        home = zip(COLOURS, game.position.pieces, strict=True)
        finished = tuple(colour for colour, own in home if own.count(HOME) >= enough)
        return game._replace(finished=finished) if finished else game

    @property
    def playing(self) -> tuple[Colour, ...]:
        """The colours that have neither finished nor left."""
        gone = self.finished + self.left
        return tuple(colour for colour in self.position.colours if colour not in gone)

    @property
    def over(self) -> bool:
        if not (self.finished or self.left):
            return False
        return len(self.playing) < 2 or bool(self.finished and not self.rules.play_for_places)

    @property
    def winner(self) -> Colour | None:
        """The first to finish, even while the others play for places; or the last one left."""
        return self.ranking[0] if self.finished or self.over else None

    @property
    def ranking(self) -> tuple[Colour, ...]:
        """Everyone, best first, as things stand. Equal distances keep the order r g y b."""
        staying = sorted(self.playing, key=self.position.distance_left)
        return (*self.finished, *staying, *reversed(self.left))

    def roll(self, face: int) -> "Game":
        """The die shows this face. If it gives no move, the turn has already passed."""
        position, rules, _, moves, sixes, finished, left = self
        if moves or finished or left:
            self._expect_roll()
        moves = legal_moves(position, face, rules)
        sixes = sixes + 1 if face == 6 else 0
        if not moves or (sixes == 3 and rules.three_sixes):
            return self._next_turn(position.pieces)
        return _make(Game, (position, rules, face, moves, sixes, finished, left))

    def throw_off_board(self) -> "Game":
        """The die left the board: it has no face, and the turn ends."""
        self._expect_roll()
        return self._next_turn(self.position.pieces)

    def play(self, move: Move) -> "Game":
        (pieces, colour), rules, die, moves, sixes, finished, left = self
        if move not in moves:
            raise ValueError(f"{move} is not a legal move now")
        mover = INDEX[colour]
        pieces = moved(pieces, mover, move)
        if move.path[-1] == HOME and pieces[mover].count(HOME) >= rules.pieces_to_win:
            return self._finish(Position(pieces, colour))
        if die == 6 or (rules.kick_earns_roll and move.kicked_squares):
            position = _make(Position, (pieces, colour))
            return _make(Game, (position, rules, None, (), sixes, finished, left))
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

    def _finish(self, position: Position) -> "Game":
        colour = position.turn
        game = Game(position, self.rules, finished=(*self.finished, colour), left=self.left)
        if self.rules.play_for_places:
            return game._next_turn(position.withdrawn(colour).pieces)
        return game

    def _next_turn(self, pieces: Pieces) -> "Game":
        position, rules, _, _, _, finished, left = self
        for index, colour in _CLOCKWISE_FROM[position.turn]:
            if pieces[index] and colour not in finished and colour not in left:
                break
        return _make(Game, (_make(Position, (pieces, colour)), rules, None, (), 0, finished, left))

    def _expect_roll(self) -> None:
        self._expect_unfinished()
        if self.moves:
            raise ValueError("the last roll still awaits a move or a pass")

    def _expect_unfinished(self) -> None:
        if self.over:
            raise ValueError("the game is over")
