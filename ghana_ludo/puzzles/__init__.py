"""The puzzles of /puzzle: what was mined, and what the page shows of it. Internal."""
