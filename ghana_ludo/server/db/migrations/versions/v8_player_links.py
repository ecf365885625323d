"""Replaces one-time links with lasting ones, and tells a guest's browsers from their old ids."""

from alembic import op
from sqlalchemy import Boolean, Column, Double, String, false

revision = "8"
down_revision = "7"


def upgrade() -> None:
    op.drop_table("carries")
    op.create_table(
        "player_links",
        Column("secret_hash", String, primary_key=True),
        Column("guest", String, nullable=False, index=True),
        Column("browser", String, nullable=False),
        Column("salt", String, nullable=False),
    )
    op.create_table(
        "former_ids",
        Column("id", String, primary_key=True),
        Column("guest", String, nullable=False, index=True),
    )
    op.execute("INSERT INTO former_ids (id, guest) SELECT id, guest FROM browsers")
    # Each guest's first browser, so that it is counted and can be signed out.
    op.execute("INSERT INTO browsers (id, guest) SELECT DISTINCT guest, guest FROM former_ids")
    op.add_column("browsers", Column("owner", String, nullable=False, server_default=""))
    op.create_index("ix_browsers_owner", "browsers", ["owner"])
    op.add_column("browsers", Column("since", Double, nullable=False, server_default="0"))
    op.add_column("browsers", Column("signed_out", Boolean, nullable=False, server_default=false()))
    op.add_column("guests", Column("progress", String, nullable=False, server_default=""))
