"""The referee during play: starting, rolling, moving, passing and ending."""

from ghana_ludo.engine import Game
from ghana_ludo.engine.moves import blocks, kick_of
from ghana_ludo.engine.obstacles import main_obstacle
from ghana_ludo.protocol.commands import Play, Roll
from ghana_ludo.protocol.refusal import Refusal
from ghana_ludo.table import pace
from ghana_ludo.table.model import Cause, Table, TurnClock
from ghana_ludo.table.policy import BLOCK_MOVE_SECONDS, LONE_MOVE_SECONDS, TURN_SECONDS
from ghana_ludo.table.referee import reactions
from ghana_ludo.table.seats import Seat, with_second_colours


def start(table: Table, now: float) -> Table:
    if table.rules.partners:
        table = table._replace(seats=with_second_colours(table.seats))
    colours = [seat.colour for seat in table.seats]
    first = table.dice.first(colours)
    table = table._replace(status="playing", size=len(colours)).with_event("started", first)
    return advance(table, Game.start(colours, table.rules, first), now, pace.BEAT)


def roll(table: Table, command: Roll, now: float) -> Table:
    game = table.game_in_play
    if game.moves:
        raise Refusal("You have rolled. Move a piece, or pass.")
    colour = game.position.turn
    dice, face = table.dice.throw(command.value, command.power)
    table = table._replace(dice=dice, face=face or 0)
    throw = {"direction": command.direction, "power": command.power, "value": command.value}
    shown = pace.EMPTY_ROLL - pace.BREATH
    if face is None:
        table = table.with_event("off", colour, **throw).with_reaction(colour, "off", now)
        return advance(table, game.throw_off_board(), now, shown)

    after = game.roll(face)
    why = "" if after.moves else main_obstacle(game.position, face, game.rules) or "sixes"
    table = table.with_event("rolled", colour, detail=why, face=face, **throw)
    if face == 6 and after.moves:
        table = table.with_reaction(colour, "six", now)
    table = advance(table, after, now, shown if why else pace.THROW)
    if command.auto and is_lone_move(after) and table.clock.auto_action_at is None:
        return table.with_clock(auto_action_at=now + pace.THROW + lone_move_seconds(after))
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
    kicked = dict.fromkeys(colour for colour, _ in position.victims(move))
    table = table.with_event(
        "moved",
        position.turn,
        detail=command.move,
        kick=kick_of(move),
        kicked="".join(kicked),
        spared="".join(game.spared(move)),
    )
    table = reactions.to_move(table, move, now)
    if not table.plain_scoring:
        table = table._replace(kicks=table.kicks.after(position, move))
    return advance(table, game.play(move), now, pace.move_seconds(move))


def pass_turn(table: Table, now: float) -> Table:
    game = table.game_in_play
    if not game.moves:
        raise Refusal("Roll the die first.")
    table = reactions.to_pass(table.with_event("passed", game.position.turn), now)
    return advance(table, game.pass_turn(), now, pace.BEAT)


def hurry(table: Table, seat: Seat, now: float) -> Table:
    """The computer plays on at speed, until it is a person's turn."""
    due = table.clock.auto_action_at
    if table.status != "playing" or due is None or table.clock.hurried or seat.away:
        return table
    if not table.mover.played_by:
        return table
    return table.with_clock(hurried=True, auto_action_at=min(due, now + (due - now) * pace.HURRIED))


def skip(table: Table, now: float) -> Table:
    """The clock ran out, and it counts against the seat."""
    game = table.game_in_play
    seat = table.seat(game.position.turn)
    table = advance(table.with_event("skipped", seat.colour), game.skip_turn(), now, pace.BEAT)
    return table.with_seat(seat._replace(misses=seat.misses + 1))


def end(table: Table, cause: Cause | None = None) -> Table:
    """Close the table. One that has a winner is finished, whatever stopped the rest."""
    table = table._replace(clock=TurnClock())
    winners = table.game.winners if table.game else ()
    if not winners:
        return table._replace(status="cancelled", ending=table.ending._replace(cause=cause))
    for seat in {table.player(colour) for colour in winners}:
        table = table.with_seat(seat._replace(wins=seat.wins + 1))
    return table._replace(status="finished")


def lone_move_seconds(game: Game) -> float:
    """How long a player has to pass, once the die has landed, before a lone move plays itself."""
    return BLOCK_MOVE_SECONDS if opens_block(game) else LONE_MOVE_SECONDS


def opens_block(game: Game) -> bool:
    return any(move.origin in blocks(game.position.pieces) for move in game.moves)


def turn_end(table: Table, now: float, seconds: float = TURN_SECONDS) -> float | None:
    """None at a table that has no clock."""
    return now + seconds if table.policy.timed and not table.policy.slow else None


def is_lone_move(game: Game) -> bool:
    """Whether the roll leaves one move, and that kicks nobody."""
    return len(game.moves) == 1 and not game.moves[0].kicked_squares


def advance(table: Table, game: Game, now: float, showing: float) -> Table:
    """Take the game's next step, which screens need `showing` seconds to show."""
    before = table.game
    table = table._replace(game=game).with_clock(auto_action_at=None, auto_roll_checks=0)
    if before and (game.finished != before.finished or game.over):
        table = _announce_finish(table, before, game, now)
    if game.over:
        return end(table)
    if before is None or before.position.turn != game.position.turn:
        table = _next_turn(table, before, now)
    if not table.mover.played_by:
        return table.with_clock(hurried=False)
    wait = (showing + pace.BREATH) * (pace.HURRIED if table.clock.hurried else 1)
    return table.with_clock(auto_action_at=now + wait)


def _next_turn(table: Table, before: Game | None, now: float) -> Table:
    table = table.with_clock(claimable=False)
    if before and (last := table.seat(before.position.turn)).misses:
        table = table.with_seat(last._replace(misses=0))
    if table.clock.stop and not table.clock.stop.late:
        return table.with_clock(stop=table.clock.stop._replace(seconds_left=TURN_SECONDS))
    return table._replace(status="playing").with_clock(stop=None, turn_ends=turn_end(table, now))


def _announce_finish(table: Table, before: Game, game: Game, now: float) -> Table:
    newly_won = game.winners != before.winners
    if game.finished == before.finished and not newly_won:
        return table
    colour = game.ranking[0] if game.finished == before.finished else game.finished[-1]
    table = table.with_event("finished", colour).with_reaction(colour, "win", now)
    for loser in game.playing if newly_won else ():
        if loser not in game.winners:
            table = table.with_reaction(loser, "lose", now)
    return table
