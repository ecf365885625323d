"""The twelve: whom I have beaten, whom to play next, and starting that game."""

from collections.abc import Callable
from typing import Final, TypedDict

from ghana_ludo.engine.board import PARTNER
from ghana_ludo.ladder.opponents import OPPONENTS
from ghana_ludo.page_scripts.lobby import setup
from ghana_ludo.page_scripts.lobby.saves import SAVES, open_save
from ghana_ludo.page_scripts.router import go_to
from ghana_ludo.page_scripts.share.card import Card
from ghana_ludo.page_scripts.store import read, write
from ghana_ludo.page_scripts.table.result import beaten_opponent
from ghana_ludo.page_scripts.ui.people import as_offered
from ghana_ludo.protocol.players import AVATAR_NAMES, PlayerChoice
from ghana_ludo.protocol.rules_codec import RuleValues
from ghana_ludo.protocol.store.key import Key
from ghana_ludo.protocol.store.local_game import LOCAL_REQUEST, TOTALS, LocalRequest, Score


class Rung(TypedDict):
    #: From 1.
    number: int
    avatar: str
    name: str
    title: str
    about: str
    greeting: str
    #: My games against them.
    won: int
    lost: int


#: The avatar that was tapped; empty until one is.
PICKED: Final = Key[str]("picked_opponent", "")


def score_against(avatar: str) -> Score:
    return read(TOTALS)["opponents"].get(avatar, Score(won=0, played=0))


def beaten() -> int:
    return len([it for it in AVATAR_NAMES if score_against(it)["won"]])


def is_champion() -> bool:
    return beaten() == len(AVATAR_NAMES)


def rungs() -> list[Rung]:
    return [
        Rung(
            number=place + 1,
            avatar=it["avatar"],
            name=AVATAR_NAMES[it["avatar"]],
            title=it["title"],
            about=it["about"],
            greeting=it["greeting"],
            won=score_against(it["avatar"])["won"],
            lost=score_against(it["avatar"])["played"] - score_against(it["avatar"])["won"],
        )
        for place, it in enumerate(OPPONENTS)
    ]


def suggested() -> Rung:
    """The lowest who is unbeaten, or else the master."""
    return next((it for it in rungs() if not it["won"]), rungs()[-1])


def chosen() -> Rung:
    return next((it for it in rungs() if it["avatar"] == read(PICKED)), suggested())


def rules() -> RuleValues:
    return {**setup.rules(), "partners": False}


def unfinished() -> str:
    """The key of a saved game against the chosen opponent; empty if there is none."""
    avatar = chosen()["avatar"]
    return next(
        (it["key"] for it in read(SAVES) if it["opponent"] == avatar and not it["ended"]), ""
    )


def go_on() -> None:
    open_save(unfinished())
    go_to("/play")


def start() -> None:
    first, avatar, name = read(setup.SETUP)["players"][0], chosen()["avatar"], chosen()["name"]
    offered = as_offered(first["name"], first["avatar"], [name])
    me = PlayerChoice(
        name=offered["name"], avatar=offered["avatar"], colour=first["colour"], who="person"
    )
    opponent = PlayerChoice(name=name, avatar=avatar, colour=PARTNER[me["colour"]], who=avatar)
    write(LOCAL_REQUEST, LocalRequest(do="start", rules=rules(), players=[me, opponent]))
    go_to("/play")


def victory(avatar: str) -> str:
    count = "All twelve beaten!" if is_champion() else f"{beaten()} of the twelve beaten."
    return f"{AVATAR_NAMES.get(avatar, '')} is down! {count}"


def with_victory(make_card: Callable[[], Card]) -> Card:
    """A result's card, which also tells of a win against one of the twelve."""
    card = make_card()
    if beaten_opponent():
        card["lines"] = [victory(beaten_opponent()), *card["lines"]]
    return card
