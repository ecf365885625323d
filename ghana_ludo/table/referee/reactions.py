"""What the avatars say by themselves of a move or a pass. The table is as it was before it."""

from ghana_ludo.engine import Move
from ghana_ludo.engine.board import HOME
from ghana_ludo.ladder.lines import own_lines
from ghana_ludo.table.model import Table


def to_move(table: Table, move: Move, now: float) -> Table:
    game = table.game_in_play
    mover = game.position.turn
    if move.end == HOME:
        table = table.with_reaction(mover, "home", now)
    elif game.position.makes_block(move):
        table = table.with_reaction(mover, "block", now)
    for colour in game.spared(move):
        table = table.with_reaction(mover, "spare", now).with_reaction(colour, "spared", now)
    victims = [colour for colour, _ in game.position.victims(move)]
    avenged = any(colour in table.kicks.grudges_of(game.mover) for colour in victims)
    kick = "revenge" if avenged and own_lines(table.mover.computer, "revenge") else "kick"
    for colour in victims:
        table = table.with_reaction(mover, kick, now).with_reaction(colour, "kicked", now)
    return table


def to_pass(table: Table, now: float) -> Table:
    """Everybody else answers, and otherwise if the passer could have kicked."""
    game = table.game_in_play
    let_off = {colour for move in game.moves for colour, _ in game.position.victims(move)}
    table = table.with_reaction(game.position.turn, "spare" if let_off else "pass", now)
    for colour in game.playing:
        if table.player(colour) != table.mover:
            seen = "let-off" if colour in let_off else "saw-mercy" if let_off else "saw-pass"
            table = table.with_reaction(colour, seen, now)
    return table
