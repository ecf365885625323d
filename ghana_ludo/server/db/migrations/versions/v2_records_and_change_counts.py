"""Keeps finished games' records, and counts each guest's changes to a table."""

from alembic import op
from sqlalchemy import Column, Integer, LargeBinary, String

revision = "2"
down_revision = "1"


def upgrade() -> None:
    op.add_column("seats", Column("changes", Integer, nullable=False, server_default="0"))
    op.create_table(
        "records",
        Column("code", String, primary_key=True),
        Column("gzipped", LargeBinary, nullable=False),
    )
