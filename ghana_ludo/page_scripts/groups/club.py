"""A club's page."""

from collections.abc import Callable
from typing import Final, Literal

from ghana_ludo.page_scripts.groups.questions import Answer, ask
from ghana_ludo.page_scripts.store import read
from ghana_ludo.protocol.clubs import ClubView, Honour, MemberView, StandingsView, StandingView
from ghana_ludo.protocol.players import isolated
from ghana_ludo.protocol.store.key import Key, blank

PERIOD: Final = Key[Literal["month", "ever"]]("standings_period", "month")
_HONOURS_IN_SIGHT: Final = 4
_NO_CLUB: Final = blank(ClubView)
_NOBODY: Final = blank(MemberView)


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


def standings_shown(standings: StandingsView | None) -> list[StandingView]:
    return standings[read(PERIOD)] if standings else []


def honours_from(honours: list[Honour], latest: bool) -> list[Honour]:
    return honours[:_HONOURS_IN_SIGHT] if latest else honours[_HONOURS_IN_SIGHT:]


def against_me(standing: StandingView, me: str) -> str:
    won, lost = standing["my_wins"], standing["my_losses"]
    if standing["key"] == me or not (won or lost):
        return "You" if standing["key"] == me else ""
    how = "Level with you" if won == lost else "You lead" if won > lost else "You trail"
    return f"{how} {won}–{lost}"
