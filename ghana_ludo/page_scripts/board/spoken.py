"""The table in words, for a screen reader: each move, the whole position, and the news."""

from typing import Final, TypedDict

from ghana_ludo.engine.board import COLOUR_NAMES, DISTANCE, SQUARE_NAMES, START
from ghana_ludo.page_scripts.board.state import without_repeats
from ghana_ludo.page_scripts.store import read, reset, reset_on_leaving, watch, write
from ghana_ludo.page_scripts.table.views import seat_of, seating, shown
from ghana_ludo.page_scripts.talk.mutes import is_muted
from ghana_ludo.protocol.events import Event
from ghana_ludo.protocol.players import isolated
from ghana_ludo.protocol.store.board import DISPLAYED_VIEW
from ghana_ludo.protocol.store.key import Key
from ghana_ludo.protocol.store.table import SEATING, VIEW
from ghana_ludo.protocol.talk.phrases import PHRASE_TEXTS, PICTURE_NAMES
from ghana_ludo.protocol.views import Choice, View


class Spoken(TypedDict):
    number: int
    text: str


#: The latest that has been said, oldest first.
SPOKEN: Final = Key[list[Spoken]]("spoken", [])
_KEPT: Final = 6
_COLOURS: Final = {str(colour): name for colour, name in COLOUR_NAMES.items()}
_STARTS: Final = {str(colour): square for colour, square in START.items()}
_STEPS: Final = {str(colour): steps for colour, steps in DISTANCE.items()}
_THREATS: Final = {
    "near": "It can then be kicked.",
    "far": "It can then be kicked, but only after a six.",
    "": "Nobody can kick it there.",
}


def square_words(square: str) -> str:
    if square in ("yard", "home"):
        return "the yard" if square == "yard" else square
    if square[0] in _COLOURS:
        return f"square {square[1]} of {_COLOURS[square[0]]}’s lane"
    return f"square {square}"


def move_words(choice: Choice) -> str:
    """What its label leaves out."""
    way = f"Piece {choice.number}, from {square_words(choice.origin)} to"
    if choice.spot == "home":
        return f"{way} home."
    if choice.landing:
        way = f"{way} {square_words(choice.landing)}, and across to"
    return f"{way} {_standing(choice.colour, choice.spot)}. {_THREATS[choice.threat]}"


def side_words(side: str) -> str:
    """One colour's part of a position in the engine's notation."""
    colour, squares = side[0], side[2:].split(",")

    def place(square: str) -> str:
        count = len([it for it in squares if it == square])
        if square in ("yard", "home"):
            return f"{count} {'home' if square == 'home' else 'in the yard'}"
        return f"{'a block' if count > 1 else 'one'} on {_standing(colour, square)}"

    places = "; ".join(place(square) for square in without_repeats(squares))
    return f"{_COLOURS[colour]}, which starts on square {_STARTS[colour]}: {places}."


def read_position() -> None:
    sides = shown().position.split(" ")[:-1]
    told = [f"{isolated(seat_of(side[0])['name'])}, {side_words(side)}" for side in sides]
    _say(" ".join([*told, shown().prompt]))


def follow_news() -> None:
    """Says each roll, move and phrase once, when the board has shown it."""
    told, asked, heard = "", "", 0

    def tell(_: object = None) -> None:
        nonlocal told, asked, heard
        now = shown()
        step = f"{now.throws} {now.position} {now.story}"
        news = [*_last_roll(now), now.story, *_ways(now)] if step != told else []
        # Who is next shows soon enough, unless it is I or the game has stopped.
        if (news or now.prompt != asked) and (now.mine or now.status != "playing"):
            news.append(now.prompt)
        for event in now.events:
            if event.kind == "said" and event.number != heard and not is_muted(event.colour):
                heard = event.number
                news.append(_talk_words(event))
        told, asked = step, now.prompt
        _say(" ".join(news).strip())

    tell()
    watch(VIEW, tell)
    watch(DISPLAYED_VIEW, tell)
    reset_on_leaving(SPOKEN)
    _forget_old_names()


def _forget_old_names() -> None:
    """A name that its player has deleted must not stay in what was said."""
    known = [it["name"] for it in seating()["seats"]]

    def check(_: object) -> None:
        nonlocal known
        before, known = known, [it["name"] for it in seating()["seats"]]
        if known != before:
            reset(SPOKEN)

    watch(SEATING, check)


def _talk_words(said: Event) -> str:
    name = isolated(seat_of(said.colour)["name"])
    if said.at:
        return (
            f"{name} throws {PICTURE_NAMES[said.detail]} at {isolated(seat_of(said.at)['name'])}."
        )
    return f"{name} says {PHRASE_TEXTS[said.detail]}"


def _last_roll(now: View) -> list[str]:
    """A roll that ends the game has no story of its own."""
    rolls = [it for it in now.events if it.kind == "rolled" and now.status == "finished"]
    return [f"{isolated(seat_of(it.colour)['name'])} rolled {it.face}." for it in rolls[-1:]]


def _ways(now: View) -> list[str]:
    moves = [it.detail for it in now.events if it.kind == "moved"][-1:]
    ways = [it.replace("<", ">").replace("/", ">").replace("x", "").split(">") for it in moves]
    return [f"From {square_words(way[0])} to {square_words(way[-1])}." for way in ways]


def _standing(colour: str, square: str) -> str:
    return f"{square_words(square)}, {_STEPS[colour][SQUARE_NAMES.index(square)]} from home"


def _say(text: str) -> None:
    if text:
        number = sum(it["number"] for it in read(SPOKEN)[-1:]) + 1
        write(SPOKEN, [*read(SPOKEN)[1 - _KEPT :], Spoken(number=number, text=text)])
