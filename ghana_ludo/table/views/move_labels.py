"""The legal moves in plain words, for their buttons."""

from collections.abc import Iterable

from ghana_ludo.computer.danger import dangers
from ghana_ludo.engine import Game, Move
from ghana_ludo.engine.board import FACES, HOME, LANE_OWNER, RING, YARD, Square, is_raider
from ghana_ludo.engine.moves import blocks, kick_of
from ghana_ludo.engine.routes import routes_for
from ghana_ludo.protocol.views import Choice, Threat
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
            threat=_threat(game, move),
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
        return "Bring it home"
    if move.origin == YARD:
        return "Bring a piece out"
    return "Make a block" if position.makes_block(move) else _walk_label(table, game, move)


def _walk_label(table: Table, game: Game, move: Move) -> str:
    if is_raider(game.mover, move.origin):
        return "Back out of the lane"
    if move.end in LANE_OWNER:
        return "Run for home"
    if move.origin in blocks(game.position.pieces):
        return "Open the block"
    if passed := _first_opponent(game, move.path):
        return f"Overtake {names(table, passed)}"
    walks = (routes_for(game.mover, face)[move.end].forward for face in FACES)
    ahead = _first_opponent(game, (walk.landing for walk in walks if walk))
    return f"Chase {names(table, ahead)}" if ahead else "Go forward"


def _first_opponent(game: Game, squares: Iterable[Square]) -> str:
    """The colour of the first that stands on one of these squares of the ring; empty for none."""
    opponents = [it for it in game.playing if it not in game.side(game.mover)]
    stands = game.position.squares
    return next((it for at in squares for it in opponents if at < RING and at in stands(it)), "")


def _threat(game: Game, move: Move) -> Threat:
    after = game.play(move)
    chance = 0 if after.over else dangers(after, game.mover).get(move.end, 0)
    return "near" if chance >= 1 / len(FACES) else "far" if chance else ""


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
        return "Side kick, or not?"
    return "Kick, spare or side kick?" if crosses else "Kick or spare?"
