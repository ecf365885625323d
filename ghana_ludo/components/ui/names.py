"""Players' names, which no translator may change, alone and inside a view's sentences."""

from typing import Any

import reflex as rx

from ghana_ludo.components.client.store import use
from ghana_ludo.components.ui.avatars import colour_name
from ghana_ludo.protocol.players import AVATAR_NAMES, NAME_END, NAME_START
from ghana_ludo.protocol.store.page import SETTINGS
from ghana_ludo.protocol.store.table import MUTED, SEATING
from ghana_ludo.protocol.views import SeatingView
from ghana_ludo.reflex_adapter.expressions import Expression, dynamic, each, let, shared, when


@shared
def _name_to_show(
    name: Expression, table: Expression, muted: Expression, hide_all: Expression
) -> Expression:
    seats = dynamic(table, SeatingView).seats

    def avatar_name(seat: Expression) -> Expression:
        title = dynamic(AVATAR_NAMES)[seat.avatar]
        taken = seats.some(lambda other: (other != seat) & other.name.startsWith(title))
        return when(taken, f"{title} ({colour_name(seat.colour)})", title)

    def shown(seat: Expression) -> Expression:
        stranger = seat & ~seat.mine & (dynamic(table, SeatingView).kind == "quick")
        return when(stranger & (hide_all | muted.includes(seat.colour)), avatar_name(seat), name)

    return let(seats.find(lambda seat: seat.name == name), shown)


def shown_name(name: Any) -> Expression:
    """A stranger who is muted, or whose name is hidden, goes by their avatar's."""
    return _name_to_show(name, use(SEATING), use(MUTED), use(SETTINGS).hide_names)


def player_name(name: Any) -> rx.Component:
    return rx.el.bdi(shown_name(name), custom_attrs={"translate": "no"})


def sentence(text: Any) -> rx.Component:
    """A view's words, in which names are marked."""
    parts = _parts(text)
    # Keyed, so that a translator is given each new sentence whole.
    return rx.el.span(
        each(parts, lambda part, index: rx.cond(index.to(int) % 2, player_name(part), part)),
        key=text,
    )


def plain_sentence(text: Any) -> Expression:
    """The same as text, for a picture or a message."""
    parts = _parts(text)
    return parts.map(lambda part, index: when(index.to(int) % 2, shown_name(part), part)).join("")


def _parts(text: Any) -> Expression:
    """Every second one is a name."""
    return dynamic(text).replaceAll(NAME_END, NAME_START).split(NAME_START)
