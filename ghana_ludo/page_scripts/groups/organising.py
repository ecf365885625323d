"""What an organiser can do to one match, and entering people who have no phone."""

from collections.abc import Callable
from typing import Final, TypedDict

from ghana_ludo.page_scripts.groups.cup import BRACKET, CUP, MY_CUP, WAIT_MINUTES, matches, player
from ghana_ludo.page_scripts.groups.questions import Answer, ask
from ghana_ludo.page_scripts.store import read, reset, write
from ghana_ludo.page_scripts.table.dispatcher import fresh_value
from ghana_ludo.page_scripts.ui.notices import notify
from ghana_ludo.page_scripts.ui.sheets import close_sheet
from ghana_ludo.protocol.groups.cups import LIST_TOO_LONG, LONGEST_LIST, NOBODY, MatchView
from ghana_ludo.protocol.players import isolated
from ghana_ludo.protocol.store.key import Key


class Powers(TypedDict):
    decide: Callable[[str, str], object]
    extend: Callable[[str], object]
    void: Callable[[str], object]
    withdraw: Callable[[str], object]


#: It stays until the server has taken it, so that a list which is refused can be corrected.
NAME_LIST: Final = Key[str]("name_list", "")
#: The value that went with the last list.
_SENT_WITH: Final = Key[str]("name_list_value", "")


def control_words(match: MatchView) -> str:
    """On the organiser's button; empty if there is nothing to do to this match."""
    if not read(MY_CUP)["organises"]:
        return ""
    if not match.decidable:
        return "Withdraw" if _still_in(match) else ""
    if _is_on_a_board(match):
        return "Who won?" if match.stage == "board" else "Correct"
    return "Decide"


def open_controls(match: MatchView, powers: Powers) -> None:
    on_board, is_league = _is_on_a_board(match), read(CUP)["kind"] == "league"

    def name(number: int) -> str:
        return isolated(player(number)["name"])

    def winner(number: int) -> Answer:
        return Answer(
            label=f"{name(number)} won" if on_board else f"Award it to {name(number)}",
            look="main" if on_board else "danger",
            act=lambda: powers["decide"](match.key, player(number)["key"]),
        )

    def withdrawal(number: int) -> Answer:
        words = f"Withdraw {name(number)}"
        return Answer(
            label=words, look="link", act=lambda: ask_to_withdraw(number, powers["withdraw"])
        )

    answers = []
    if match.stage == "waiting" and not is_league:
        longer = f"Wait {WAIT_MINUTES} more minutes"
        answers.append(Answer(label=longer, look="plain", act=lambda: powers["extend"](match.code)))
    if match.decidable:
        may_win = match.players if match.stage == "decided" else _still_in(match)
        answers.extend([winner(it) for it in may_win if it != match.winner])
    if is_league:
        answers.append(
            Answer(label="Make it void", look="plain", act=lambda: powers["void"](match.key))
        )
    answers.extend([withdrawal(it) for it in _still_in(match)])
    title = " v ".join(name(it) for it in match.players if it != NOBODY)
    ask(title, f"Everybody will see what you decide.{_what_follows(match)}", answers)


def ask_to_withdraw(number: int, withdraw: Callable[[str], object]) -> None:
    who, cup = player(number), read(CUP)
    warning = "They can’t come back in, and everybody will see that you withdrew them."
    if cup["stage"] == "open" and not who["has_phone"]:
        warning = "You can enter them again."
    elif cup["stage"] != "open" and cup["kind"] == "league":
        warning += " Their results stand, but they can’t be champion, and lose a game in play."
        if all(number in it.players for it in matches() if it.stage != "decided"):
            warning += " This ends the league."
    answer = Answer(label="Withdraw", look="danger", act=lambda: withdraw(who["key"]))
    ask(f"Withdraw {isolated(who['name'])}?", warning, [answer])


def send_names(send: Callable[[str, str], object]) -> None:
    # A socket that is sent too much is closed.
    if len(read(NAME_LIST)) > LONGEST_LIST:
        notify(LIST_TOO_LONG)
    else:
        write(_SENT_WITH, fresh_value())
        send(read(NAME_LIST), read(_SENT_WITH))


def clear_names(taken_with: str) -> None:
    if taken_with and taken_with == read(_SENT_WITH):
        reset(_SENT_WITH)
        reset(NAME_LIST)
        close_sheet()


def _still_in(match: MatchView) -> list[int]:
    staying = [it for it in match.players if it in read(BRACKET)["still_in"]]
    return [] if match.stage == "decided" else staying


def _is_on_a_board(match: MatchView) -> bool:
    return read(CUP)["kind"] == "cup" and match.stage in ("board", "decided")


def _what_follows(match: MatchView) -> str:
    if read(CUP)["kind"] == "league":
        return " A void game counts for nobody."
    if _is_on_a_board(match):
        return " You can correct it until the winner’s next match begins."
    return " An award ends the match, and can’t be undone." if match.decidable else ""
