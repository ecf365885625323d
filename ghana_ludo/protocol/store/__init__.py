"""The keys of the page's store, which the pages and browser Python both read and write.

Pages use them through components/client/store.py, which fails the build on a field that a key's
type lacks. Browser Python uses them through browser/page.py, where mypy does the same.
"""

from ghana_ludo.protocol.store import (
    board,
    forms,
    groups,
    learn,
    loading,
    local_game,
    page,
    puzzle,
    replay,
    share,
    table,
)

__all__ = [
    "board",
    "forms",
    "groups",
    "learn",
    "loading",
    "local_game",
    "page",
    "puzzle",
    "replay",
    "share",
    "table",
]
