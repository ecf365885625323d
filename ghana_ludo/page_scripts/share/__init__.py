"""Sharing a picture of a result, and saving files."""
