"""A friends' table before the start. A change shows at once, while it is on its way."""

from typing import cast

from ghana_ludo.computer import Strength
from ghana_ludo.engine import COLOURS, Colour
from ghana_ludo.engine.board import PARTNER
from ghana_ludo.page_scripts.effects import on_leaving
from ghana_ludo.page_scripts.lobby.guest import UNSENT
from ghana_ludo.page_scripts.router import go_to
from ghana_ludo.page_scripts.store import read, reset, write
from ghana_ludo.page_scripts.table.dispatcher import send
from ghana_ludo.page_scripts.table.outbox import unanswered
from ghana_ludo.page_scripts.table.views import my_seat, seating
from ghana_ludo.page_scripts.ui.notices import notify
from ghana_ludo.page_scripts.ui.people import (
    DRAFT,
    Person,
    as_drafted,
    both_colours,
    colour_name,
    draft,
    side_of,
)
from ghana_ludo.protocol.commands import AddComputer, Arrange, FreeSeat, Sit, Swap
from ghana_ludo.protocol.rules_codec import RuleValues
from ghana_ludo.protocol.views import SeatView, Teams, teams_of


def me(name: str, avatar: str) -> Person:
    """`name` and `avatar` are what this guest used last time."""
    free = seating()["free"]
    if not seating()["me"]:
        chosen = [it for it in free if it == read(DRAFT).get("colour")]
        return {**as_drafted(name, avatar), "colour": [*chosen, *free, *COLOURS][0]}
    name, avatar, colour = seating()["my_name"], my_seat()["avatar"], my_seat()["colour"]
    for sent in unanswered():
        if isinstance(sent, Sit):
            name = name if sent.name is None else sent.name
            avatar, colour = sent.avatar or avatar, sent.colour or colour
    return {"colour": colour, **as_drafted(name, avatar)}


def change_me(changed: Person) -> None:
    if seating()["me"]:
        send(Sit(changed.get("name"), changed.get("avatar"), changed.get("colour")))
    else:
        draft(changed)


def rename() -> None:
    if seating()["me"] and "name" in read(DRAFT):
        send(Sit(read(DRAFT)["name"]))


def take_seat(person: Person) -> None:
    if seating()["me"]:
        rename()
        return
    # With no colour picked the referee gives a free one, so two friends can sit down at once.
    chose = read(DRAFT).get("colour") == person["colour"]
    send(Sit(person["name"], person["avatar"], person["colour"] if chose else None))


def drop_draft(seated: bool) -> None:
    if seated:
        reset(DRAFT)


def drop_confirmed_name(name: str) -> None:
    if name and read(DRAFT).get("name", "").strip() == name:
        reset(DRAFT)


def leave() -> None:
    """Whichever page next reaches the server tells it, so this works with no connection too."""
    write(UNSENT, read(UNSENT) | {"leave": seating()["code"]})
    go_to("/")


def taken_colours() -> list[Colour]:
    table = seating()
    both = table["teams"] == "two_colours" and table["me"]
    own = [my_seat()["colour"], *([PARTNER[my_seat()["colour"]]] if both else [])]
    return [it for it in COLOURS if it not in table["free"] and it not in own]


def taken_avatars() -> list[str]:
    return [it["avatar"] for it in others() if not it["computer"]]


def others() -> list[SeatView]:
    return [it for it in seating()["seats"] if not it["mine"]]


def free_seats() -> list[Colour]:
    return seating()["free"][: seating()["size"] - len(seating()["seats"])]


def host_name() -> str:
    return next((it["name"] for it in seating()["seats"] if it["host"]), "")


def colours(colour: Colour) -> str:
    """Like "green", "green · your partner" or "green and blue · side B"."""
    teams = seating()["teams"]
    own = both_colours(colour) if teams == "two_colours" else colour_name(colour)
    side = "your partner" if side_of(colour) == my_seat()["side"] else f"side {side_of(colour)}"
    return own if teams == "none" else f"{own} · {side}"


def seat_note(seat: SeatView) -> str:
    if seat["computer"]:
        who = "Computer" if seating()["is_host"] else f"Computer, {seat['computer']}"
    else:
        who = ("Host" if seat["host"] else "Ready") if seat["connected"] else "Not connected"
    return f"{who} · {colours(seat['colour'])}"


def start_words() -> str:
    count = len(seating()["seats"])
    if not seating()["not_ready"]:
        return f"Start with {count} players"
    return "Waiting for a friend…" if count == 1 else "Each side needs a player"


def has_lone_player() -> bool:
    sides = [it["side"] for it in seating()["seats"]]
    lone = any(sum(it == side for it in sides) == 1 for side in sides)
    return lone and seating()["teams"] == "partners" and not seating()["not_ready"]


def size() -> int:
    return [seating()["size"], *[it.size for it in _arrangements() if it.size]][-1]


def is_slow() -> bool:
    asked = [it.slow for it in _arrangements() if it.slow is not None]
    return asked[-1] if asked else seating()["kind"] == "slow"


def rules() -> RuleValues:
    latest = seating()["rules"]
    for sent in _arrangements():
        latest = {**latest, **cast(RuleValues, sent.rules or {})}
    return latest


def teams() -> Teams:
    return teams_of(rules()["partners"], size())


def set_size(seats: int) -> None:
    send(Arrange(seats))


def set_slow(on: bool) -> None:
    send(Arrange(slow=on))


def set_rules(changed: RuleValues) -> None:
    send(Arrange(rules={**changed}))


def set_teams(chosen: Teams) -> None:
    send(Arrange(2 if chosen == "two_colours" else len(COLOURS), {"partners": chosen != "none"}))


def seat_computer(colour: Colour, strength: Strength) -> None:
    send(AddComputer(colour, strength))


def free_seat(colour: Colour) -> None:
    send(FreeSeat(colour))


def swap_with(colour: Colour) -> None:
    send(Swap(my_seat()["colour"], colour))


def say_if_moved(colour: str, two_colours: bool) -> None:
    """With two colours each, the referee moves a player whose colour is on the other's side."""

    def compare() -> None:
        now = my_seat()["colour"]
        if colour and now and now != colour and seating()["teams"] == "two_colours":
            notify(f"The other player has your side, so you now play {both_colours(now)}.")

    if not two_colours:
        on_leaving(compare)


def _arrangements() -> list[Arrange]:
    return [it for it in unanswered() if isinstance(it, Arrange)]
