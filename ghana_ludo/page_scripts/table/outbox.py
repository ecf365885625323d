"""Sends an online table's commands until they are answered, and says so while they are not."""

from typing import Final

from ghana_ludo.page_scripts.connection import CONNECTED, page_time
from ghana_ludo.page_scripts.dom import Event, window
from ghana_ludo.page_scripts.effects import after, every
from ghana_ludo.page_scripts.store import read, write
from ghana_ludo.page_scripts.table.dispatcher import OUTBOX, transmit
from ghana_ludo.page_scripts.table.views import is_answered, view
from ghana_ludo.page_scripts.ui.notices import notify
from ghana_ludo.protocol.commands import PlayerCommand, command_data
from ghana_ludo.protocol.store.key import Key
from ghana_ludo.protocol.store.table import COMMAND, PENDING

#: Whether an answer is taking long enough for the player to wonder.
SENDING: Final = Key[bool]("sending", False)
_SLOW_MS: Final = 700
_RESEND_MS: Final = 2000
#: After so long with no answer the line is taken for dead, and the socket is opened afresh.
_RECONNECT_MS: Final = 8000
#: A command older than this would surprise its player, so it is reported and not sent again.
_GIVE_UP_MS: Final = 60_000


def unanswered() -> list[PlayerCommand]:
    """Oldest first, for a form to show."""
    return [it["command"] for it in read(OUTBOX)]


def awaited() -> str:
    """Empty if nothing is. It changes with each answer, which starts the timers again."""
    first = [it["number"] for it in read(OUTBOX)[:1]]
    return f"{sum(first)} {view().version}" if first or is_answered(view()) else ""


def wait_for(answer: str) -> None:
    write(SENDING, False)
    if answer:
        after(_SLOW_MS, lambda: write(SENDING, True))
        every(_RESEND_MS, _resend_turn)
        # Socket.IO drops its connection on this event, and Reflex then opens another.
        every(_RECONNECT_MS, lambda: read(CONNECTED) and window.dispatchEvent(Event.new("offline")))


def acknowledge(number: int) -> None:
    write(OUTBOX, [it for it in read(OUTBOX) if it["number"] > number])


def resend(greeted: bool) -> None:
    """For each new socket."""
    if not greeted:
        return
    fresh = [it for it in read(OUTBOX) if page_time() - it["number"] < _GIVE_UP_MS]
    if len(fresh) != len(read(OUTBOX)):
        notify("Your last tap never reached the table. Please try it again.")
    write(OUTBOX, fresh)
    for sent in fresh:
        transmit(sent)


def _resend_turn() -> None:
    """A turn's command names the version that it answers, so sending it again is always safe."""
    pending = read(PENDING)
    if pending and is_answered(view()):
        write(COMMAND, command_data(pending))
