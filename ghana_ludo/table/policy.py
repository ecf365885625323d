"""The three kinds of table. They differ by these values alone."""

from typing import Final, Literal, NamedTuple

Kind = Literal["device", "friends", "quick"]

TURN_SECONDS: Final = 90
#: How long friends wait for a late player before they may go on without that seat.
PATIENCE_SECONDS: Final = 5 * 60
MISSES_TO_FORFEIT: Final = 3
#: How long matched strangers have to reach their table.
ARRIVAL_SECONDS: Final = 15
IDLE_SECONDS: Final = 7 * 24 * 3600


class Policy(NamedTuple):
    kind: Kind
    #: Whether turns are timed and an untouched table expires.
    timed: bool
    #: Whether players may pause. If so, a clock at zero suspends; if not, it skips the turn.
    patient: bool
    #: Whether a host chooses the seats and rules.
    hosted: bool


DEVICE: Final = Policy("device", timed=False, patient=False, hosted=False)
FRIENDS: Final = Policy("friends", timed=True, patient=True, hosted=True)
QUICK: Final = Policy("quick", timed=True, patient=False, hosted=False)

POLICIES: Final = {policy.kind: policy for policy in (DEVICE, FRIENDS, QUICK)}
