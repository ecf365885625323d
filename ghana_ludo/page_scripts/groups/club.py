"""A club's page."""

from collections.abc import Callable
from typing import Final, Literal, TypedDict, cast

from ghana_ludo.page_scripts.groups import lists
from ghana_ludo.page_scripts.groups.questions import Answer, ask
from ghana_ludo.page_scripts.store import write
from ghana_ludo.protocol.groups.changes import Changes
from ghana_ludo.protocol.groups.clubs import ClubLists, ClubView, Honour, MemberView, StandingsView
from ghana_ludo.protocol.players import isolated
from ghana_ludo.protocol.store.key import Key, blank

LISTS: Final = Key[ClubLists]("club_lists", blank(ClubLists) | {"standings": blank(StandingsView)})
PERIOD: Final = Key[Literal["month", "ever"]]("standings_period", "month")
HONOURS_IN_SIGHT: Final = 4
_NO_CLUB: Final = blank(ClubView)
_NOBODY: Final = blank(MemberView)


class Standing(TypedDict):
    key: str
    #: Members with as many wins share a place.
    place: int
    wins: int
    games: int
    kicks: int
    #: The games in which the viewer beat this member, and lost to them.
    my_wins: int
    my_losses: int


def show(changes: Changes | None, ask_for_whole: Callable[[], object]) -> None:
    write(
        LISTS, cast(ClubLists | None, lists.after("club", changes, ask_for_whole)) or LISTS.default
    )


def or_blank(club: ClubView | None) -> ClubView:
    return club or _NO_CLUB


def member(members: list[MemberView], key: str) -> MemberView:
    return next((it for it in members if it["key"] == key), _NOBODY)


def others_here(members: list[MemberView], here: list[str], me: str) -> list[MemberView]:
    return [it for it in members if it["key"] in here and it["key"] != me]


def role(of: MemberView, me: str) -> str:
    return " · ".join((["You"] if of["key"] == me else []) + (["Founder"] if of["founder"] else []))


def ask_whose_record(
    new: MemberView, members: list[MemberView], join: Callable[[str, str], object]
) -> None:
    name = isolated(new["name"])

    def confirm(old: MemberView) -> None:
        was = isolated(old["name"])
        yes = Answer(label="Give the record", look="main", act=lambda: join(old["key"], new["key"]))
        ask(
            f"Give {was}’s record to {name}?",
            "Be sure that it is one person: call them. The new phone gets the results, and the "
            "places in this club’s cups and leagues. Everybody is told, and the old phone can "
            "take it all back.",
            [yes],
        )

    def choice(old: MemberView) -> Answer:
        return Answer(label=isolated(old["name"]), look="plain", act=lambda: confirm(old))

    others = [it for it in members if it["key"] != new["key"] and not it["founder"]]
    about = "Pick their old name." if others else "The club has no other member but you."
    ask(f"Who was {name} before?", about, [choice(it) for it in others])


def leave_warning(club: ClubView) -> str:
    if club["size"] == 1:
        return "You are its only member, so the club and its standings will be deleted."
    if club["is_founder"]:
        return "The member who joined first will run it."
    return "You can join again by its link."


def standings(club: ClubLists, period: Literal["month", "ever"]) -> list[Standing]:
    met = {it["key"]: it[period] for it in club["meetings"]}
    rows: list[Standing] = []
    for it in club["standings"][period]:
        tied = len(rows) > 0 and rows[-1]["wins"] == it["wins"]
        mine = met.get(it["key"], [0, 0])
        rows.append(
            Standing(
                key=it["key"],
                place=rows[-1]["place"] if tied else len(rows) + 1,
                wins=it["wins"],
                games=it["games"],
                kicks=it["kicks"],
                my_wins=mine[0],
                my_losses=mine[1],
            )
        )
    return rows


def honours_shown(club: ClubLists, unfolded: bool) -> list[Honour]:
    return club["honours"] if unfolded else club["honours"][:HONOURS_IN_SIGHT]


def against_me(standing: Standing, me: str) -> str:
    won, lost = standing["my_wins"], standing["my_losses"]
    if standing["key"] == me or not (won or lost):
        return "You" if standing["key"] == me else ""
    how = "Level with you" if won == lost else "You lead" if won > lost else "You trail"
    return f"{how} {won}–{lost}"
