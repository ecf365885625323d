"""Makes a cup's views, with every sentence that its page shows about play."""

import math
from collections.abc import Collection, Mapping
from typing import Final

from ghana_ludo.cups import bracket, entries
from ghana_ludo.cups.model import Cup, Match, MatchId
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
from ghana_ludo.protocol.players import SEAT_ORDER
from ghana_ludo.table.codes import spaced
from ghana_ludo.table.create import Person
from ghana_ludo.table.model import Table
from ghana_ludo.table.policy import CUP_ARRIVAL_SECONDS
from ghana_ludo.table.rosters import former_player, member_key, told_apart
from ghana_ludo.table.views.status_line import listed

_LAST_ROUNDS: Final = ("Final", "Semi-finals", "Quarter-finals")


def cup_name(cup: Cup, people: Mapping[str, Person]) -> str:
    organiser = people.get(cup.organiser)
    return cup.name or (f"{organiser.name}’s cup" if organiser else "Ludo cup")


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
        self._matches = cup.matches
        self._line_ups = {at: bracket.line_up(cup, at) for at in self._matches}
        self._latest = {player: at for at, it in self._line_ups.items() for player in it}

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
        still_in = [number for number in cup.in_the_draw if self._is_still_in(number)]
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
            decisions=self._decisions(),
            champion=NOBODY if cup.champion is None else cup.champion,
        )

    def mine(self, guest: str, club: str = "") -> MyCupView:
        cup, number = self._cup, self._cup.number_of(guest)
        playing = number is not None and self._is_still_in(number) and number in self._latest
        match = self._matches[self._latest[number]] if playing else Match()
        table = self._waiting.get(match.code)
        seat = table and table.seat_of(guest)
        return MyCupView(
            number=NOBODY if number is None else number,
            organises=guest == cup.organiser,
            can_enter=not entries.why_closed(cup, guest),
            standing=entries.why_closed(cup, guest) if number is None else self._standing(number),
            code=match.code,
            stage=self._stage(match),
            arrived=not (seat and seat.away),
            seconds=self._seconds_left(table) if table else 0,
            club=club,
        )

    def _is_still_in(self, number: int) -> bool:
        at = self._latest.get(number)
        beaten = at is not None and self._matches[at].outcome
        return not (beaten or self._cup.entrants[number].withdrawn_by)

    def _standing(self, number: int) -> str:
        cup, entrant = self._cup, self._cup.entrants[number]
        if entrant.withdrawn_by == "organiser":
            return entries.why_closed(cup, entrant.guest)
        if entrant.withdrawn_by:
            return "You left this cup. You can watch."
        if not cup.rounds:
            return "You are in. The organiser will start the cup."
        if cup.champion == number:
            return "You are the champion!"
        at = self._latest[number]
        match, title = self._matches[at], round_title(cup, at[0])
        if match.outcome == "no_show":
            return f"{title}: you didn’t come in time, so you are out."
        if match.outcome:
            return f"{title}: you are out. You can watch the rest."
        if table := self._waiting.get(match.code):
            return f"{title}: waiting for {self._absent(match, table)}."
        if match.code:
            return f"{title}: your match is on."
        had_bye = at[0] == 1 and len(self._line_ups[self._first_match(number)]) == 1
        through = "You have a bye" if had_bye else "You are through"
        return f"{through}. Next: {title}. You will be called when it is ready."

    def _first_match(self, number: int) -> MatchId:
        return next(at for at, players in self._line_ups.items() if number in players)

    def _stage(self, match: Match) -> MatchStage:
        if match.outcome:
            return "decided"
        return "waiting" if match.code in self._waiting else "playing" if match.code else "later"

    def _match(self, at: MatchId) -> MatchView:
        match = self._matches[at]
        return MatchView(
            players=[NOBODY if player is None else player for player in self._line_ups[at]],
            winner=NOBODY if match.winner is None else match.winner,
            stage=self._stage(match),
            code=match.code if match.outcome in (None, "played") else "",
            note=self._note(match),
        )

    def _note(self, match: Match) -> str:
        if table := self._waiting.get(match.code):
            minutes = math.ceil(self._seconds_left(table) / 60)
            return f"Waiting {minutes} min for {self._absent(match, table)}"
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

    def _absent(self, match: Match, table: Table) -> str:
        away = {seat.colour for seat in table.seats if seat.away}
        seated = zip(match.seated, SEAT_ORDER, strict=False)
        names = [self._names[number] for number, colour in seated if colour in away]
        return listed(names) or "the result"

    def _seconds_left(self, table: Table) -> int:
        return max(1, math.ceil((table.turn_ends or 0) - self._now))

    def _decisions(self) -> list[str]:
        cup, names = self._cup, self._names
        decisions = [
            f"Withdrew {name}."
            for entrant, name in zip(cup.entrants, names, strict=True)
            if entrant.withdrawn_by == "organiser"
        ]
        extended: dict[tuple[str, int], list[str]] = {}
        for (number, _), match in self._matches.items():
            title = round_title(cup, number)
            if match.outcome == "awarded" and match.winner is not None:
                decisions.append(f"{title}: awarded a match to {names[match.winner]}.")
            if match.extensions:
                players = " v ".join(names[player] for player in match.seated)
                extended.setdefault((title, match.extensions), []).append(players)
        for (title, times), matches in extended.items():
            which = matches[0] if len(matches) == 1 else f"{len(matches)} matches"
            minutes = times * CUP_ARRIVAL_SECONDS // 60
            decisions.append(f"{title}: gave {which} {minutes} more minutes.")
        return decisions
