"""The screens of a finished game's replay and review."""
