"""Offers the player's link once, and keeps this device's progress in step with their others."""

from collections.abc import Callable
from contextlib import suppress
from typing import Final, TypedDict

from ghana_ludo.page_scripts.practice import lesson_progress
from ghana_ludo.page_scripts.practice.lesson_progress import LESSON_PROGRESS
from ghana_ludo.page_scripts.practice.puzzle_days import PUZZLE_PROGRESS, days_solved
from ghana_ludo.page_scripts.store import read, reset_on_leaving, write
from ghana_ludo.protocol.player_link import Keeping, Progress, days_in, merged, runs_of
from ghana_ludo.protocol.store.key import Key
from ghana_ludo.protocol.store.local_game import TOTALS


class Offered(TypedDict):
    done: bool


_OFFERED: Final = Key[Offered]("link_offered", Offered(done=False), remembered=True)
#: Whether the page that is open is the one that has offered it.
_OFFERING: Final = Key[bool]("offering_link", False)
_DAYS_WORTH_KEEPING: Final = 3


def is_offered(keeping: Keeping | None, has_online: bool) -> bool:
    """`has_online` is whether the player has a rival, a club or a cup to lose."""
    if keeping is None or keeping["has_link"] or (read(_OFFERED)["done"] and not read(_OFFERING)):
        return False
    beaten = any(it and it["won"] for it in (read(TOTALS)["opponents"] or {}).values())
    return has_online or beaten or len(days_solved(read(PUZZLE_PROGRESS))) >= _DAYS_WORTH_KEEPING


def mark_offered() -> None:
    write(_OFFERING, True)
    write(_OFFERED, Offered(done=True))
    reset_on_leaving(_OFFERING)


def is_borrowed(keeping: Keeping | None) -> bool:
    return keeping is not None and keeping["borrowed"]


def browsers_words(keeping: Keeping | None) -> str:
    count = keeping["browsers"] if keeping else 1
    return "You play in this browser only." if count == 1 else f"You play in {count} browsers."


def read_link(ready: bool, fragment: str, send: Callable[[str], object]) -> None:
    if ready:
        send(fragment)


def share(
    ready: bool, keeping: Keeping | None, send: Callable[[dict[str, object]], object]
) -> None:
    # Damaged storage must not stop the page.
    with suppress(Exception):
        if ready and keeping and keeping["has_link"] and not keeping["borrowed"]:
            send({**_own()})


def take(theirs: Progress | None) -> None:
    with suppress(Exception):
        own = _own()
        whole = merged(own, theirs) if theirs else own
        if whole != own:
            write(LESSON_PROGRESS, read(LESSON_PROGRESS) | {"done": whole["lessons"]})
            lesson_progress.mark_offered()
            write(PUZZLE_PROGRESS, read(PUZZLE_PROGRESS) | {"days": days_in(whole["puzzles"])})
            write(TOTALS, read(TOTALS) | {"opponents": whole["ladder"]})


def _own() -> Progress:
    return Progress(
        lessons=read(LESSON_PROGRESS)["done"],
        puzzles=runs_of(days_solved(read(PUZZLE_PROGRESS))),
        ladder=read(TOTALS)["opponents"],
    )
