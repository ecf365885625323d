"""Guests: their profiles, their browsers and links, and deleting them."""
