"""Stored tables and records, who is at each table, and processes for the computer players."""
