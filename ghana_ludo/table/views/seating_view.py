"""Makes the view of the seats and rules for one screen."""

from collections.abc import Collection

from ghana_ludo.protocol.rules_codec import rule_values
from ghana_ludo.protocol.views import LatePlayer, SeatingView, SeatView
from ghana_ludo.table.codes import spaced
from ghana_ludo.table.model import ClockStop, Table
from ghana_ludo.table.referee import absence, departures, rematch, seating
from ghana_ludo.table.seats import Seat
from ghana_ludo.table.views import rematch_words, status_line
from ghana_ludo.table.views.places import best_moment, place_so_far, places
from ghana_ludo.table.views.seat_request_words import request_view


def seating_key(table: Table) -> tuple[object, ...]:
    """All that the view depends on but presence, so that a host can skip making it again."""
    plan = table.seats, table.size, table.host, table.rules, table.policy
    progress = table.status, table.game and table.game.finished, table.seat_request
    return *plan, *progress, table.clock.stop, table.clock.claimable, table.rematch


def seating_view(table: Table, guest: str, present: Collection[str]) -> SeatingView:
    own = [seat for seat in table.people if seat.guest == guest]
    viewer = own[0] if own else None
    arranging = table.status == "waiting" and table.policy.hosted
    may_pause = viewer is not None and not viewer.away and table.policy.patient
    stop = table.clock.stop
    asked = viewer is not None and stop is not None and viewer.colour in stop.offered
    resumable = stop is not None and not asked and (not stop.offered or stop.overdue)
    in_game = viewer if viewer and table.game and not (table.ended or viewer.away) else None
    return SeatingView(
        code=table.code,
        spaced_code=spaced(table.code),
        kind=table.policy.kind,
        slow=table.policy.slow,
        rules=rule_values(table.rules),
        level=table.rules.level or "",
        length=table.rules.length or "",
        teams=table.teams,
        size=table.size,
        seats=[_seat_view(table, seat, guest, present) for seat in table.seats],
        me=viewer.colour if viewer else "",
        my_name=viewer.name if viewer else "",
        one_viewer=len(own) == 1,
        free=list(seating.free_colours(table)),
        is_host=arranging and guest == table.host,
        can_sit=arranging and viewer is None and len(table.seats) < table.size,
        can_start=arranging and seating.may_start(table, guest, present),
        not_ready=seating.why_not_ready(table) if arranging else "",
        can_pause=may_pause and table.status == "playing" and not table.policy.slow,
        can_resume=may_pause and resumable,
        has_turns=in_game is not None and in_game.colour in table.game_in_play.playing,
        leave_warning=_leave_warning(table, in_game) if in_game else "",
        out=viewer is not None and viewer.away,
        offered_both_colours=asked,
        late=_late_player(table, viewer, present),
        seat_request=request_view(table, guest, present),
        warning="" if table.ended else status_line.warning(viewer),
        commitment=table.dice.commitment,
        secret=table.dice.secret if table.ended else "",
        places=places(table),
        best_moment=best_moment(table),
        can_rematch=viewer is not None and rematch.may_ask(table, viewer, present),
        rematch_note=rematch_words.note(table, viewer, present),
        rematch_without=rematch_words.go_without(table, viewer, present),
        next_code=table.rematch.code,
        cup=table.group.cup,
        club="",
        voice=False,
    )


def _seat_view(table: Table, seat: Seat, guest: str, present: Collection[str]) -> SeatView:
    player = table.player(seat.colour)
    return SeatView(
        colour=seat.colour,
        name=table.name(seat.colour),
        avatar=player.avatar,
        computer=player.computer or "",
        autoplay=player.autoplay,
        auto_roll=player.auto_roll and table.policy.slow,
        connected=not player.guest or player.guest in present,
        away=player.away,
        host=table.policy.hosted and player.guest == table.host,
        mine=bool(guest) and player.guest == guest,
        side=status_line.side_letter(seat.colour) if table.rules.partners else "",
        second_colour=seat.by_partner,
        place=place_so_far(table.game, seat.colour),
        wins=player.wins,
        rematch=player.colour in table.rematch.keen,
    )


def _leave_warning(table: Table, viewer: Seat) -> str:
    if viewer.colour not in table.game_in_play.playing:
        return "You keep your place, and the others play on."
    if departures.has_own_partner(table, viewer.colour):
        return "Your partner is offered your pieces, and you can’t come back to your seat."
    if table.policy.knockout:
        return "You give up the game, and are out of the cup."
    return "You give up the game, and you can’t come back to your seat."


def _late_player(table: Table, viewer: Seat | None, present: Collection[str]) -> LatePlayer | None:
    stop = table.clock.stop
    if stop and stop.offers_both_colours:
        return _choosing_partner(table, stop, viewer)
    if not (table.clock.claimable or (stop and stop.late)):
        return None
    voters = absence.voters(table)
    if viewer is None or viewer not in voters:
        return None
    name, decisive = status_line.names(table, table.mover.colour), absence.would_give_a_win(table)
    action, note = f"Go on without {name}", ""
    if stop is None:
        action, note = "Claim the win" if decisive else action, "Or wait for them to come back."
    elif decisive:
        action, note = "", "Paused. Resume gives them a fresh clock."
    elif not stop.overdue:
        action, note = "", "Paused. Resume their clock, or after five minutes go on without them."
    elif viewer.colour in stop.votes:
        awaited = [
            it.colour for it in voters if it.guest in present and it.colour not in stop.votes
        ]
        if awaited:
            action, note = "", f"Waiting for {status_line.names(table, awaited)} to agree."
    return LatePlayer(name=table.name(table.mover.colour), action=action, note=note)


def _choosing_partner(table: Table, stop: ClockStop, viewer: Seat | None) -> LatePlayer | None:
    if viewer is None or viewer.away or viewer.colour in stop.offered:
        return None
    name = status_line.names(table, stop.colour)
    note = f"Paused while {name} chooses whether to play both colours."
    if stop.overdue:
        note = f"{name} hasn’t answered. Resume gives them both colours."
    return LatePlayer(name=table.name(stop.colour), action="", note=note)
