"""Guests: their profiles, moving them to another browser, and deleting them."""
