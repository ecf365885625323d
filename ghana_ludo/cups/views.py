"""Makes a cup's views, with every sentence that its page shows about play."""

import math
from collections.abc import Collection, Mapping
from itertools import groupby
from typing import Final

from ghana_ludo.cups import bracket, entries
from ghana_ludo.cups.model import Cup, Decision, Match, MatchId
from ghana_ludo.cups.standing import Stage, standings
from ghana_ludo.protocol.cups import (
    NOBODY,
    BracketView,
    CupPlayer,
    CupView,
    MatchStage,
    MatchView,
    MyCupView,
    RoundView,
)
from ghana_ludo.protocol.players import isolated
from ghana_ludo.table.codes import spaced
from ghana_ludo.table.create import Person
from ghana_ludo.table.model import Table
from ghana_ludo.table.policy import CUP_ARRIVAL_SECONDS
from ghana_ludo.table.rosters import former_player, member_key, told_apart
from ghana_ludo.table.views.status_line import listed

_LAST_ROUNDS: Final = ("Final", "Semi-finals", "Quarter-finals")
_STANDINGS: Final[dict[Stage, str]] = {
    "entered": "You are in. The organiser will start the cup.",
    "playing": "your match is on.",
    "champion": "You are the champion!",
    "out": "you are out. You can watch the rest.",
    "absent": "you didn’t come in time, so you are out.",
    "withdrawn": "You left this cup. You can watch.",
}
_MARKS: Final[dict[Stage, str]] = {"out": "Out", "absent": "Didn’t come", "withdrawn": "Withdrawn"}


def cup_name(cup: Cup, people: Mapping[str, Person]) -> str:
    organiser = people.get(cup.organiser)
    return cup.name or (f"{isolated(organiser.name)}’s cup" if organiser else "Ludo cup")


def round_title(cup: Cup, number: int) -> str:
    from_last = len(cup.rounds) - 1 - number
    named = _LAST_ROUNDS if cup.table_size == 2 else _LAST_ROUNDS[:2]
    return named[from_last] if from_last < len(named) else f"Round {number + 1}"


class CupViews:
    """A cup at one moment. `waiting` holds its tables that have not started, by code."""

    def __init__(
        self, cup: Cup, people: Mapping[str, Person], waiting: Mapping[str, Table], now: float
    ) -> None:
        self._cup, self._people, self._waiting, self._now = cup, people, waiting, now
        self._players = [people.get(it.guest) or former_player() for it in cup.entrants]
        self._names = told_apart([person.name for person in self._players])
        self._standings = standings(cup)

    def overview(self) -> CupView:
        cup, drawn = self._cup, self._cup.stage != "open"
        return CupView(
            code=cup.code,
            spaced_code=spaced(cup.code),
            name=cup_name(cup, self._people),
            stage=cup.stage,
            level=cup.level,
            length=cup.length,
            table_size=cup.table_size,
            players=[
                CupPlayer(key=member_key(cup.code, entrant.guest), name=name, avatar=person.avatar)
                for entrant, person, name in zip(
                    cup.entrants, self._players, self._names, strict=True
                )
            ],
            commitment=cup.commitment,
            secret=cup.secret if drawn else "",
            values=[cup.entrants[number].value for number in cup.in_the_draw if drawn],
        )

    def bracket(self, present: Collection[str]) -> BracketView:
        cup = self._cup
        still_in = [number for number, standing in enumerate(self._standings) if standing.still_in]
        return BracketView(
            rounds=[
                RoundView(
                    title=round_title(cup, number),
                    matches=[self._match((number, place)) for place in range(len(matches))],
                )
                for number, matches in enumerate(cup.rounds)
            ],
            still_in=still_in,
            here=[n for n in still_in if not cup.rounds and cup.entrants[n].guest in present],
            decisions=[self._decision(it, len(list(run))) for it, run in groupby(cup.decisions)],
            champion=NOBODY if cup.champion is None else cup.champion,
        )

    def mine(self, guest: str, club: str = "", founder: bool = False) -> MyCupView:
        """`club` is the cup's, if the guest is a member, and `founder` whether they run it."""
        cup, number = self._cup, self._cup.number_of(guest)
        standing = None if number is None else self._standings[number]
        match = (
            cup.match(standing.at) if standing and standing.still_in and standing.at else Match()
        )
        table = self._waiting.get(match.code)
        seat = table and table.seat_of(guest)
        return MyCupView(
            number=NOBODY if number is None else number,
            organises=guest == cup.organiser,
            can_enter=not entries.why_closed(cup, guest),
            can_delete=cup.stage == "open" and (founder or guest == cup.organiser),
            standing=entries.why_closed(cup, guest) if number is None else self._sentence(number),
            code=match.code,
            stage=_stage(match),
            arrived=not (seat and seat.away),
            seconds=self._seconds_left(table) if table else 0,
            club=club,
        )

    def _sentence(self, number: int) -> str:
        cup, entrant = self._cup, self._cup.entrants[number]
        stage, at = self._standings[number]
        if stage == "withdrawn" and entrant.withdrawn_by == "organiser":
            return entries.why_closed(cup, entrant.guest)
        if at is None or stage in ("withdrawn", "champion"):
            return _STANDINGS[stage]
        title = round_title(cup, at[0])
        if stage == "to_come":
            return f"{title}: waiting for {self._awaited(cup.match(at))}."
        if stage == "through":
            had_bye = any(
                it.outcome == "bye" and it.winner == number for it in cup.rounds[at[0] - 1]
            )
            through = "You have a bye" if had_bye else "You are through"
            return f"{through}. Next: {title}. You will be called when it is ready."
        return f"{title}: {_STANDINGS[stage]}"

    def _match(self, at: MatchId) -> MatchView:
        match, players = self._cup.match(at), bracket.line_up(self._cup, at)
        marks = [self._mark(player, at) for player in players]
        return MatchView(
            players=[NOBODY if player is None else player for player in players],
            winner=NOBODY if match.winner is None else match.winner,
            stage=_stage(match),
            code=match.code if match.outcome in (None, "played") else "",
            note=self._note(match),
            marks=marks if any(marks) else [],
        )

    def _mark(self, player: int | None, at: MatchId) -> str:
        if player is None or self._standings[player].at != at:
            return ""
        stage = self._standings[player].stage
        # In a decided match, it is plain that all but the winner are out.
        return "" if stage == "out" and self._cup.match(at).outcome else _MARKS.get(stage, "")

    def _note(self, match: Match) -> str:
        if table := self._waiting.get(match.code):
            minutes = math.ceil(self._seconds_left(table) / 60)
            return f"Waiting {minutes} min for {self._awaited(match)}"
        match match.outcome:
            case "no_show":
                return "Nobody came" if match.winner is None else "Won by a no-show"
            case "bye":
                return "Bye"
            case "walkover":
                return "No players left" if match.winner is None else "Walkover"
            case "awarded":
                return "Awarded by the organiser"
        return ""

    def _awaited(self, match: Match) -> str:
        table = self._waiting.get(match.code)
        away = {seat.colour for seat in table.seats if seat.away} if table else ()
        names = [self._name(number) for colour, number in match.players.items() if colour in away]
        return listed(names) or "the result"

    def _name(self, player: int) -> str:
        return isolated(self._names[player])

    def _seconds_left(self, table: Table) -> int:
        return max(1, math.ceil((table.clock.turn_ends or 0) - self._now))

    def _decision(self, decision: Decision, times: int) -> str:
        cup, (what, player, matches) = self._cup, decision
        name = "" if player is None else self._name(player)
        if what == "withdrew":
            return f"Withdrew {name}."
        title = listed([*dict.fromkeys(round_title(cup, number) for number, _ in sorted(matches))])
        if what == "awarded":
            return f"{title}: awarded a match to {name}."
        players = " v ".join(self._name(player) for player in cup.match(matches[0]).seated)
        which = players if len(matches) == 1 else f"{len(matches)} matches"
        return f"{title}: gave {which} {times * CUP_ARRIVAL_SECONDS // 60} more minutes."


def _stage(match: Match) -> MatchStage:
    if match.outcome:
        return "decided"
    return "playing" if match.started else "waiting" if match.code else "later"
