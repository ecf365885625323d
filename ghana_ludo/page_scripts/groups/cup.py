"""The page of a cup or a league: what the server has sent of it, and my match."""

from collections.abc import Callable
from typing import Final, cast

from ghana_ludo.page_scripts.dom import document, sessionStorage
from ghana_ludo.page_scripts.effects import listen
from ghana_ludo.page_scripts.groups import lists
from ghana_ludo.page_scripts.router import go_to
from ghana_ludo.page_scripts.share.card import Card, CardRow
from ghana_ludo.page_scripts.store import read, write
from ghana_ludo.protocol.groups.changes import Changes
from ghana_ludo.protocol.groups.cups import (
    FEWEST_PLAYERS,
    NOBODY,
    ON_A_BOARD,
    BracketView,
    CupLists,
    CupPlayer,
    CupView,
    MatchView,
    MyCupView,
    RoundView,
)
from ghana_ludo.protocol.players import isolated
from ghana_ludo.protocol.store.key import Key, blank
from ghana_ludo.table.policy import CUP_ARRIVAL_SECONDS

CUP: Final = Key[CupView]("cup", blank(CupView))
BRACKET: Final = Key[BracketView]("bracket", blank(BracketView))
MY_CUP: Final = Key[MyCupView]("my_cup", blank(MyCupView))
WAIT_MINUTES: Final = CUP_ARRIVAL_SECONDS // 60
_NO_PLAYER: Final = blank(CupPlayer)
_LAST_MATCH_OPENED: Final = "ludo.cup-match"


def show(
    changes: Changes | None, mine: MyCupView | None, ask_for_whole: Callable[[], object]
) -> None:
    shown = cast(CupLists | None, lists.after("cup", changes, ask_for_whole))
    latest = shown["bracket"] if shown else BRACKET.default
    rounds = [
        RoundView(title=it["title"], matches=[MatchView(*match) for match in it["matches"]])
        for it in latest["rounds"]
    ]
    write(CUP, shown["cup"] if shown else CUP.default)
    write(BRACKET, latest | {"rounds": rounds})
    write(MY_CUP, mine or MY_CUP.default)


def player(number: int) -> CupPlayer:
    """Blank for NOBODY."""
    players = read(CUP)["players"]
    return players[number] if NOBODY < number < len(players) else _NO_PLAYER


def names() -> list[str]:
    return [player(it)["name"] for it in read(BRACKET)["still_in"]]


def matches() -> list[MatchView]:
    return [match for it in read(BRACKET)["rounds"] for match in it["matches"]]


def size() -> int:
    """With the latecomers."""
    first = [
        n for it in read(BRACKET)["rounds"][:1] for match in it["matches"] for n in match.players
    ]
    return max(len(first), len(read(CUP)["drawn"]))


def any_match_waits() -> bool:
    return any(it.stage == "waiting" for it in matches())


def my_line_up() -> list[int]:
    return [read(MY_CUP)["number"], *read(MY_CUP)["opponents"]]


def is_in() -> bool:
    return read(MY_CUP)["number"] in read(BRACKET)["still_in"]


def presence(number: int) -> str:
    if number == read(MY_CUP)["number"]:
        return "You"
    if not player(number)["has_phone"]:
        return "No phone"
    return "Away" if read(CUP)["kind"] == "cup" and number not in read(BRACKET)["here"] else ""


def players_missing() -> int:
    return max(0, FEWEST_PLAYERS - len(read(BRACKET)["still_in"]))


def start_words() -> str:
    missing = players_missing()
    if missing:
        return f"Waiting for {missing} more player{'' if missing == 1 else 's'}…"
    return f"Start with {len(read(BRACKET)['still_in'])} players"


def start_question() -> str:
    """What starting would mean, and who isn't here."""
    players = read(BRACKET)["still_in"]
    if read(CUP)["kind"] == "league":
        games = len(players) * (len(players) - 1) // 2
        return f"Each plays all the others: {games} games in all. Nobody can enter after this."
    away = [isolated(player(it)["name"]) for it in players if presence(it) == "Away"]
    if not away:
        return "Everybody with a phone is here."
    return (
        f"Not here: {', '.join(away)}. Whoever doesn’t come within {WAIT_MINUTES} minutes of "
        "their call is out."
    )


def arrive(code: str, due: bool, tell: Callable[[], object]) -> None:
    """Only a page that is in sight arrives, so a phone in a pocket keeps its whole wait."""

    def if_seen() -> None:
        if code and due and not document.hidden:
            tell()

    if_seen()
    listen(document, "visibilitychange", if_seen)


def open_my_match(code: str, playing: bool) -> None:
    """Once for each match, so that a player can come back to look at the bracket."""
    if playing and sessionStorage.getItem(_LAST_MATCH_OPENED) != code:
        sessionStorage.setItem(_LAST_MATCH_OPENED, code)
        go_to(f"/t/{code}")


def champion_card() -> Card:
    number, cup = read(BRACKET)["champion"], read(CUP)
    name, wins = (
        player(number)["name"],
        len([it for it in matches() if it.winner == number and (it.code or it.note == ON_A_BOARD)]),
    )
    won = f"Won {wins} game{'' if wins == 1 else 's'}" if wins else "Champion"
    return Card(
        title=f"{isolated(name)} is the champion!",
        about=cup["name"],
        lines=[f"A {'league' if cup['kind'] == 'league' else 'knockout'} of {size()} players"],
        rows=[CardRow(place=1, colour="", avatar=player(number)["avatar"], name=name, note=won)],
        bands=[],
    )
