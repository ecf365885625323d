"""What a returning player would do next: the first rows of the home page."""

from typing import Final, Literal, TypedDict

from ghana_ludo.page_scripts.app.updates import UPDATE
from ghana_ludo.page_scripts.connection import CONNECTED
from ghana_ludo.page_scripts.lobby.keeping import is_borrowed, is_offered
from ghana_ludo.page_scripts.lobby.saves import SAVES, SaveSummary, open_save
from ghana_ludo.page_scripts.store import read
from ghana_ludo.protocol.lobby import Call, GameLine, LinkLine, Rival
from ghana_ludo.protocol.player_link import Keeping
from ghana_ludo.protocol.players import isolated

_ROWS: Final = 2


class NextUp(TypedDict):
    """Something that a returning player would do next."""

    #: Also its test id.
    kind: Literal["game", "invitation", "saved-game", "play-again", "line", "all-games", "keep"]
    avatars: list[str]
    title: str
    note: str
    address: str
    #: The key of the save that it opens.
    save: str
    #: Whether somebody is waiting for me.
    urgent: bool


_KEEP: Final = NextUp(
    kind="keep",
    avatars=[],
    title="Keep your player",
    note="So that a lost phone loses nothing",
    address="/keep",
    save="",
    urgent=False,
)
_GIVE_BACK: Final = NextUp(
    kind="line",
    avatars=[],
    title="This phone is borrowed",
    note="Give it back in My games",
    address="/games",
    save="",
    urgent=False,
)


def next_up(
    games: list[GameLine],
    groups: list[LinkLine],
    rivals: list[Rival],
    call: Call,
    keeping: Keeping | None,
) -> list[NextUp]:
    """What waits for me, a game to continue, a rival, my link, and whatever else is going on.

    It has one row less beside a call or an update, and none for what the call already says.
    """
    saved = [_saved(it) for it in unfinished()]
    if not read(CONNECTED):
        return saved[:_ROWS]
    online = [
        *[_invitation(it) for it in rivals if it["code"]],
        *[_game(it, rivals) for it in games if it["code"] != call["code"]],
        *[_group(it) for it in groups if it["lively"] and it["path"] != f"/cup/{call['cup']}"],
    ]
    urgent, rest = [it for it in online if it["urgent"]], [it for it in online if not it["urgent"]]
    rows = _ROWS - 1 if call["code"] or read(UPDATE) else _ROWS
    if len(urgent) > rows:
        return [*urgent[: rows - 1], _all_games(urgent[rows - 1 :], rows > 1)]
    again = [
        play_again(it) for it in rivals[:1] if not (it["code"] or it["asked"] or it["playing"])
    ]
    keep = (
        [_KEEP] if is_offered(keeping, bool(rivals) or any(it["lively"] for it in groups)) else []
    )
    borrowed = [_GIVE_BACK] if is_borrowed(keeping) else []
    return [*urgent, *borrowed, *saved[:1], *again, *keep, *rest, *saved[1:]][:rows]


def offers_link(rows: list[NextUp]) -> bool:
    return any(it["kind"] == "keep" for it in rows)


def unfinished() -> list[SaveSummary]:
    return [it for it in read(SAVES) if it["opens"] and not it["ended"]]


def play_again(rival: Rival) -> NextUp:
    if rival["code"]:
        return _invitation(rival)
    lead = rival["won"] - rival["lost"]
    return NextUp(
        kind="play-again",
        avatars=[rival["avatar"]],
        title=f"Play {isolated(rival['name'])} again · {rival['won']}\u2060–\u2060{rival['lost']}",
        note="You lead" if lead > 0 else "You trail" if lead < 0 else "You are level",
        address=f"/new?rival={rival['key']}",
        save="",
        urgent=False,
    )


def take(chosen: NextUp) -> None:
    if chosen["save"]:
        open_save(chosen["save"])


def _game(game: GameLine, rivals: list[Rival]) -> NextUp:
    asked = [it for it in rivals if it["asked"] == game["code"] and not game["mine"]]
    return NextUp(
        kind="game",
        avatars=[it["avatar"] for it in asked] or game["avatars"],
        title=", ".join(isolated(it["name"]) for it in asked) or game["title"],
        note="Invited to play again" if asked else game["note"],
        address=f"/t/{game['code']}",
        save="",
        urgent=game["mine"],
    )


def _invitation(rival: Rival) -> NextUp:
    return NextUp(
        kind="invitation",
        avatars=[rival["avatar"]],
        title=f"{isolated(rival['name'])} wants to play again",
        note=f"Your seat is waiting · {rival['won']}–{rival['lost']}",
        address=f"/t/{rival['code']}",
        save="",
        urgent=True,
    )


def _saved(save: SaveSummary) -> NextUp:
    return NextUp(
        kind="saved-game",
        avatars=save["avatars"],
        title="Continue",
        note=save["title"],
        address="/play",
        save=save["key"],
        urgent=False,
    )


def _group(line: LinkLine) -> NextUp:
    return NextUp(
        kind="line",
        avatars=[],
        title=line["title"],
        note=line["note"],
        address=line["path"],
        save="",
        urgent=line["mine"],
    )


def _all_games(waiting: list[NextUp], more: bool) -> NextUp:
    return NextUp(
        kind="all-games",
        avatars=[face for it in waiting for face in it["avatars"][:1]][:3],
        title=f"{len(waiting)} {'more ' if more else ''}are waiting for you",
        note="See all your games",
        address="/games",
        save="",
        urgent=True,
    )
