"""The legal moves in plain words, for their buttons."""

from ghana_ludo.engine import Game, Move
from ghana_ludo.engine.board import HOME, YARD
from ghana_ludo.engine.moves import kick_of
from ghana_ludo.protocol.views import Choice
from ghana_ludo.table.model import Table
from ghana_ludo.table.views.board_guides import board_choices
from ghana_ludo.table.views.status_line import KICK_NAMES, counted, names


def choices(table: Table) -> list[Choice]:
    game = table.game_in_play

    def worded(choice: Choice) -> Choice:
        move = game.move_named(choice.move)
        return choice._replace(
            label=label(table, game, move),
            detail=_detail(game, move),
            question=_question(game, move),
        )

    return [worded(choice) for choice in board_choices(game.position, game.moves)]


def label(table: Table, game: Game, move: Move) -> str:
    position = game.position
    victims = "".join(colour for colour, _ in position.victims(move))
    spared = "".join(game.spared(move))
    if kind := kick_of(move):
        kick = f"{KICK_NAMES[kind]} {names(table, victims)}"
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
    return "Make a block" if move.end in position.squares(game.mover) else f"Move {game.die}"


def _detail(game: Game, move: Move) -> str:
    if not (move.back or move.raid or move.across is not None):
        return ""
    ground = game.position.ground(move)
    return f"{'Loses' if ground < 0 else 'Wins'} {counted(abs(ground), 'square')}"


def _question(game: Game, move: Move) -> str:
    ways = game.ways_to_land(move)
    if len(ways) < 2:
        return ""
    crosses = any(way.across is not None for way in ways)
    if not any(way.kick for way in ways):
        return "Stay there, or side kick?"
    return "Kick, spare or side kick?" if crosses else "Kick or spare?"
