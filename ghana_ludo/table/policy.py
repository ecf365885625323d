"""The kinds of table. They differ by these values alone."""

from typing import Final, NamedTuple

from ghana_ludo.protocol.views import Kind

TURN_SECONDS: Final = 90
#: How long friends wait for a late player before they may go on without that seat.
PATIENCE_SECONDS: Final = 5 * 60
#: How long a stranger must be disconnected on their turn before they can be put out.
CLAIM_SECONDS: Final = 45
MISSES_TO_FORFEIT: Final = 3
#: How long matched strangers have to reach their table.
ARRIVAL_SECONDS: Final = 15
#: The same for a cup's match, and what its organiser can add each time.
CUP_ARRIVAL_SECONDS: Final = 3 * 60
IDLE_SECONDS: Final = 7 * 24 * 3600
#: From the die's landing until a lone move plays itself; and the same if it would open a block.
#: Each has half a second in hand for a slow line or a slow animation.
LONE_MOVE_SECONDS: Final = 1.5
BLOCK_MOVE_SECONDS: Final = 3.5
#: A game is cancelled here, so that its record is never too big to read.
MOST_THROWS: Final = 15_000


class Policy(NamedTuple):
    kind: Kind
    #: Whether turns are timed and an untouched table expires.
    timed: bool
    #: Whether players may pause. If so, a clock at zero pauses the game; if not, it skips the turn.
    patient: bool
    #: Whether a host chooses the seats and rules.
    hosted: bool
    #: Whether a cup waits for its result: whoever doesn't come loses, the clock runs with nobody
    #: connected, and there is no rematch.
    knockout: bool = False
    #: Whether a turn may take days: only the table's week is timed.
    slow: bool = False
    #: Whether a league waits for its result: it starts when both have come, and has no rematch.
    league: bool = False


DEVICE: Final = Policy("device", timed=False, patient=False, hosted=False)
FRIENDS: Final = Policy("friends", timed=True, patient=True, hosted=True)
SLOW: Final = Policy("slow", timed=True, patient=True, hosted=True, slow=True)
QUICK: Final = Policy("quick", timed=True, patient=False, hosted=False)
CUP: Final = Policy("cup", timed=True, patient=False, hosted=False, knockout=True)
LEAGUE: Final = Policy("league", timed=True, patient=True, hosted=False, league=True)
SLOW_LEAGUE: Final = LEAGUE._replace(kind="slow_league", slow=True)

POLICIES: Final = {it.kind: it for it in (DEVICE, FRIENDS, SLOW, QUICK, CUP, LEAGUE, SLOW_LEAGUE)}
