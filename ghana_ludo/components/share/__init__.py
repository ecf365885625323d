"""Sharing a picture of a result."""
