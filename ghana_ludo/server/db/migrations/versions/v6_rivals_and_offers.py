"""Adds rivals, scored from the stored games, and the offers that a guest is made or accepts."""

import json
from collections.abc import Iterator, Sequence
from typing import Final

from alembic import op
from sqlalchemy import Boolean, Column, Double, Integer, String, column, false, select, table, text

from ghana_ludo.server.rivals.scores import makes_rivals, outcomes, seats_by_guest
from ghana_ludo.server.tables.rematch_offers import asked_guests
from ghana_ludo.table.model import Table
from ghana_ludo.table.serialization import table_from

revision = "6"
down_revision = "5"

_TABLES_AT_ONCE: Final = 500


def upgrade() -> None:
    op.add_column("tickets", Column("accepted", String, nullable=False, server_default=""))
    op.add_column("seats", Column("rematch_asked", Boolean, nullable=False, server_default=false()))
    rivals = op.create_table(
        "rivals",
        Column("guest", String, primary_key=True),
        Column("rival", String, primary_key=True),
        Column("won", Integer, nullable=False, server_default="0"),
        Column("lost", Integer, nullable=False, server_default="0"),
        Column("last_table", String, nullable=False, server_default=""),
        Column("played", Double, nullable=False, server_default="0"),
        Column("removed", Boolean, nullable=False, server_default=false()),
        Column("invitation", String, nullable=False, server_default="", index=True),
        Column("alerts", Integer, nullable=False, server_default="0"),
        Column("alerted", Double, nullable=False, server_default="0"),
        sqlite_with_rowid=False,
    )
    op.bulk_insert(rivals, _scores())
    _mark_rematch_offers()


def _scores() -> list[dict[str, object]]:
    run = op.get_bind().execute
    moved: dict[str, str] = dict(run(text("SELECT id, guest FROM browsers")).all())
    stored = set(run(text("SELECT id FROM guests")).scalars())
    decided = "SELECT code, min(since) FROM seats WHERE standing IN ('won', 'lost') GROUP BY code"
    ended: dict[str, float] = dict(run(text(f"{decided} HAVING count(*) > 1")).all())
    pairs: dict[tuple[str, str], tuple[int, int, str]] = {}
    for game in filter(makes_rivals, _tables(sorted(ended, key=ended.__getitem__))):
        seats = seats_by_guest(game, moved)
        for it in outcomes(game, {guest: seats[guest] for guest in seats if guest in stored}):
            won, lost, _ = pairs.get((it.guest, it.rival), (0, 0, ""))
            pairs[it.guest, it.rival] = won + it.won, lost + it.lost, game.code
    names = "guest", "rival", "won", "lost", "last_table", "played"
    rows = ((*pair, won, lost, code, ended[code]) for pair, (won, lost, code) in pairs.items())
    return [dict(zip(names, row, strict=True)) for row in rows]


def _mark_rematch_offers() -> None:
    run = op.get_bind().execute
    timed = run(text("SELECT code FROM tables WHERE deadline IS NOT NULL")).scalars().all()
    mark = text("UPDATE seats SET rematch_asked = true WHERE guest = :guest AND code = :code")
    for game in _tables(timed):
        for guest in asked_guests(game):
            run(mark, {"guest": guest, "code": game.code})


def _tables(codes: Sequence[str]) -> Iterator[Table]:
    """In the order given, and few at a time, since there may be years of them."""
    rows = table("tables", column("code"), column("data"))
    for start in range(0, len(codes), _TABLES_AT_ONCE):
        batch = codes[start : start + _TABLES_AT_ONCE]
        found = op.get_bind().execute(select(rows).where(rows.c.code.in_(batch)))
        data: dict[str, str] = dict(found.all())
        yield from (table_from(json.loads(data[code])) for code in batch if code in data)
