"""Adds each game's date, what a club keeps through a hand-over, and when an alert goes stale."""

from alembic import op
from sqlalchemy import Boolean, Column, Double, String, false

revision = "5"
down_revision = "4"


def upgrade() -> None:
    op.add_column("seats", Column("date", Double, nullable=False, server_default="0"))
    op.execute("UPDATE seats SET date = since WHERE standing IN ('won', 'lost')")
    op.add_column("clubs", Column("named_after", String, nullable=False, server_default=""))
    op.execute("UPDATE clubs SET named_after = founder")
    op.add_column("clubs", Column("new_founder", Boolean, nullable=False, server_default=false()))
    op.add_column("push_outbox", Column("expires", Double, nullable=False, server_default="0"))
    op.execute("UPDATE push_outbox SET expires = due + 15 * 60")
    op.add_column(
        "push_subscriptions", Column("quiet_until", Double, nullable=False, server_default="0")
    )
