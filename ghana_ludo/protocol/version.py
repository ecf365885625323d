"""The version of what pages and the server say to each other."""

from typing import Final

#: A page of another version reloads. Raise it when a command or a view changes its shape (a test
#: says when) or its meaning, and when the engine allows other moves than it did.
PROTOCOL_VERSION: Final = 4
