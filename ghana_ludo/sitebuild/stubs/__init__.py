"""Modules that take the place of others in the browser's library. library.py says which."""
