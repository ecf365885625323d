"""Judges commands. `act` is the only way in which a table changes."""

from ghana_ludo.table.referee.dispatch import act

__all__ = ["act"]
