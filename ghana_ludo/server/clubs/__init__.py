"""Clubs in the database: their members and their standings."""
