"""What the players say, and muting them."""

from typing import Final, TypedDict

from ghana_ludo.page_scripts.dom import window
from ghana_ludo.page_scripts.store import read, write
from ghana_ludo.page_scripts.table.dispatcher import send
from ghana_ludo.page_scripts.table.views import seating, shown
from ghana_ludo.page_scripts.ui.notices import keep
from ghana_ludo.page_scripts.ui.sheets import close_sheet
from ghana_ludo.protocol.commands import Say
from ghana_ludo.protocol.store.key import Key
from ghana_ludo.protocol.views import SeatView


class Mutes(TypedDict):
    #: Each is a table's code, a space, and the letters of a player's colours.
    seats: list[str]


class Bubble(TypedDict):
    colour: str
    number: int
    text: str
    mood: str


MUTES: Final = Key[Mutes]("mutes", Mutes(seats=[]), remembered=True)
#: The number of the latest event whose bubbles have been up for long enough.
BUBBLES_SEEN: Final = Key[int]("bubbles_seen", 0)
_MUTES_KEPT: Final = 30
_BUBBLE_MS: Final = 2800


def say(phrase: str) -> None:
    close_sheet()
    send(Say(phrase))


def muted_at(code: str) -> str:
    """The letters of the colours that are muted at this table."""
    return "".join(it.split(" ")[1] for it in read(MUTES)["seats"] if it.startswith(f"{code} "))


def is_muted(colour: str) -> bool:
    return colour in muted_at(seating()["code"])


def other_players() -> list[SeatView]:
    return [it for it in seating()["seats"] if not (it["mine"] or it["second_colour"])]


def mute(name: str, on: bool) -> None:
    colours = "".join(it["colour"] for it in seating()["seats"] if it["name"] == name)
    entry = f"{seating()['code']} {colours}"
    others = [it for it in read(MUTES)["seats"] if it != entry][-_MUTES_KEPT:]
    keep(MUTES, Mutes(seats=[*others, entry] if on else others))


def keep_mutes_for(next_code: str) -> None:
    """At a rematch everybody has the same colour, and stays muted."""
    code = seating()["code"]
    write(MUTES, Mutes(seats=[it.replace(code, next_code) for it in read(MUTES)["seats"]]))


def _bubbles() -> list[Bubble]:
    return [
        Bubble(colour=it.colour, number=it.number, text=it.text, mood=it.mood)
        for it in shown().bubbles
        if it.number > read(BUBBLES_SEEN) and not is_muted(it.colour)
    ]


def bubble_of(colour: str) -> Bubble:
    silent = Bubble(colour=colour, number=0, text="", mood="calm")
    return next((it for it in _bubbles() if it["colour"] == colour), silent)


def phrase_of(colour: str) -> str:
    """What a player has chosen to say. On the result it stays."""
    said = [it for it in shown().bubbles if it.colour == colour and not is_muted(colour)]
    return said[0].text if said and said[0].phrase else ""


def last_bubble() -> int:
    return sum(it.number for it in shown().bubbles[-1:])


def expire_bubbles(latest: int, code: str) -> None:
    """A bubble goes by itself, though no new view comes to take it away."""

    def heard() -> None:
        if seating()["code"] == code:
            write(BUBBLES_SEEN, max(latest, read(BUBBLES_SEEN)))

    window.setTimeout(heard, _BUBBLE_MS)
