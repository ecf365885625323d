"""Knockout cups: entries, the draw, pairing and advancing. Pure functions. Internal."""
