"""The table's views, as components draw them."""

from typing import Final

from ghana_ludo.components.client.store import read, use
from ghana_ludo.protocol.store.board import DISPLAYED_VIEW
from ghana_ludo.protocol.store.table import SEATING, VIEW

seating: Final = use(SEATING)
#: The latest view, for controls; and the same for handlers.
view: Final = use(VIEW)
view_now: Final = read(VIEW)
#: The view that the board has finished showing, for words.
shown: Final = use(DISPLAYED_VIEW) | use(VIEW)
my_seat: Final = seating.seats.find(lambda seat: seat.mine)
