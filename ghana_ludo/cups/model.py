"""`Cup`: all that is known of one cup, as an immutable value."""

import hashlib
from collections.abc import Iterator
from typing import Any, Final, Literal, NamedTuple

from ghana_ludo.engine import Colour
from ghana_ludo.protocol.cups import CupStage
from ghana_ludo.protocol.players import SEAT_ORDER

#: How a match was decided. A walkover has one player, or none, because the others had gone.
Outcome = Literal["played", "bye", "no_show", "walkover", "awarded"]
#: A match's round, and its place in that round, from 0.
MatchId = tuple[int, int]

_FORMAT: Final = 2


class Entrant(NamedTuple):
    guest: str
    #: The random value that their phone added to the draw.
    value: str
    withdrawn_by: Literal["", "player", "organiser"] = ""


class Match(NamedTuple):
    """Players are numbered by their place in `Cup.entrants`."""

    #: Its table, and who was seated there, in SEAT_ORDER. Both are empty until it opens.
    code: str = ""
    seated: tuple[int, ...] = ()
    #: How many times the organiser has extended its wait.
    extensions: int = 0
    outcome: Outcome | None = None
    winner: int | None = None
    #: What its table says: see `standing.with_tables`. The gone left its game or were put out.
    started: bool = False
    absent: tuple[int, ...] = ()
    gone: tuple[int, ...] = ()

    @property
    def players(self) -> dict[Colour, int]:
        return dict(zip(SEAT_ORDER, self.seated, strict=False))

    def colour_of(self, player: int) -> Colour:
        return SEAT_ORDER[self.seated.index(player)]


class Decision(NamedTuple):
    """Something that the organiser did."""

    what: Literal["withdrew", "awarded", "extended"]
    player: int | None = None
    matches: tuple[MatchId, ...] = ()


class Cup(NamedTuple):
    code: str
    #: In hexadecimal. Nobody may see it until the draw is made.
    secret: str
    #: A guest; empty if they have been deleted.
    organiser: str
    #: The id of its club, if it has one.
    club: str = ""
    #: Empty until the organiser gives it one.
    name: str = ""
    level: str = "medium"
    length: str = "short"
    table_size: int = 2
    entrants: tuple[Entrant, ...] = ()
    #: The players in the order drawn, which is the first round's from top to bottom.
    drawn: tuple[int, ...] = ()
    rounds: tuple[tuple[Match, ...], ...] = ()
    #: Oldest first.
    decisions: tuple[Decision, ...] = ()

    def __repr__(self) -> str:
        # Tracebacks print values; the secret must not be in one.
        return f"Cup({self.code!r}, {self.stage})"

    @property
    def stage(self) -> CupStage:
        if not self.rounds:
            return "open"
        return "ended" if self.rounds[-1][0].outcome else "running"

    @property
    def commitment(self) -> str:
        return hashlib.sha256(self.secret.encode()).hexdigest()

    @property
    def champion(self) -> int | None:
        return self.rounds[-1][0].winner if self.rounds else None

    @property
    def guests(self) -> set[str]:
        return {self.organiser, *(entrant.guest for entrant in self.entrants)} - {""}

    @property
    def in_the_draw(self) -> list[int]:
        """In order of entry."""
        staying = [number for number, it in enumerate(self.entrants) if not it.withdrawn_by]
        return sorted(self.drawn) or staying

    @property
    def matches(self) -> dict[MatchId, Match]:
        return {
            (number, place): match
            for number, matches in enumerate(self.rounds)
            for place, match in enumerate(matches)
        }

    def match(self, at: MatchId) -> Match:
        return self.rounds[at[0]][at[1]]

    def with_decision(self, decision: Decision) -> "Cup":
        return self._replace(decisions=(*self.decisions, decision))

    def number_of(self, guest: str) -> int | None:
        return next((n for n, entrant in enumerate(self.entrants) if entrant.guest == guest), None)

    def with_entrant(self, number: int, entrant: Entrant) -> "Cup":
        return self._replace(entrants=_replaced(self.entrants, number, entrant))

    def with_match(self, at: MatchId, **changes: Any) -> "Cup":
        number, place = at
        matches = self.rounds[number]
        matches = _replaced(matches, place, matches[place]._replace(**changes))
        return self._replace(rounds=_replaced(self.rounds, number, matches))


def cup_data(cup: Cup) -> dict[str, Any]:
    """Ready for `json.dumps`. Entrants and matches are lists, so their new fields go last."""
    return {"format": _FORMAT, **cup._asdict()}


def cup_from(data: dict[str, Any]) -> Cup:
    cup = Cup(**{name: value for name, value in data.items() if name != "format"})
    cup = cup._replace(
        entrants=tuple(Entrant(*fields) for fields in cup.entrants),
        drawn=tuple(cup.drawn),
        rounds=tuple(tuple(Match(*_tuples(it)) for it in matches) for matches in cup.rounds),
        decisions=tuple(Decision(*_tuples(fields)) for fields in cup.decisions),
    )
    return cup._replace(decisions=tuple(_decisions_in(cup))) if data["format"] == 1 else cup


def _decisions_in(cup: Cup) -> Iterator[Decision]:
    """Format 1 kept what was decided, but not in what order."""
    for player, entrant in enumerate(cup.entrants):
        if entrant.withdrawn_by == "organiser":
            yield Decision("withdrew", player)
    for at, match in cup.matches.items():
        yield from [Decision("extended", matches=(at,))] * match.extensions
        if match.outcome == "awarded":
            yield Decision("awarded", match.winner, (at,))


def _tuples(value: Any) -> Any:
    return tuple(map(_tuples, value)) if isinstance(value, list) else value


def _replaced(items: tuple[Any, ...], index: int, item: Any) -> tuple[Any, ...]:
    return (*items[:index], item, *items[index + 1 :])
