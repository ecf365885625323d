"""`Club`: one club and its members, as its rows have them."""

from collections.abc import Mapping, Sequence
from typing import Any, Final, NamedTuple

from sqlalchemy import Connection, Row, select

from ghana_ludo.engine import LEVELS, Rules
from ghana_ludo.protocol.groups.clubs import MOST_MEMBERS
from ghana_ludo.protocol.players import isolated
from ghana_ludo.protocol.rules_codec import rules_from_words
from ghana_ludo.server.db.rows import CLUB_MEMBERS, GUESTS
from ghana_ludo.server.guests import profiles
from ghana_ludo.table.create import Person
from ghana_ludo.table.rosters import former_player

REMOVED: Final = "The founder has removed you from this club."
USUAL_RULES: Final = LEVELS["medium"]


class Move(NamedTuple):
    """A member's record that the founder has joined to a new member's."""

    old: Person
    new: str
    date: float
    #: The codes of the cups whose places went with it.
    cups: Sequence[str]


class Club(NamedTuple):
    #: Its tables know it by this. It opens the club for members alone.
    id: str
    #: The code in its link.
    code: str
    #: Empty until the founder gives it one.
    own_name: str
    founder: str
    rules: Rules
    results_revision: int
    #: By guest, in order of joining.
    members: Mapping[str, Person]
    removed: Mapping[str, Person]
    #: Who started it, unless they have been deleted or removed.
    namesake: Person | None
    #: Whether its founder took it over, and has yet to be told.
    new_founder: bool
    #: By the old member, who is not among `members` meanwhile.
    moves: Mapping[str, Move]

    def holder_of(self, guest: str) -> str:
        """Who has this guest's record now."""
        return self.holder_of(self.moves[guest].new) if guest in self.moves else guest

    @property
    def founder_name(self) -> str:
        founder = self.members.get(self.founder)
        return founder.name if founder else "Somebody"

    @property
    def name(self) -> str:
        namesake = self.namesake.name if self.namesake else self.founder_name
        return self.own_name or f"{isolated(namesake)}’s club"

    @property
    def untouched(self) -> bool:
        alone = len(self.members) + len(self.removed) + len(self.moves) == 1
        return alone and not self.own_name and self.rules == USUAL_RULES

    def why_closed(self, guest: str) -> str:
        """What stops this visitor from joining; empty if nothing does."""
        if guest in self.removed:
            return REMOVED
        if guest in self.moves:
            return "Take your record back first."
        full = len(self.members) >= MOST_MEMBERS
        return f"This club is full: it takes {MOST_MEMBERS} members." if full else ""


def club_in(connection: Connection, row: Row[Any]) -> Club:
    query = (
        select(CLUB_MEMBERS, GUESTS.c.name, GUESTS.c.avatar)
        .outerjoin_from(CLUB_MEMBERS, GUESTS, CLUB_MEMBERS.c.guest == GUESTS.c.id)
        .where(CLUB_MEMBERS.c.club == row.id)
        .order_by(CLUB_MEMBERS.c.joined, CLUB_MEMBERS.c.guest)
    )
    members: dict[str, Person] = {}
    removed: dict[str, Person] = {}
    moves: dict[str, Move] = {}
    for it in connection.execute(query).all():
        person = Person(it.guest, it.name, it.avatar) if it.name else former_player()
        if it.removed:
            removed[it.guest] = person
        elif it.moved_to:
            moves[it.guest] = Move(person, it.moved_to, it.moved, it.moved_cups.split())
        elif it.name:
            members[it.guest] = person
    known = (
        members if row.named_after in members else profiles.people(connection, [row.named_after])
    )
    return Club(
        id=row.id,
        code=row.code,
        own_name=row.name,
        founder=row.founder,
        rules=rules_from_words(row.rules.split()),
        results_revision=row.results_revision,
        members=members,
        removed=removed,
        namesake=known.get(row.named_after),
        new_founder=row.new_founder,
        moves=moves,
    )
