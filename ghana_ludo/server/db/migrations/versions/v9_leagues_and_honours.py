"""Adds a league's end, a member's moved record, and honours, with those that are already won."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta

from alembic import op
from sqlalchemy import Column, Double, Integer, String, text

revision = "9"
down_revision = "8"

_Honour = tuple[str, str, int, str, float, str, str, str]


def upgrade() -> None:
    op.add_column("cups", Column("deadline", Double))
    op.create_index("ix_cups_deadline", "cups", ["deadline"])
    op.add_column("club_members", Column("moved_to", String, nullable=False, server_default=""))
    op.add_column("club_members", Column("moved", Double, nullable=False, server_default="0"))
    op.add_column("club_members", Column("moved_cups", String, nullable=False, server_default=""))
    honours = op.create_table(
        "honours",
        Column("club", String, primary_key=True),
        Column("key", String, primary_key=True),
        Column("place", Integer, primary_key=True, autoincrement=False),
        Column("kind", String, nullable=False),
        Column("date", Double, nullable=False),
        Column("title", String, nullable=False),
        Column("guest", String, nullable=False, index=True),
        Column("name", String, nullable=False),
    )
    won = [*_leaders(), *_champions()]
    op.bulk_insert(honours, [dict(zip(honours.c.keys(), row, strict=True)) for row in won])


def _leaders() -> Iterator[_Honour]:
    wins: dict[tuple[str, datetime], Counter[str]] = defaultdict(Counter)
    query = (
        "SELECT r.club, r.guest, r.at FROM club_results r JOIN club_members m "
        "ON m.club = r.club AND m.guest = r.guest WHERE r.won = 1 AND NOT m.removed"
    )
    for club, guest, at in op.get_bind().execute(text(query)):
        day = datetime.fromtimestamp(at, UTC)
        wins[club, datetime(day.year, day.month, 1, tzinfo=UTC)][guest] += 1
    for (club, month), counts in wins.items():
        end = (month + timedelta(days=31)).replace(day=1).timestamp()
        leaders = sorted(it for it in counts if counts[it] == max(counts.values()))
        for place, guest in enumerate(leaders):
            yield club, f"{month:%Y-%m}", place, "month", end, "", guest, ""


def _champions() -> Iterator[_Honour]:
    query = "SELECT c.club, c.code, c.changed, c.data FROM cups c JOIN clubs ON clubs.id = c.club"
    for club, code, changed, data in op.get_bind().execute(text(query)):
        cup = json.loads(data)
        if cup["rounds"] and (winner := cup["rounds"][-1][0][4]) is not None:
            yield club, code, 0, "cup", changed, cup["name"], cup["entrants"][winner][0], ""
