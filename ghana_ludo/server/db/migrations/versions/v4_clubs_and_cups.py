"""Adds clubs, cups, and the list of their tables."""

from alembic import op
from sqlalchemy import Boolean, Column, Double, Integer, String

revision = "4"
down_revision = "3"


def upgrade() -> None:
    op.create_table(
        "clubs",
        Column("id", String, primary_key=True),
        Column("code", String, nullable=False, index=True, unique=True),
        Column("name", String, nullable=False),
        Column("founder", String, nullable=False),
        Column("rules", String, nullable=False),
        Column("results_revision", Integer, nullable=False),
        Column("expires", Double, nullable=False, index=True),
    )
    op.create_table(
        "club_members",
        Column("club", String, primary_key=True),
        Column("guest", String, primary_key=True, index=True),
        Column("joined", Double, nullable=False),
        Column("removed", Boolean, nullable=False),
    )
    op.create_table(
        "club_results",
        Column("club", String, primary_key=True),
        Column("code", String, primary_key=True),
        Column("guest", String, primary_key=True, index=True),
        Column("at", Double, nullable=False),
        Column("won", Integer, nullable=False),
        Column("kicks", Integer, nullable=False),
    )
    op.create_table(
        "cups",
        Column("code", String, primary_key=True),
        Column("club", String, nullable=False, index=True),
        Column("changed", Double, nullable=False),
        Column("expires", Double, nullable=False, index=True),
        Column("data", String, nullable=False),
    )
    op.create_table(
        "cup_guests",
        Column("cup", String, primary_key=True),
        Column("guest", String, primary_key=True, index=True),
    )
    op.create_table(
        "group_tables",
        Column("code", String, primary_key=True),
        Column("club", String, nullable=False, index=True),
        Column("cup", String, nullable=False, index=True),
        Column("status", String, nullable=False, index=True),
    )
