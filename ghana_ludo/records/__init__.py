"""A finished game as text: writing it, parsing it and checking it. Internal."""
