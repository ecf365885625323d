"""`Cup`: all that is known of one cup or league, as an immutable value."""

import hashlib
from collections.abc import Iterator
from typing import Any, Final, Literal, NamedTuple

from ghana_ludo.engine import LEVELS, Colour, Rules
from ghana_ludo.protocol.groups.cups import CupKind, CupStage
from ghana_ludo.protocol.players import SEAT_ORDER
from ghana_ludo.protocol.rules_codec import rule_words, rules_from_words
from ghana_ludo.table.rosters import member_key

#: How a match was decided. A walkover has one player, or none, because the others had gone.
#: The organiser enters the result from a real board. The last two are a league's, and count for
#: nobody.
Outcome = Literal["played", "bye", "no_show", "walkover", "awarded", "entered", "void", "unplayed"]
#: A match's round, and its place in that round, from 0.
MatchId = tuple[int, int]

USUAL_RULES: Final = LEVELS["medium"].with_length("short")
_FORMAT: Final = 3


class Entrant(NamedTuple):
    #: Empty for one who has no phone, or has been deleted.
    guest: str
    #: The random value that their phone added to the draw.
    value: str
    withdrawn_by: Literal["", "player", "organiser"] = ""
    #: Only of one who has no phone.
    name: str = ""


class Match(NamedTuple):
    """Players are numbered by their place in `Cup.entrants`."""

    #: Its table, and who was seated there, in SEAT_ORDER. A match on a real board has no table.
    #: A knockout's is empty until it is called; a league's has its players from the start.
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
    #: Who took this bye.
    latecomer: int | None = None
    #: In a league, the kicks that each player made.
    kicks: tuple[int, ...] = ()

    @property
    def live_code(self) -> str:
        """Its table, while its result is awaited."""
        return "" if self.outcome else self.code

    @property
    def players(self) -> dict[Colour, int]:
        return dict(zip(SEAT_ORDER, self.seated, strict=False))

    def colour_of(self, player: int) -> Colour:
        return SEAT_ORDER[self.seated.index(player)]


class Decision(NamedTuple):
    """Something that the organiser did, or a latecomer's entry."""

    what: Literal[
        "withdrew", "awarded", "extended", "entered", "corrected", "voided", "late", "end"
    ]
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
    kind: CupKind = "cup"
    rules: Rules = USUAL_RULES
    #: A cup's date, which only tells its players when to come; 0 if it has none.
    starts: float = 0
    #: A league's, in the tables' time, so that neither an outage nor a wrong clock cuts it short.
    ends: float = 0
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
        decided = all(match.outcome for matches in reversed(self.rounds) for match in matches)
        return "ended" if decided else "running"

    @property
    def commitment(self) -> str:
        return hashlib.sha256(self.secret.encode()).hexdigest()

    @property
    def guests(self) -> set[str]:
        return {self.organiser, *(entrant.guest for entrant in self.entrants)} - {""}

    @property
    def in_the_draw(self) -> list[int]:
        """In order of entry."""
        staying = [number for number, it in enumerate(self.entrants) if not it.withdrawn_by]
        return sorted(self.drawn) or staying

    @property
    def size(self) -> int:
        """With the latecomers."""
        late = sum(decision.what == "late" for decision in self.decisions)
        return len(self.in_the_draw) + late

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
        own = (n for n, entrant in enumerate(self.entrants) if guest and entrant.guest == guest)
        return next(own, None)

    def key_of(self, number: int) -> str:
        entrant = self.entrants[number]
        return member_key(self.code, entrant.guest or f"named {entrant.name}")

    def with_entrant(self, number: int, entrant: Entrant) -> "Cup":
        return self._replace(entrants=_replaced(self.entrants, number, entrant))

    def with_match(self, at: MatchId, **changes: Any) -> "Cup":
        number, place = at
        matches = self.rounds[number]
        matches = _replaced(matches, place, matches[place]._replace(**changes))
        return self._replace(rounds=_replaced(self.rounds, number, matches))


def match_key(at: MatchId) -> str:
    return f"{at[0]}.{at[1]}"


def cup_data(cup: Cup) -> dict[str, Any]:
    """Ready for `json.dumps`. Entrants and matches are lists, so their new fields go last."""
    return {"format": _FORMAT, **cup._asdict(), "rules": rule_words(cup.rules)}


def cup_from(data: dict[str, Any]) -> Cup:
    cup = Cup(**{name: value for name, value in data.items() if name in Cup._fields})
    cup = cup._replace(
        rules=_rules_in(data),
        entrants=tuple(Entrant(*fields) for fields in cup.entrants),
        drawn=tuple(cup.drawn),
        rounds=tuple(tuple(Match(*_tuples(it)) for it in matches) for matches in cup.rounds),
        decisions=tuple(Decision(*_tuples(fields)) for fields in cup.decisions),
    )
    return cup._replace(decisions=tuple(_decisions_in(cup))) if data["format"] == 1 else cup


def _rules_in(data: dict[str, Any]) -> Rules:
    if data["format"] < 3:
        return LEVELS[data["level"]].with_length(data["length"])
    return rules_from_words(data["rules"])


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
