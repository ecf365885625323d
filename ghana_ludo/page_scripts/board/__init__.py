"""The board, in light mode and at the full table."""
