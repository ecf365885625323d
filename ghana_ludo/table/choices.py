"""The legal moves in plain words, for their buttons and spots."""

from typing import NamedTuple

from ghana_ludo.engine import Game, Move
from ghana_ludo.engine.board import DISTANCE, HOME, SQUARE_NAMES, YARD
from ghana_ludo.table.table import Table
from ghana_ludo.table.words import names


class Choice(NamedTuple):
    move: str
    label: str
    #: Which piece, and the ground that a kick wins or loses.
    detail: str
    #: Squares by name: where the piece stands, where it ends, and where it lands first.
    origin: str
    spot: str
    landing: str
    kicks: bool
    #: What to ask when other moves share this piece and landing.
    question: str


def choices(table: Table) -> list[Choice]:
    game = table.game_in_play
    return [
        Choice(
            str(move),
            label(table, game, move),
            _detail(game, move),
            SQUARE_NAMES[move.origin],
            SQUARE_NAMES[move.end],
            SQUARE_NAMES[move.landing],
            bool(move.kicked_squares),
            _question(game, move),
        )
        for move in game.moves
    ]


def label(table: Table, game: Game, move: Move) -> str:
    position = game.position
    victims = "".join(colour for colour, _ in position.victims(move))
    spared = "".join(game.spared(move))
    if victims:
        kick = f"{move.kick_name} {names(table, victims)}"
        if move.back and move.across is not None:
            kick = f"go back and {kick}"
        text = f"spare {names(table, spared)}, {kick}" if spared else kick
        return text[0].upper() + text[1:]
    if spared:
        return f"Spare {names(table, spared)}"
    if move.end == HOME:
        return "Go home"
    if move.origin == YARD:
        return "Bring a piece out"
    return "Make a block" if move.end in position.squares(position.turn) else f"Move {game.die}"


def ground_words(ground: int) -> str:
    squares = "square" if abs(ground) == 1 else "squares"
    return f"{'loses' if ground < 0 else 'wins'} {abs(ground)} {squares}"


def _detail(game: Game, move: Move) -> str:
    piece = _piece(game, move)
    if move.back or move.raid or move.across is not None:
        return f"{ground_words(game.position.ground(move)).capitalize()}, {piece.lower()}"
    return piece


def _piece(game: Game, move: Move) -> str:
    if move.origin == YARD:
        return "From the yard"
    colour = game.position.turn
    out = [square for square in dict.fromkeys(game.position.squares(colour)) if square < HOME]
    out.sort(key=DISTANCE[colour].__getitem__)
    if len(out) == 1:
        return "Your piece"
    if move.origin == out[-1]:
        return "Back piece"
    return f"{('Front', 'Second', 'Third')[out.index(move.origin)]} piece"


def _question(game: Game, move: Move) -> str:
    ways = game.ways_to_land(move)
    if len(ways) < 2:
        return ""
    crosses = any(way.across is not None for way in ways)
    if not any(way.kick for way in ways):
        return "Stay there, or side kick?"
    return "Kick, spare or side kick?" if crosses else "Kick or spare?"
