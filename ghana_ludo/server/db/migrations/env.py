"""Alembic runs this file. The connection and its transaction are `migrate`'s."""

from alembic import context

if __name__ == "env_py":
    context.configure(connection=context.config.attributes["connection"], render_as_batch=True)
    context.run_migrations()
