"""What the state classes write through to: the database, Redis, limits and logs. Internal.

Nothing here imports Reflex. A function that takes a `Connection` is one part of a transaction,
and runs on a database thread through `Database.run`.
"""
