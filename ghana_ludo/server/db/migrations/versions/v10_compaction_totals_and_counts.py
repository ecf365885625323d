"""Marks ended tables for compaction, adds up clubs' results, and adds counts and indexes."""

from collections import defaultdict
from datetime import UTC, datetime

from alembic import op
from sqlalchemy import BigInteger, Column, Double, Integer, String, text

revision = "10"
down_revision = "9"


def upgrade() -> None:
    op.add_column("tables", Column("log_expires", Double))
    # Only a table that has ended has no deadline. Compaction works out each one's true time.
    op.execute("UPDATE tables SET log_expires = 0 WHERE deadline IS NULL")
    op.drop_index("ix_rivals_invitation")
    for name, rows, column, which in (
        ("ix_tables_log_expires", "tables", "log_expires", text("log_expires IS NOT NULL")),
        ("ix_seats_open", "seats", "guest", text("(standing = 'open' OR rematch_asked)")),
        ("ix_rivals_invitation", "rivals", "invitation", text("invitation <> ''")),
    ):
        op.create_index(name, rows, [column], sqlite_where=which, postgresql_where=which)
    op.create_index("ix_seats_code", "seats", ["code"])
    op.create_index("ix_seats_history", "seats", ["guest", "since", "standing", "level"])
    op.create_index("ix_clubs_named_after", "clubs", ["named_after"])
    op.drop_index("ix_club_results_guest")
    op.create_index("ix_club_results_guest_club", "club_results", ["guest", "club"])

    op.drop_index("ix_guests_seen")
    op.add_column("guests", Column("counted", Integer, nullable=False, server_default="0"))
    # Long ago, so that they count as returning.
    op.execute("UPDATE guests SET counted = 1")
    op.create_table(
        "counts",
        Column("batch", String, primary_key=True),
        Column("day", Integer, primary_key=True, autoincrement=False),
        Column("name", String, primary_key=True),
        Column("amount", BigInteger, nullable=False),
    )
    _add_up_results()


def _add_up_results() -> None:
    totals = op.create_table(
        "club_totals",
        Column("club", String, primary_key=True),
        Column("period", String, primary_key=True),
        Column("guest", String, primary_key=True, index=True),
        Column("wins", Integer, nullable=False),
        Column("games", Integer, nullable=False),
        Column("kicks", Integer, nullable=False),
    )
    sums: dict[tuple[str, str, str], tuple[int, int, int]] = defaultdict(lambda: (0, 0, 0))
    results = op.get_bind().execute(text("SELECT club, guest, at, won, kicks FROM club_results"))
    for club, guest, at, won, kicked in results:
        for period in f"{datetime.fromtimestamp(at, UTC):%Y-%m}", "ever":
            wins, games, kicks = sums[club, period, guest]
            sums[club, period, guest] = wins + won, games + 1, kicks + kicked
    rows = [dict(zip(totals.c.keys(), key + it, strict=True)) for key, it in sums.items()]
    op.bulk_insert(totals, rows)
