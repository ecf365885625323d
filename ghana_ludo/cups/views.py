"""Makes a cup's views, with every sentence that its page shows about play."""

import math
from collections.abc import Collection, Mapping
from typing import Final

from ghana_ludo.cups import decisions, entries, formats, league
from ghana_ludo.cups.decision_words import decision_lines, round_title
from ghana_ludo.cups.fixture_views import fixtures_of
from ghana_ludo.cups.model import Cup, Entrant, Match, MatchId, Outcome, match_key
from ghana_ludo.cups.standing import Stage, standings
from ghana_ludo.protocol.groups.cups import (
    NOBODY,
    ON_A_BOARD,
    BracketView,
    CupPlayer,
    CupView,
    MatchStage,
    MatchView,
    MyCupView,
    RoundView,
)
from ghana_ludo.protocol.players import isolated
from ghana_ludo.protocol.rules_codec import rule_values
from ghana_ludo.table.codes import spaced
from ghana_ludo.table.create import Person
from ghana_ludo.table.model import Table
from ghana_ludo.table.rosters import former_player, named_person, told_apart
from ghana_ludo.table.views.status_line import counted, listed

_STANDINGS: Final[dict[Stage, str]] = {
    "entered": "You are in. The organiser will start the {kind}.",
    "playing": "your match is on.",
    "champion": "You are the champion!",
    "out": "you are out. You can watch the rest.",
    "absent": "you didn’t come in time, so you are out.",
    "withdrawn": "You left this {kind}. You can watch.",
}
_MARKS: Final[dict[Stage, str]] = {"out": "Out", "absent": "Didn’t come", "withdrawn": "Withdrawn"}
_NOTES: Final[dict[Outcome | None, str]] = {
    "no_show": "Won by a no-show",
    "bye": "Bye",
    "walkover": "Walkover",
    "awarded": "Awarded by the organiser",
    "entered": ON_A_BOARD,
    "void": "Void",
    "unplayed": "Not played",
}
_WITH_NO_WINNER: Final = _NOTES | {"no_show": "Nobody came", "walkover": "No players left"}


def cup_name(cup: Cup, people: Mapping[str, Person]) -> str:
    organiser = people.get(cup.organiser)
    return cup.name or f"{f'{isolated(organiser.name)}’s' if organiser else 'Ludo'} {cup.kind}"


def person_of(entrant: Entrant, people: Mapping[str, Person]) -> Person:
    return (
        named_person(entrant.name) if entrant.name else people.get(entrant.guest, former_player())
    )


def champion_of(cup: Cup, people: Mapping[str, Person]) -> Person | None:
    number = formats.champion(cup)
    return None if number is None else person_of(cup.entrants[number], people)


class CupViews:
    """A cup at one moment, which is `now` in the tables' time and `today` as a date.

    `tables` holds, by code, at least those that have not started; of a league, all.
    """

    def __init__(
        self,
        cup: Cup,
        people: Mapping[str, Person],
        tables: Mapping[str, Table],
        now: float,
        today: float,
    ) -> None:
        self._cup, self._people, self._tables, self._now = cup, people, tables, now
        self._players = [person_of(entrant, people) for entrant in cup.entrants]
        self._names = told_apart([person.name for person in self._players])
        self._standings = standings(cup)
        date = cup.starts or (cup.ends and cup.ends + today - now)
        self._date, self._seconds_to_date = round(date / 60) * 60, max(0, math.ceil(date - today))

    def overview(self) -> CupView:
        cup, drawn = self._cup, self._cup.stage != "open"
        return CupView(
            code=cup.code,
            spaced_code=spaced(cup.code),
            name=cup_name(cup, self._people),
            kind=cup.kind,
            stage=cup.stage,
            date=self._date,
            rules=rule_values(cup.rules),
            level=cup.rules.level or "",
            length=cup.rules.length or "",
            table_size=cup.table_size,
            players=[
                CupPlayer(
                    key=cup.key_of(n),
                    name=self._names[n],
                    avatar=person.avatar,
                    has_phone=not cup.entrants[n].name,
                )
                for n, person in enumerate(self._players)
            ],
            commitment=cup.commitment,
            secret=cup.secret if drawn else "",
            values=[cup.entrants[number].value for number in cup.in_the_draw if drawn],
            drawn=list(cup.drawn),
        )

    def bracket(self, present: Collection[str]) -> BracketView:
        cup, champion = self._cup, formats.champion(self._cup)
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
            decisions=decision_lines(cup, self._names),
            champion=NOBODY if champion is None else champion,
            standings=league.standings(cup) if cup.kind == "league" else [],
        )

    def mine(self, guest: str, club: str = "", founder: bool = False) -> MyCupView:
        """`club` is the cup's, if the guest is a member, and `founder` whether they run it."""
        cup, number = self._cup, self._cup.number_of(guest)
        match, in_league = self._next_match(number), cup.kind == "league"
        table = self._waiting(match)
        seat = table and table.seat_of(guest)
        counting_down = cup.stage == "open" or (in_league and cup.stage == "running")
        return MyCupView(
            number=NOBODY if number is None else number,
            organises=guest == cup.organiser,
            can_enter=not entries.why_closed(cup, guest),
            can_add=guest == cup.organiser and not (in_league or entries.why_no_room(cup)),
            can_delete=cup.stage == "open" and (founder or guest == cup.organiser),
            standing=entries.why_closed(cup, guest) if number is None else self._sentence(number),
            code=match.code,
            stage=self._stage(match),
            arrived=not (seat and seat.away),
            opponents=[it for it in match.seated if it != number],
            fixtures=fixtures_of(cup, number, self._tables)
            if in_league and number is not None
            else [],
            seconds=self._seconds_left(table) if table else self._seconds_to_date * counting_down,
            club=club,
        )

    def _next_match(self, number: int | None) -> Match:
        """In a league, only a live game that has begun: the rest can wait."""
        if number is None or not self._standings[number].still_in:
            return Match()
        cup, at = self._cup, self._standings[number].at
        if cup.kind == "cup":
            return cup.match(at) if at else Match()
        live = {it.code for it in self._tables.values() if it.game and not it.policy.slow}
        own = (it for it in cup.matches.values() if it.live_code in live and number in it.seated)
        return next(own, Match())

    def _sentence(self, number: int) -> str:
        cup, entrant = self._cup, self._cup.entrants[number]
        stage, at = self._standings[number]
        if stage == "withdrawn" and entrant.withdrawn_by == "organiser":
            return entries.why_closed(cup, entrant.guest)
        if at is None or stage in ("withdrawn", "champion"):
            return _STANDINGS[stage].format(kind=cup.kind)
        if cup.kind == "league":
            left = sum(number in it.seated and not it.outcome for it in cup.matches.values())
            return f"You have {counted(left, 'game')} to play." if left else "Your games are done."
        title, match = round_title(cup, at[0]), cup.match(at)
        if stage == "to_come" and not match.code:
            return f"{title}: play on a real board or one phone, and tell the organiser who won."
        if stage == "to_come":
            return f"{title}: waiting for {self._awaited(match)}."
        if stage == "through":
            had_bye = any(
                it.outcome == "bye" and it.winner == number for it in cup.rounds[at[0] - 1]
            )
            through = "You have a bye" if had_bye else "You are through"
            return f"{through}. Next: {title}. You will be called when it is ready."
        return f"{title}: {_STANDINGS[stage]}"

    def _match(self, at: MatchId) -> MatchView:
        match, players = self._cup.match(at), formats.line_up(self._cup, at)
        marks = [self._mark(player, at) for player in players]
        return MatchView(
            players=[NOBODY if player is None else player for player in players],
            winner=NOBODY if match.winner is None else match.winner,
            stage=self._stage(match),
            code=match.code if match.outcome in (None, "played") else "",
            note=self._note(match),
            marks=marks if any(marks) else [],
            key=match_key(at),
            decidable=decisions.is_decidable(self._cup, at),
        )

    def _stage(self, match: Match) -> MatchStage:
        if match.outcome:
            return "decided"
        if match.code:
            return "playing" if match.started else "waiting"
        return "board" if match.seated and self._cup.kind == "cup" else "later"

    def _mark(self, player: int | None, at: MatchId) -> str:
        if player is None or self._standings[player].at != at or self._cup.kind == "league":
            return ""
        stage = self._standings[player].stage
        # In a decided match, it is plain that all but the winner are out.
        return "" if stage == "out" and self._cup.match(at).outcome else _MARKS.get(stage, "")

    def _note(self, match: Match) -> str:
        if match.outcome:
            return (_WITH_NO_WINNER if match.winner is None else _NOTES).get(match.outcome, "")
        if self._stage(match) == "board":
            return "On a board now"
        if (table := self._waiting(match)) is None:
            return ""
        wait = f" {math.ceil(self._seconds_left(table) / 60)} min" if table.policy.knockout else ""
        return f"Waiting{wait} for {self._awaited(match)}"

    def _waiting(self, match: Match) -> Table | None:
        table = self._tables.get(match.code)
        return table if table and table.status == "waiting" else None

    def _awaited(self, match: Match) -> str:
        table = self._waiting(match)
        away = {seat.colour for seat in table.seats if seat.away} if table else ()
        players = (number for colour, number in match.players.items() if colour in away)
        return listed([isolated(self._names[it]) for it in players]) or "the result"

    def _seconds_left(self, table: Table) -> int:
        return max(1, math.ceil((table.clock.turn_ends or 0) - self._now))
