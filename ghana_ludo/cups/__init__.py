"""Cups and leagues: entries, the draw, pairing, advancing and ranking. Pure functions. Internal."""
