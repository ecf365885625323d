"""Lessons and puzzles. Their views are made by the referee when the pages are built."""
