"""How much one caller may ask. Each worker counts for itself. docs/hosting.md lists them."""

import time
from collections import OrderedDict
from collections.abc import Hashable
from typing import Final, NamedTuple

from ghana_ludo.protocol.refusal import Refusal

MESSAGE_BYTES: Final = 32 * 1024
_MOST_KEYS: Final = 50_000


class Rate(NamedTuple):
    """So many at once, and then so many in each such span."""

    most: float
    seconds: float


class Limits(NamedTuple):
    """Thousands of honest phones can share one carrier's address, so its limits are wide."""

    messages_a_guest: Rate = Rate(100, 5)
    connections_an_address: Rate = Rate(6000, 60)
    phrases_a_guest: Rate = Rate(30, 120)
    guests_an_address: Rate = Rate(3000, 3600)
    tables_a_guest: Rate = Rate(30, 3600)
    tables_an_address: Rate = Rate(3000, 3600)
    #: Clubs and cups together.
    groups_a_guest: Rate = Rate(20, 3600)
    groups_an_address: Rate = Rate(600, 3600)
    tickets_a_guest: Rate = Rate(60, 600)
    tickets_an_address: Rate = Rate(6000, 600)
    #: Not for an address, where one guest's wrong codes would shut the others out. Codes are too
    #: many to be found by trying.
    guesses_a_guest: Rate = Rate(20, 600)
    seat_requests_a_guest: Rate = Rate(10, 600)
    seat_requests_an_address: Rate = Rate(300, 3600)
    records_an_address: Rate = Rate(300, 60)
    alert_requests_a_guest: Rate = Rate(120, 600)
    alert_requests_an_address: Rate = Rate(6000, 60)
    notes_a_guest: Rate = Rate(30, 300)
    #: To fetch a voice note, or to say that it is heard.
    note_requests_a_guest: Rate = Rate(300, 300)
    note_requests_an_address: Rate = Rate(12_000, 60)
    #: Voice notes that are kept at one time: a guest's own, a table's, and all.
    notes_held_a_guest: int = 50
    notes_held_a_table: int = 100
    notes_held: int = 10_000
    #: By one guest, in all: seating, pauses, phrases and the like.
    changes_a_table: int = 500
    sockets_a_guest: int = 20
    sockets_an_address: int = 5000
    #: Messages that wait for a client that has stopped reading.
    backlog: int = 200


class OverLimit(Refusal):
    """A refusal for asking too often."""


class Bucket:
    __slots__ = ("_at", "_left", "_rate")

    def __init__(self, rate: Rate) -> None:
        self._rate, self._left, self._at = rate, rate.most, time.monotonic()

    def has_room(self) -> bool:
        now, (most, seconds) = time.monotonic(), self._rate
        self._left, self._at = min(most, self._left + (now - self._at) * most / seconds), now
        return self._left >= 1

    def take(self) -> bool:
        allowed = self.has_room()
        self._left -= allowed
        return allowed


class Buckets:
    """One bucket for each key. The longest unused go first, so memory is bounded."""

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._buckets: OrderedDict[Hashable, Bucket] = OrderedDict()

    def has_room(self, key: Hashable) -> bool:
        return key not in self._buckets or self._buckets[key].has_room()

    def take(self, key: Hashable) -> bool:
        bucket = self._buckets[key] = self._buckets.get(key) or Bucket(self._rate)
        self._buckets.move_to_end(key)
        if len(self._buckets) > _MOST_KEYS:
            self._buckets.popitem(last=False)
        return bucket.take()


class Allowance:
    """One kind of act, limited for each guest, each address or both."""

    def __init__(self, message: str, guest: Rate | None = None, address: Rate | None = None):
        self._message = message
        self._buckets = [rate and Buckets(rate) for rate in (guest, address)]

    def check(self, guest: str, address: str) -> None:
        if not all(buckets.has_room(key) for buckets, key in self._counted(guest, address)):
            raise OverLimit(self._message)

    def spend(self, guest: str, address: str) -> None:
        self.check(guest, address)
        for buckets, key in self._counted(guest, address):
            buckets.take(key)

    def _counted(self, *keys: str) -> list[tuple[Buckets, str]]:
        return [(b, key) for b, key in zip(self._buckets, keys, strict=True) if b and key]


class OncePerGuest(Allowance):
    """For an address. A guest counts once in a span, so no one browser can use it all up."""

    def __init__(self, message: str, address: Rate) -> None:
        super().__init__(message, address=address)
        self._uncounted = Buckets(Rate(1, address.seconds))

    def spend(self, guest: str, address: str) -> None:
        if self._uncounted.has_room(guest):
            super().spend(guest, address)
            self._uncounted.take(guest)


class Allowances:
    def __init__(self, limits: Limits) -> None:
        self.phrases = Allowance(
            "That is a lot of talk. Wait a little.", guest=limits.phrases_a_guest
        )
        self.guests = OncePerGuest(
            "Too many new players have come from your network. Try again in a few minutes.",
            address=limits.guests_an_address,
        )
        self.tables = Allowance(
            "That is a lot of new tables. Use one that you have, or wait a few minutes.",
            limits.tables_a_guest,
            limits.tables_an_address,
        )
        self.groups = Allowance(
            "That is a lot of new clubs and cups. Use one from My games, or wait a few minutes.",
            limits.groups_a_guest,
            limits.groups_an_address,
        )
        self.tickets = Allowance(
            "You have joined a lot of queues. Wait a minute, then try again.",
            limits.tickets_a_guest,
            limits.tickets_an_address,
        )
        self.guesses = Allowance(
            "Too many wrong codes. Wait a few minutes, then try again.",
            guest=limits.guesses_a_guest,
        )
        self.seat_requests = Allowance(
            "You have asked for a lot of seats. Wait a few minutes, then try again.",
            limits.seat_requests_a_guest,
            limits.seat_requests_an_address,
        )
        self.alert_requests = Allowance(
            "That is a lot of changes to your alerts. Try again in a few minutes.",
            limits.alert_requests_a_guest,
            limits.alert_requests_an_address,
        )
        self.notes = Allowance(
            "That is a lot of voice notes. Wait a little.", guest=limits.notes_a_guest
        )
        self.note_requests = Allowance(
            "Too many voice notes at once. Try again in a minute.",
            limits.note_requests_a_guest,
            limits.note_requests_an_address,
        )
        self.records = Allowance(
            "Too many records at once. Try again in a minute.", address=limits.records_an_address
        )
