"""The referee during play: starting, rolling, moving, passing, dropping out and ending."""

from ghana_ludo.engine import Colour, Game, Position
from ghana_ludo.engine.obstacles import main_obstacle
from ghana_ludo.table import pace
from ghana_ludo.table.commands import Pass, Play, Roll
from ghana_ludo.table.policy import TURN_SECONDS
from ghana_ludo.table.refusal import Refusal
from ghana_ludo.table.table import Cause, Table


def start(table: Table, now: float) -> Table:
    colours = [seat.colour for seat in table.seats]
    first = table.dice.first(colours)
    table = table._replace(status="playing", size=len(colours)).with_event("started", first)
    return _go_on(table, Game(Position.start(colours, first), table.rules), now, pace.BEAT)


def roll(table: Table, command: Roll, now: float) -> Table:
    game = table.game_in_play
    if game.moves:
        raise Refusal("You have rolled. Move a piece, or pass.")
    colour = game.position.turn
    dice, face = table.dice.throw(command.value, command.strength)
    table = table._replace(dice=dice, face=face or 0)
    throw = {"direction": command.direction, "strength": command.strength, "value": command.value}
    shown = pace.THROW + pace.BEAT
    if face is None:
        table = table.with_event("off", colour, **throw).with_reaction(colour, "off", now)
        return _go_on(table, game.throw_off_board(), now, shown)

    after = game.roll(face)
    why = "" if after.moves else main_obstacle(game.position, face, game.rules) or "sixes"
    table = table.with_event("rolled", colour, detail=why, face=face, **throw)
    if face == 6 and after.moves:
        table = table.with_reaction(colour, "six", now)
    table = _go_on(table, after, now, shown if why else pace.THROW)
    if command.auto and is_lone_move(after) and table.beat is None:
        return table._replace(beat=now + shown)
    return table


def play(table: Table, command: Play, now: float) -> Table:
    game = table.game_in_play
    if not game.moves:
        raise Refusal("Roll the die first.")
    try:
        move = game.move_named(command.move)
    except ValueError:
        raise Refusal(f"That move isn’t possible with a {game.die}.") from None
    position = game.position
    kicked = list(dict.fromkeys(colour for colour, _ in position.victims(move)))
    spared = game.spared(move)
    table = table.with_event(
        "moved",
        position.turn,
        detail=command.move,
        kick=move.kick_name,
        kicked="".join(kicked),
        spared="".join(spared),
    )
    for others, done, undergone in ((spared, "spare", "spared"), (kicked, "kick", "kicked")):
        for colour in others:
            table = table.with_reaction(position.turn, done, now)
            table = table.with_reaction(colour, undergone, now)
    return _go_on(table, game.play(move), now, pace.move_seconds(move))


def pass_turn(table: Table, command: Pass, now: float) -> Table:
    game = table.game_in_play
    if not game.moves:
        raise Refusal("Roll the die first.")
    colour = game.position.turn
    table = table.with_event("passed", colour).with_reaction(colour, "pass", now)
    return _go_on(table, game.pass_turn(), now, pace.BEAT)


def skip(table: Table, now: float) -> Table:
    """The clock ran out, and it counts against the seat."""
    game = table.game_in_play
    seat = table.seat(game.position.turn)
    table = _go_on(table.with_event("skipped", seat.colour), game.skip_turn(), now, pace.BEAT)
    return table.with_seat(seat._replace(misses=seat.misses + 1))


def drop_out(table: Table, colour: Colour, why: str, now: float) -> Table:
    game = table.game_in_play
    table = table.with_seat(table.seat(colour)._replace(away=True, autoplay=False))
    if colour in game.playing:
        table = table.with_event("left", colour, detail=why)
        table = _go_on(table, game.leave(colour), now, pace.BEAT)
    if not table.ended and all(seat.away for seat in table.people):
        return end(table, "deserted")
    return table


def end(table: Table, cause: Cause | None = None) -> Table:
    """Close the table. One that has a winner is finished, whatever stopped the rest."""
    table = table._replace(turn_ends=None, beat=None, halt=None, resting=False)
    winner = table.game.winner if table.game else None
    if winner is None:
        return table._replace(status="cancelled", cause=cause)
    seat = table.seat(winner)
    return table.with_seat(seat._replace(wins=seat.wins + 1))._replace(status="finished")


def is_lone_move(game: Game) -> bool:
    """Whether the roll leaves one move, and that kicks nobody."""
    return len(game.moves) == 1 and not game.moves[0].kicked_squares


def _go_on(table: Table, game: Game, now: float, showing: float) -> Table:
    """Take the game's next step, which screens need `showing` seconds to show."""
    before = table.game
    table = table._replace(game=game, beat=None)
    if before and (game.finished != before.finished or game.over):
        table = _celebrate(table, before, game, now)
    if game.over:
        return end(table)
    if before is None or before.position.turn != game.position.turn:
        table = _next_turn(table, before, now)
    if table.seat(game.position.turn).played_by:
        return table._replace(beat=now + showing + pace.BREATH)
    return table


def _next_turn(table: Table, before: Game | None, now: float) -> Table:
    if before and (last := table.seat(before.position.turn)).misses:
        table = table.with_seat(last._replace(misses=0))
    if table.halt and not table.halt.late:
        return table._replace(halt=table.halt._replace(seconds_left=TURN_SECONDS))
    turn_ends = now + TURN_SECONDS if table.policy.timed else None
    return table._replace(status="playing", halt=None, turn_ends=turn_ends)


def _celebrate(table: Table, before: Game, game: Game, now: float) -> Table:
    if game.finished != before.finished:
        colour = game.finished[-1]
    elif not game.finished:
        colour = game.ranking[0]
    else:
        return table
    table = table.with_event("finished", colour).with_reaction(colour, "win", now)
    if colour == game.winner:
        for loser in game.playing:
            if loser != colour:
                table = table.with_reaction(loser, "lose", now)
    return table
