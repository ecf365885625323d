"""One module for each change of schema. A released one is never edited."""
