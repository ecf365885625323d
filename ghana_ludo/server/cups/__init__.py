"""Cups in the database, and the tables of their matches."""
