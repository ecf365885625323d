"""The twelve: the avatars as opponents, each with a character and a rung."""
