"""The full table. Only stage, painter and speaker touch the browser; the rest is pure."""
