"""Reflex components: data in, callbacks out. None of them knows the server's state."""
