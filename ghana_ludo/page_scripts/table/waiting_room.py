"""A friends' table before the start. A change shows at once, while it is on its way."""

from typing import Final, cast

from ghana_ludo.engine import COLOURS, Colour
from ghana_ludo.engine.board import PARTNER
from ghana_ludo.page_scripts.effects import on_leaving
from ghana_ludo.page_scripts.lobby import rule_words
from ghana_ludo.page_scripts.lobby.guest import UNSENT
from ghana_ludo.page_scripts.router import go_to
from ghana_ludo.page_scripts.sound import chime
from ghana_ludo.page_scripts.store import read, reset, write
from ghana_ludo.page_scripts.table.dispatcher import send
from ghana_ludo.page_scripts.table.outbox import unanswered
from ghana_ludo.page_scripts.table.views import my_seat, seating
from ghana_ludo.page_scripts.ui.notices import notify
from ghana_ludo.page_scripts.ui.people import (
    DRAFT,
    Person,
    as_drafted,
    as_offered,
    both_colours,
    draft,
)
from ghana_ludo.protocol.commands import Arrange, Sit
from ghana_ludo.protocol.lobby import Rival
from ghana_ludo.protocol.players import isolated
from ghana_ludo.protocol.rules_codec import RuleValues
from ghana_ludo.protocol.store.key import Key
from ghana_ludo.protocol.views import SeatView, Teams, teams_of

_INVITATION: Final = "Come and play Ludo with me, the Ghana way!"
_PEOPLE_SEATED: Final = Key[int]("people_seated", 0)


def me(name: str, avatar: str) -> Person:
    """`name` and `avatar` are what this guest used last time."""
    free = seating()["free"]
    if not seating()["me"]:
        chosen = [it for it in free if it == read(DRAFT).get("colour")]
        seated = [it["name"] for it in others() if not it["computer"]]
        return {**as_offered(name, avatar, seated), "colour": [*chosen, *free, *COLOURS][0]}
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


def host_name() -> str:
    return next((it["name"] for it in seating()["seats"] if it["host"]), "")


def start_words() -> str:
    count = len(seating()["seats"])
    if not seating()["not_ready"]:
        return f"Start with {count} players"
    return "Each side needs a player" if count > 1 else "Waiting for a friend…"


def has_lone_player() -> bool:
    sides = [it["side"] for it in seating()["seats"]]
    lone = any(sum(it == side for it in sides) == 1 for side in sides)
    return lone and seating()["teams"] == "partners" and not seating()["not_ready"]


def size() -> int:
    return [seating()["size"], *[it.size for it in _arrangements() if it.size]][-1]


def is_slow() -> bool:
    asked = [it.slow for it in _arrangements() if it.slow is not None]
    return asked[-1] if asked else seating()["slow"]


def rules() -> RuleValues:
    latest = seating()["rules"]
    for sent in _arrangements():
        latest = {**latest, **cast(RuleValues, sent.rules or {})}
    return latest


def teams() -> Teams:
    return teams_of(rules()["partners"], size())


def summary() -> str:
    line = rule_words.summary(rules(), size())
    return f"Slow table · {line}" if is_slow() else line


def minutes() -> str:
    return "" if is_slow() else rule_words.minutes_of(rules(), len(seating()["seats"]))


def invitation(invited: list[Rival]) -> str:
    names = ", ".join(isolated(it["name"]) for it in invited)
    return f"{names}, let’s play Ludo again!" if names else _INVITATION


def chime_on_arrival(people: int) -> None:
    before = read(_PEOPLE_SEATED)
    if 0 < before < people:
        chime()
    write(_PEOPLE_SEATED, people)


def people_seated() -> int:
    return len([it for it in seating()["seats"] if not it["computer"]])


def set_size(seats: int) -> None:
    send(Arrange(seats))


def set_slow(on: bool) -> None:
    send(Arrange(slow=on))


def set_rules(changed: RuleValues) -> None:
    send(Arrange(rules={**changed}))


def set_teams(chosen: Teams) -> None:
    send(Arrange(2 if chosen == "two_colours" else len(COLOURS), {"partners": chosen != "none"}))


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
