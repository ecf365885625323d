"""A table's screen: its commands, its words and its controls."""
