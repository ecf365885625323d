"""Getting the full table, keeping the app offline, installing it and updating it."""
