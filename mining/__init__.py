"""Finds the puzzles of /puzzle. See docs/puzzles.md."""
