"""Ludo as Ghana plays it."""
