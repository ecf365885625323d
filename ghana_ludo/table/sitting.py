"""What one screen shows of the seats and rules. It changes rarely, so is sent apart."""

from collections.abc import Collection
from dataclasses import asdict
from typing import Any, TypedDict

from ghana_ludo.engine.board import HOME
from ghana_ludo.table import clock, rematch, seating, words
from ghana_ludo.table.codes import spaced
from ghana_ludo.table.seats import Seat
from ghana_ludo.table.table import Table


class SeatView(TypedDict):
    colour: str
    name: str
    avatar: str
    #: The strength of a computer player; empty for a person.
    computer: str
    autoplay: bool
    connected: bool
    away: bool
    host: bool
    mine: bool
    wins: int
    rematch: bool


class Place(TypedDict):
    colour: str
    name: str
    avatar: str
    wins: int
    note: str


class Sitting(TypedDict):
    code: str
    spaced_code: str
    kind: str
    rules: dict[str, Any]
    #: Empty for rules that are no level.
    level: str
    size: int
    seats: list[SeatView]
    #: The viewer's colour, the first of them on one device; empty for a watcher.
    me: str
    free: list[str]
    is_host: bool
    can_sit: bool
    can_start: bool
    can_pause: bool
    can_resume: bool
    #: The name of a player whom the viewer is waiting for, and the vote to go on without them.
    late: str
    can_vote: bool
    votes: str
    warning: str
    #: The hash of the dice's secret, and the secret itself once the table has ended.
    commitment: str
    secret: str
    #: Best first; empty unless the game is finished.
    places: list[Place]
    can_rematch: bool
    #: The rematch's table, for those who play in it and those who watch.
    next_code: str


def sitting_key(table: Table) -> tuple[object, ...]:
    """All that a sitting depends on but presence, so that a host can skip making it again."""
    seating_plan = table.seats, table.size, table.host, table.rules
    return *seating_plan, table.status, table.halt, table.rematch, table.next_code


def sitting_of(table: Table, guest: str, present: Collection[str]) -> Sitting:
    viewer = next((seat for seat in table.people if seat.guest == guest), None)
    arranging = table.status == "waiting" and table.policy.hosted
    may_halt = viewer is not None and not viewer.away and table.policy.patient
    halt, voters = table.halt, clock.voters(table)
    kept_waiting = halt if halt and halt.late and viewer in voters else None
    return Sitting(
        code=table.code,
        spaced_code=spaced(table.code),
        kind=table.policy.kind,
        rules=asdict(table.rules),
        level=table.rules.level or "",
        size=table.size,
        seats=[_seat_view(table, seat, guest, present) for seat in table.seats],
        me=viewer.colour if viewer else "",
        free=list(seating.free_colours(table)),
        is_host=arranging and guest == table.host,
        can_sit=arranging and viewer is None and len(table.seats) < table.size,
        can_start=arranging and seating.may_start(table, guest, present),
        can_pause=may_halt and table.status == "playing",
        can_resume=may_halt and halt is not None and not halt.late,
        late=table.seat(kept_waiting.colour).name if kept_waiting else "",
        can_vote=bool(
            viewer
            and kept_waiting
            and kept_waiting.overdue
            and viewer.colour not in kept_waiting.votes
        ),
        votes=f"{len(halt.votes)} of {len(voters)} agree" if halt and halt.votes else "",
        warning="" if table.ended else words.warning(viewer),
        commitment=table.dice.commitment,
        secret=table.dice.secret if table.ended else "",
        places=_places(table),
        can_rematch=_can_rematch(table, viewer),
        next_code=table.next_code,
    )


def _seat_view(table: Table, seat: Seat, guest: str, present: Collection[str]) -> SeatView:
    return SeatView(
        colour=seat.colour,
        name=seat.name,
        avatar=seat.avatar,
        computer=seat.computer or "",
        autoplay=seat.autoplay,
        connected=not seat.guest or seat.guest in present,
        away=seat.away,
        host=table.policy.hosted and seat.guest == table.host,
        mine=bool(guest) and seat.guest == guest,
        wins=seat.wins,
        rematch=seat.colour in table.rematch,
    )


def _can_rematch(table: Table, viewer: Seat | None) -> bool:
    if table.status != "finished" or viewer is None or table.next_code:
        return False
    return any(seat != viewer for seat in rematch.staying(table))


def _places(table: Table) -> list[Place]:
    game = table.game
    if table.status != "finished" or game is None:
        return []
    places = []
    for colour in game.ranking:
        seat, home = table.seat(colour), game.position.squares(colour).count(HOME)
        note = "Left the game" if colour in game.left else f"{home} home"
        if colour in game.playing and game.finished:
            note += f", {game.position.distance_left(colour)} steps to go"
        places.append(
            Place(colour=colour, name=seat.name, avatar=seat.avatar, wins=seat.wins, note=note)
        )
    return places
