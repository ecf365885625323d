"""The form that sets up a game on this device. Its length and first player serve others too."""

from collections.abc import Callable
from typing import Final, TypedDict, cast

from ghana_ludo.engine import COLOURS, LEVELS, Colour
from ghana_ludo.engine.board import PARTNER
from ghana_ludo.page_scripts.lobby.corners import Corner, empty_corner
from ghana_ludo.page_scripts.lobby.rule_words import length, length_rules, level_rules
from ghana_ludo.page_scripts.store import read, write
from ghana_ludo.page_scripts.ui.notices import notify
from ghana_ludo.page_scripts.ui.people import Person, both_colours, colour_name, side_of
from ghana_ludo.page_scripts.ui.sheets import close_sheet, open_sheet
from ghana_ludo.protocol.players import AVATAR_NAMES, AVATARS, SEAT_ORDER, PlayerChoice, isolated
from ghana_ludo.protocol.rules_codec import RuleValues, rule_values
from ghana_ludo.protocol.store.key import Key
from ghana_ludo.protocol.store.local_game import LOCAL_REQUEST, LocalRequest
from ghana_ludo.protocol.views import Teams, teams_of


class Setup(TypedDict):
    count: int
    rules: RuleValues
    players: list[PlayerChoice]
    #: Whether "Come out on a 1" was on before Short switched it on.
    enter_on_one: bool


ChangeRules = Callable[[RuleValues], object]

_PLAYERS: Final = [
    PlayerChoice(
        name=AVATAR_NAMES[avatar], avatar=avatar, colour=colour, who="regular" if n else "person"
    )
    for n, (colour, avatar) in enumerate(zip(SEAT_ORDER, AVATARS, strict=False))
]
_SETUP: Final = Setup(
    count=2, rules=rule_values(LEVELS["medium"]), players=_PLAYERS, enter_on_one=False
)
SETUP: Final = Key[Setup]("setup", _SETUP, remembered=True)
#: The second player's own colour, while Two colours each keeps them from it.
_GIVEN_UP: Final = Key[Colour | None]("given_up", None)
#: The place among the players of the one whose sheet was opened last.
_EDITED: Final = Key[int]("edited_player", 0)


def rules() -> RuleValues:
    """A form that an earlier release remembered lacks the later rules."""
    return {**SETUP.default["rules"], **read(SETUP)["rules"]}


def teams() -> Teams:
    return teams_of(rules()["partners"], read(SETUP)["count"])


def usual_length() -> str:
    """The length that this player chose last."""
    return "short" if length(rules()) == "short" else "full"


def has_computer() -> bool:
    return any(it["who"] != "person" for it in _seated())


def corners() -> list[Corner]:
    by_colour = {it["colour"]: it for it in _seated()}

    def corner(colour: Colour) -> Corner:
        player, partner = by_colour.get(colour), by_colour.get(PARTNER[colour])
        if player:
            name, avatar = player["name"], player["avatar"]
            note, tap = _note(player), f"Change {isolated(name)}"
            return Corner(
                colour=colour, avatar=avatar, name=name, note=note, look="seated", tap=tap
            )
        if partner and teams() == "two_colours":
            name, avatar = partner["name"], partner["avatar"]
            return Corner(colour=colour, avatar=avatar, name=name, note="", look="faint", tap="")
        return empty_corner(colour, "Add a player", f"Add a player as {colour_name(colour)}")

    return [corner(it) for it in COLOURS]


def tap_corner(colour: Colour) -> None:
    """Opens a player's sheet, or seats one more of the kind that the last one is."""
    colours = [it["colour"] for it in _seated()]
    if colour in colours:
        write(_EDITED, colours.index(colour))
        open_sheet("seat")
    else:
        change_player(len(colours), {"colour": colour, "who": _seated()[-1]["who"]})
        _set_count(len(colours) + 1)


def edited() -> Person:
    return cast(Person, read(SETUP)["players"][read(_EDITED)])


def change_edited(changed: Person) -> None:
    """A name that came with an avatar goes with it, except for my own."""
    before, avatar = edited(), changed.get("avatar")
    if avatar and read(_EDITED) and before["name"] == AVATAR_NAMES[before["avatar"]]:
        changed = {**changed, "name": AVATAR_NAMES[avatar]}
    change_player(read(_EDITED), changed)
    _part_the_sides()


def set_who(who: str) -> None:
    change_edited({"who": who})


def edits_me() -> bool:
    return read(_EDITED) == 0


def may_remove() -> bool:
    return not edits_me() and read(SETUP)["count"] > 2


def remove_edited() -> None:
    everyone, place = read(SETUP)["players"], read(_EDITED)
    close_sheet()
    _set_players([*everyone[:place], *everyone[place + 1 :], everyone[place]])
    _set_count(read(SETUP)["count"] - 1)
    _part_the_sides()


def set_rules(changed: RuleValues) -> None:
    latest: RuleValues = {**rules(), **changed}
    write(SETUP, read(SETUP) | {"rules": latest})


def set_rule(change: ChangeRules, name: str, value: bool | int) -> None:
    change(cast(RuleValues, {name: value}))


def set_level(change: ChangeRules, name: str) -> None:
    change(level_rules(name))


def set_length(change: ChangeRules, before: RuleValues, name: str) -> None:
    """The choice is remembered for the next game of any kind, too."""
    changed = length_rules(name)
    if length(before) != "short":
        write(SETUP, read(SETUP) | {"enter_on_one": before["enter_on_one"]})
    if name == "full":
        changed["enter_on_one"] = read(SETUP)["enter_on_one"]
    set_rules(changed)
    change(changed)


def set_teams(chosen: Teams) -> None:
    set_rules({"partners": chosen != "none"})
    _set_count({"partners": 4, "two_colours": 2}.get(chosen, read(SETUP)["count"]))
    given_up = read(_GIVEN_UP)
    if chosen != "two_colours" and given_up:
        change_player(1, {"colour": given_up})
    _part_the_sides()


def change_player(place: int, changed: Person) -> None:
    """Whoever had the colour or the avatar that this player takes gets this player's old one."""
    before = read(SETUP)["players"][place]
    chosen = cast(PlayerChoice, {**before, **changed})

    def displaced(other: PlayerChoice) -> PlayerChoice:
        colour = before["colour"] if other["colour"] == chosen["colour"] else other["colour"]
        avatar = before["avatar"] if other["avatar"] == chosen["avatar"] else other["avatar"]
        # A name that came with the avatar goes with it, if it is a computer's or has been taken.
        replaceable = other["who"] != "person" or other["name"] == chosen["name"]
        unnamed = replaceable and other["name"] == AVATAR_NAMES[other["avatar"]]
        name = AVATAR_NAMES[avatar] if unnamed else other["name"]
        return PlayerChoice(name=name, avatar=avatar, colour=colour, who=other["who"])

    if "colour" in changed:
        write(_GIVEN_UP, None)
    everyone = enumerate(read(SETUP)["players"])
    _set_players([chosen if n == place else displaced(it) for n, it in everyone])


def fill_seats_with(company: str) -> None:
    """Makes the players after the first all "people", or all the "computer"."""

    def seated(place: int, player: PlayerChoice) -> PlayerChoice:
        strength = "regular" if player["who"] == "person" else player["who"]
        return {**player, "who": strength if place and company == "computer" else "person"}

    _set_players([seated(place, it) for place, it in enumerate(read(SETUP)["players"])])


def start() -> None:
    write(LOCAL_REQUEST, LocalRequest(do="start", rules=rules(), players=_seated()))


def _seated() -> list[PlayerChoice]:
    return read(SETUP)["players"][: read(SETUP)["count"]]


def _note(player: PlayerChoice) -> str:
    who = "You" if player is read(SETUP)["players"][0] else ""
    if player["who"] != "person":
        who = f"Computer, {player['who']}"
    side = f"side {side_of(player['colour'])}" if teams() == "partners" else ""
    return " · ".join(it for it in (who, side) if it)


def _part_the_sides() -> None:
    """With two colours each, moves the second player off the first one's side, and says so."""
    first, second = read(SETUP)["players"][:2]
    if teams() == "two_colours" and side_of(first["colour"]) == side_of(second["colour"]):
        beside = COLOURS[(COLOURS.index(first["colour"]) + 1) % len(COLOURS)]
        change_player(1, {"colour": beside})
        write(_GIVEN_UP, second["colour"])
        notify(f"{_plays(first['name'], first['colour'])}, so {_plays(second['name'], beside)}.")


def _set_count(count: int) -> None:
    write(SETUP, read(SETUP) | {"count": count})


def _set_players(everyone: list[PlayerChoice]) -> None:
    write(SETUP, read(SETUP) | {"players": everyone})


def _plays(name: str, colour: Colour) -> str:
    return f"{isolated(name)} plays {both_colours(colour)}"
