"""A player goes in the middle of a game, by choice or for lack of time."""

from ghana_ludo.engine import Colour
from ghana_ludo.engine.steps import Departure
from ghana_ludo.table import pace
from ghana_ludo.table.model import ClockStop, Table
from ghana_ludo.table.policy import TURN_SECONDS
from ghana_ludo.table.referee import turns


def drop_out(table: Table, colour: Colour, why: Departure, now: float) -> Table:
    """The player in this seat goes. A partner who is still there is offered the colour."""
    table = (hand_over if has_own_partner(table, colour) else leave)(table, colour, why, now)
    if not table.ended and all(seat.away for seat in table.people):
        return turns.end(table, "deserted")
    return table


def has_own_partner(table: Table, colour: Colour) -> bool:
    """Whether the side's other colour is played by somebody else."""
    partner = table.game_in_play.partner(colour)
    return partner is not None and table.player(partner) != table.player(colour)


def leave(table: Table, colour: Colour, why: Departure, now: float) -> Table:
    """The colour's pieces leave the game."""
    game, seat = table.game_in_play, table.player(colour)
    table = table.with_seat(seat._replace(away=True, autoplay=False, departure=why))
    if colour not in game.playing:
        return table
    table = table.with_event("left", colour, detail=why)
    return turns.advance(table, game.leave(colour), now, pace.BEAT)


def hand_over(table: Table, colour: Colour, why: Departure, now: float) -> Table:
    """The colour's pieces stay, and its partner's player moves them."""
    seat = table.seat(colour)._replace(away=True, autoplay=False, departure=why, by_partner=True)
    table = table.with_seat(seat).with_event("handed_over", colour, detail=why)
    partner = table.player(colour)
    if table.clock.stop and table.clock.stop.late and table.clock.stop.colour == colour:
        table = table._replace(status="playing").with_clock(stop=None)
    if colour == table.game_in_play.position.turn:
        plays_at = now + pace.BEAT if partner.played_by else None
        turn_ends = table.clock.turn_ends if table.clock.stop else turns.turn_end(table, now)
        table = table.with_clock(auto_action_at=plays_at, turn_ends=turn_ends)
    if partner.computer or not table.policy.patient:
        return table
    offer = ClockStop(partner.colour, False, now, TURN_SECONDS, offers_both_colours=True)
    if table.clock.stop and table.clock.stop.offered:
        offer = offer._replace(colour=table.clock.stop.colour, also_offered=partner.colour)
    return table.with_clock_stopped(offer)
