"""Adds Web Push's key, subscriptions and outbox, and how much of a table each player has seen."""

from alembic import op
from sqlalchemy import Column, Double, Integer, String

revision = "3"
down_revision = "2"


def upgrade() -> None:
    op.add_column("seats", Column("seen", Integer, nullable=False, server_default="0"))
    op.create_table(
        "push_keys",
        Column("id", Integer, primary_key=True, autoincrement=False),
        Column("private_key", String, nullable=False),
    )
    op.create_table(
        "push_subscriptions",
        Column("endpoint", String, primary_key=True),
        Column("p256dh", String, nullable=False),
        Column("auth", String, nullable=False),
        Column("guest", String, nullable=False, index=True),
        Column("origin", String, nullable=False),
        Column("since", Double, nullable=False),
    )
    op.create_table(
        "push_outbox",
        Column("endpoint", String, primary_key=True),
        Column("tag", String, primary_key=True),
        Column("title", String, nullable=False),
        Column("body", String, nullable=False),
        Column("path", String, nullable=False),
        Column("due", Double, nullable=False, index=True),
        Column("held_until", Double, nullable=False),
        Column("attempts", Integer, nullable=False),
    )
