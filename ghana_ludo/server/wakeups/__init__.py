"""Background work, and what wakes it."""
