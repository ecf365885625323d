"""Players' names, alone and inside a view's sentences."""

from ghana_ludo.engine.board import COLOUR_NAMES
from ghana_ludo.page_scripts.store import read
from ghana_ludo.page_scripts.table.talk import is_muted
from ghana_ludo.page_scripts.table.views import seating
from ghana_ludo.protocol.players import AVATAR_NAMES, NAME_END, NAME_START, isolated
from ghana_ludo.protocol.store.page import SETTINGS


def shown_name(name: str) -> str:
    """A stranger who is muted, or whose name is hidden, goes by their avatar's."""
    seats = seating()["seats"]
    seat = next((it for it in seats if it["name"] == name), None)
    if seat is None or seat["mine"] or seating()["kind"] != "quick":
        return name
    if not (read(SETTINGS)["hide_names"] or is_muted(seat["colour"])):
        return name
    title = AVATAR_NAMES[seat["avatar"]]
    taken = any(it is not seat and it["name"].startswith(title) for it in seats)
    return f"{title} ({COLOUR_NAMES[seat['colour']]})" if taken else title


def sentence_parts(text: str) -> list[str]:
    """Every second one is a name."""
    return text.replace(NAME_END, NAME_START).split(NAME_START)


def plain_sentence(text: str) -> str:
    """With the names that this player is shown, for a picture or a message."""
    parts = enumerate(sentence_parts(text))
    return "".join(isolated(shown_name(part)) if place % 2 else part for place, part in parts)


def name_and_number(name: str) -> list[str]:
    """A name, and the " (2)" that tells it from another, which must not be cut off with it."""
    last = name.split(" (")[-1]
    numbered = last != name and last.endswith(")") and all(it in "0123456789" for it in last[:-1])
    return [name[: -len(last) - 2], f"\u00a0({last}"] if numbered else [name, ""]
