"""The first release's schema."""

from typing import Any

from alembic import op
from sqlalchemy import Column, Double, Integer, String

revision = "1"
down_revision = None


def _key(name: str, kind: Any = String) -> Column[Any]:
    return Column(name, kind, primary_key=True, autoincrement=False)


def _column(name: str, kind: Any = String, index: bool = False) -> Column[Any]:
    return Column(name, kind, nullable=False, index=index)


def upgrade() -> None:
    op.create_table(
        "tables",
        _key("code"),
        _column("revision", Integer),
        Column("deadline", Double, index=True),
        _column("data"),
    )
    op.create_table(
        "log",
        _key("code"),
        _key("revision", Integer),
        _column("actor"),
        _column("at", Double),
        _column("command"),
        _column("events"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "seats",
        _key("guest"),
        _key("code"),
        _column("standing"),
        _column("since", Double),
        _column("level"),
    )
    op.create_table(
        "guests",
        _key("id"),
        _column("name"),
        _column("avatar"),
        _column("seen", Double, index=True),
    )
    op.create_table("browsers", _key("id"), _column("guest", index=True))
    op.create_table(
        "carries", _key("guest"), _column("token_hash", index=True), _column("expires", Double)
    )
    op.create_table(
        "tickets",
        _key("guest"),
        _column("name"),
        _column("avatar"),
        _column("queue"),
        _column("since", Double),
        _column("seen", Double),
        _column("code", index=True),
    )
    op.create_table("workers", _key("id"), _column("seen", Double))
    op.create_table("presence", _key("place"), _key("guest"), _key("worker"))
    op.create_table("outages", _key("until", Double), _column("since", Double))
    pulse = op.create_table("pulse", _key("id", Integer), Column("at", Double))
    op.bulk_insert(pulse, [{"id": 1, "at": None}])
