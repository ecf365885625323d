"""`ghana-ludo stats`: who came, what they played, and how big the database is."""

import json
from collections.abc import Callable, Mapping
from typing import Final

from sqlalchemy import inspect
from sqlalchemy.exc import DBAPIError

from ghana_ludo.server.db.data_folder import refuse_unless_live
from ghana_ludo.server.db.database import NOT_THIS_RELEASE, engine_for, unusable
from ghana_ludo.server.settings import CannotStart, ServerSettings
from ghana_ludo.server.stats import report
from ghana_ludo.server.stats.days import today
from ghana_ludo.server.stats.report import KINDS, Report, Span

_Columns = Mapping[str, Callable[[Span], object]]
_PLAYERS: Final[_Columns] = {
    "all": lambda it: it["players"]["all"],
    "new": lambda it: it["players"]["new"],
    "returning": lambda it: it["players"]["returning"],
}
_INVITES: Final[_Columns] = {
    "made": lambda it: it["invites"]["made"],
    "seated somebody": lambda it: it["invites"]["seated_somebody"],
}
_QUICK_MATCH: Final[_Columns] = {
    "matched": lambda it: it["quick_match"]["matched"],
    "mean wait": lambda it: _seconds(it["quick_match"]["mean_wait_seconds"]),
    "gave up": lambda it: it["quick_match"]["gave_up"],
    "their mean wait": lambda it: _seconds(it["quick_match"]["mean_seconds_before_giving_up"]),
}


def print_stats(settings: ServerSettings, as_json: bool) -> None:
    refuse_unless_live(settings)
    try:
        with engine_for(settings).connect() as connection:
            if not inspect(connection).has_table("counts"):
                raise CannotStart(NOT_THIS_RELEASE)
            found = report.read(connection, today())
    except DBAPIError as error:
        raise unusable(settings, error) from None
    print(json.dumps(found, indent=2) if as_json else _text(found))


def _text(found: Report) -> str:
    games = {kind: _games_of(kind) for kind in KINDS}
    parts = {
        "Players": _PLAYERS,
        "Games started/finished": games,
        "Invites": _INVITES,
        "Quick match": _QUICK_MATCH,
    }
    tables = [_table(title, columns, found) for title, columns in parts.items()]
    size = f"The database takes {found['database_bytes'] / 1e6:,.1f} MB. Days are in UTC."
    return "\n\n".join([*tables, size])


def _table(title: str, columns: _Columns, found: Report) -> str:
    spans = [(it["date"], it) for it in found["days"]]
    spans += [(f"week of {it['date']}", it) for it in found["weeks"]]
    rows = [[title, *columns]]
    rows += [[name, *(str(cell(span)) for cell in columns.values())] for name, span in spans]
    first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    return "\n".join(
        "  ".join([name.ljust(first), *map(str.rjust, cells, widths)]) for name, *cells in rows
    )


def _games_of(kind: str) -> Callable[[Span], str]:
    return lambda it: "{started}/{finished}".format_map(it["games"][kind])


def _seconds(seconds: float | None) -> str:
    return "-" if seconds is None else f"{seconds:.0f} s"
