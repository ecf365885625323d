"""The lessons, puzzles and ladder of a guest who has a link, as their browsers last told them."""

import json
from collections.abc import Mapping
from typing import Final

from sqlalchemy import Connection, select, update

from ghana_ludo.learn.lessons import LESSONS
from ghana_ludo.protocol.player_link import Progress, merged
from ghana_ludo.protocol.players import AVATARS
from ghana_ludo.protocol.store.local_game import Score
from ghana_ludo.server.db.rows import GUESTS
from ghana_ludo.server.guests import player_links

#: Of the runs of solved days, the latest so many are kept.
MOST_RUNS: Final = 200
#: Counted from 1970: the years 2022 to 2079. Others come of a wrong clock.
_DAYS: Final = range(19_000, 40_000)
_MOST_GAMES: Final = 1_000_000


def share(connection: Connection, guest: str, browser: str, told: Progress) -> Progress | None:
    """Adds what this browser has. Returns the whole, unless the browser is to be left as it is."""
    keeping = player_links.keeping(connection, guest, browser)
    return (
        _add(connection, guest, told) if keeping["has_link"] and not keeping["borrowed"] else None
    )


def change_guest(connection: Connection, old: str, new: str) -> None:
    _add(connection, new, _stored(connection, old))


def sound_parts(told: Mapping[str, object]) -> Progress:
    """A browser's storage may be damaged in one place, and sound in the rest."""
    progress = Progress(lessons=[], puzzles=[], ladder={})
    if isinstance(lessons := told.get("lessons"), list):
        progress["lessons"] = [it.key for it in LESSONS if it.key in lessons]
    runs, after = told.get("puzzles"), _DAYS.start
    for run in runs[-MOST_RUNS:] if isinstance(runs, list) else ():
        match run:
            case [int(first), int(last)] if after <= first <= last < _DAYS.stop:
                progress["puzzles"].append([first, last])
                after = last + 1
    scores = told.get("ladder")
    for avatar, score in scores.items() if isinstance(scores, dict) else ():
        match score:
            case {"won": int(won), "played": int(played)}:
                if avatar in AVATARS and 0 <= won <= played <= _MOST_GAMES:
                    progress["ladder"][avatar] = Score(won=won, played=played)
    return progress


def _stored(connection: Connection, guest: str) -> Progress:
    query = select(GUESTS.c.progress).where(GUESTS.c.id == guest).with_for_update()
    return sound_parts(json.loads(connection.scalar(query) or "{}"))


def _add(connection: Connection, guest: str, more: Progress) -> Progress:
    before = _stored(connection, guest)
    after = sound_parts(merged(before, more))
    if after != before:
        own = update(GUESTS).where(GUESTS.c.id == guest)
        connection.execute(own.values(progress=json.dumps(after)))
    return after
