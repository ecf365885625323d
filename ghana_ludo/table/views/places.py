"""The order in which a game ended, and a few words on each player."""

from typing import Final

from ghana_ludo.engine import Colour, Game
from ghana_ludo.engine.board import HOME, INDEX
from ghana_ludo.protocol.views import Place
from ghana_ludo.table.model import Table
from ghana_ludo.table.seats import Seat
from ghana_ludo.table.views.board_guides import SHORT_CUT
from ghana_ludo.table.views.departure_words import DEPARTURES
from ghana_ludo.table.views.status_line import KICK_NAMES, counted, names

_TIES_LOST: Final = {"": "", "pieces": ", other pieces behind", "start": ", but started earlier"}


def places(table: Table) -> list[Place]:
    """One for each player, best first. Partners share a place. Empty until the game is decided."""
    game = table.game
    if game is None or not table.decided:
        return []
    return [
        Place(
            place=place,
            colour=seat.colour,
            name=table.own_name(seat),
            avatar=seat.avatar,
            wins=seat.wins,
            note=_note(table, game, seat),
            kicks=_kicks(table, seat),
        )
        for place, seat in _placed(table, game)
    ]


def kicks_of(table: Table, seat: Seat) -> tuple[int, int]:
    """The pieces that a player has kicked, and lost to kicks, with all the colours they play."""
    own = [INDEX[colour] for colour in table.colours_of(seat)]
    return sum(table.kicks.made[it] for it in own), sum(table.kicks.taken[it] for it in own)


def best_moment(table: Table) -> str:
    """The kick that changed the race most. Empty until the game finishes, and with no kick."""
    best = table.kicks.best
    if table.status != "finished" or best is None:
        return ""
    won = f", and won {best.ground} squares" if best.ground >= SHORT_CUT else ""
    kicker, victims = names(table, best.colour), names(table, best.victims)
    setback = counted(best.setback, "square")
    return f"{kicker}’s {KICK_NAMES[best.kind]} set {victims} back {setback}{won}."


def place_so_far(game: Game | None, colour: Colour) -> int:
    """The place of a colour that is home while the others play on; 0 for any other."""
    if game is None or game.rules.partners or colour not in game.finished:
        return 0
    return game.finished.index(colour) + 1


def _placed(table: Table, game: Game) -> list[tuple[int, Seat]]:
    if winner := table.ending.awarded_to:
        return [(1, table.seat(winner)), *((0, it) for it in table.seats if it.colour != winner)]
    placed: list[tuple[int, Seat]] = []
    for place, side in enumerate(dict.fromkeys(map(game.side, table.ranking)), start=1):
        placed += [(place, seat) for seat in dict.fromkeys(map(table.player, side))]
        # Whoever left a colour to a partner is listed with the side, but shares none of its result.
        placed += [(0, it) for it in map(table.seat, side) if it.by_partner and it.departure]
    return placed


def _note(table: Table, game: Game, seat: Seat) -> str:
    colours = table.colours_of(seat)
    if seat.departure and (seat.by_partner or set(colours) & set(game.left)):
        return DEPARTURES[seat.departure].capitalize()
    note = f"{sum(game.position.squares(colour).count(HOME) for colour in colours)} home"
    steps = sum(map(table.steps_to_go, colours))
    if steps and not set(colours) <= set(game.finished) and (game.finished or game.out_of_turns):
        note += f", {counted(steps, 'step')} to go{_tie_lost(table, game, seat.colour)}"
    return note


def _tie_lost(table: Table, game: Game, colour: Colour) -> str:
    """Why a player is below one with as many steps to go."""
    above = [
        it for it in table.ranking[: table.ranking.index(colour)] if it not in game.side(colour)
    ]
    if not above or table.plain_scoring:
        return ""
    reason = game.tie_break(above[-1], colour)
    # With no limit on turns, a full tie is listed in the colours' order.
    return "" if reason == "start" and not game.rules.turn_limit else _TIES_LOST[reason]


def _kicks(table: Table, seat: Seat) -> list[str]:
    if table.kicks.best is None or seat.by_partner:
        return []
    made, taken = kicks_of(table, seat)
    return [counted(made, "kick"), f"{taken} received"]
