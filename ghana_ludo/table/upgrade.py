"""Brings tables and logs that were stored in an earlier shape to the present one.

Formats 1 and 2, and the first tables of format 3, are flat: they have no "clock".
"""

import json
import re
from collections.abc import Sequence
from typing import Any, Final

from ghana_ludo.engine.moves import Kick
from ghana_ludo.protocol.events import Event
from ghana_ludo.protocol.players import AVATAR_NAMES
from ghana_ludo.table.kick_tally import KickTally
from ghana_ludo.table.rosters import STAND_IN
from ghana_ludo.table.seats import Seat

#: What a flat table may lack.
_DEFAULTS: Final[dict[str, object]] = {
    "claimable": False,
    "auto_roll_checks": 0,
    "awarded_to": None,
    "club": "",
    "cup": "",
    "kicks": KickTally(),
}
_KICKS: Final[dict[str, Kick]] = {
    "back kick": "back-kick",
    "side kick": "side-kick",
    "home kick": "home-kick",
    "double kick": "double-kick",
}


def record_format(data: dict[str, Any]) -> int:
    """The format in which a table's game began. Data that is rewritten must keep it."""
    return int(data.get("record_format", data["format"]))


def rule_words(data: dict[str, Any]) -> list[str]:
    words: list[str] = data["rules"]
    return [f"pieces_to_win={words[0]}", *words[1:]] if data["format"] == 1 else words


def table(data: dict[str, Any]) -> dict[str, Any]:
    if "seat_request" in data:
        return data
    data = data if "clock" in data else _nested(data)
    data = dict(data, seat_request=None, turned_away=[], ends_by=0)
    if data["policy"] == "quick":
        return data | {"seats": [_as_stranger(Seat(*seat)) for seat in data["seats"]]}
    return data


def _nested(data: dict[str, Any]) -> dict[str, Any]:
    old: dict[str, Any] = _DEFAULTS | data
    if old["format"] == 1:
        old["rules"] = rule_words(old)
        old["game"] = old["game"] and [*old["game"], None, 0]
    # Format 2 held this in the table, not the seat. The host finds the player offline again.
    claimable = old["claimable"] and old.get("absent_since") is None
    checks = 0 if old["status"] in ("finished", "cancelled") else old["auto_roll_checks"]
    left, (made, taken, best) = old["game"][4] if old["game"] else (), old["kicks"][:3]
    return old | {
        "seats": [_seat(Seat(*seat), left) for seat in old["seats"]],
        "answered": _answered(old["answered"]),
        "recent": [
            [event(Event(*it)) for it in old["events"]],
            old["news"] and event(Event(*old["news"])),
            old["bubbles"],
        ],
        "clock": [old["turn_ends"], old["beat"], old["halt"], old["resting"], claimable, checks],
        "ending": [old["cause"], old["awarded_to"]],
        "rematch": [old["rematch"], old["next_code"]],
        "group": [old["club"], old["cup"]],
        "kicks": [made, taken, best and [best[0], _KICKS.get(best[1], best[1]), *best[2:]]],
        "plain_scoring": record_format(old) == 1,
    }


def event(old: Event) -> Event:
    if old.kind == "left" and not old.detail:
        return old._replace(detail="chose")
    return old._replace(kick=_KICKS[old.kick]) if old.kick in _KICKS else old


def command(data: dict[str, object]) -> dict[str, object]:
    return {"power" if name == "strength" else name: value for name, value in data.items()}


def _as_stranger(seat: Seat) -> Seat:
    """A quick match used to hold its players' typed names."""
    deleted = seat.name.startswith(STAND_IN)
    return seat._replace(name=STAND_IN if deleted else AVATAR_NAMES[seat.avatar])


def _seat(seat: Seat, left: Sequence[str]) -> Seat:
    """Format 1 stored no reason for going."""
    return seat._replace(departure="chose") if seat.colour in left and not seat.departure else seat


def _answered(text: str) -> list[object]:
    """From the likes of "True Play(version=7, move='3>7')"."""
    if not text:
        return []
    by_person, name = text.partition("(")[0].split()
    values = re.findall(r"=('[^']*'|\w+)", text)
    parsed = (it[1:-1] if it.startswith("'") else json.loads(it.lower()) for it in values)
    return [by_person == "True", name.lower(), *parsed]
