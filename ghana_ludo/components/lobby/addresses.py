"""The query by which an address carries a level, a number of players and a length."""

from typing import Any, Final

from ghana_ludo.components.client.router import location
from ghana_ludo.reflex_adapter.expressions import Expression, dynamic, new, window

#: The open page's query, as URLSearchParams.
query: Final = new(window.URLSearchParams, location.search)


def queue_query(level: Any, size: Any, length: Any) -> Expression:
    return dynamic(f"?level={level}&size={size}&length={length}")
