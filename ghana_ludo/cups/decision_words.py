"""A cup's rounds, and its organiser's decisions, in words."""

from collections.abc import Sequence
from itertools import groupby
from typing import Final

from ghana_ludo.cups import formats
from ghana_ludo.cups.model import Cup, Decision
from ghana_ludo.protocol.players import isolated
from ghana_ludo.table.policy import CUP_ARRIVAL_SECONDS
from ghana_ludo.table.views.status_line import listed

_LAST_ROUNDS: Final = ("Final", "Semi-finals", "Quarter-finals")


def round_title(cup: Cup, number: int) -> str:
    from_last = len(cup.rounds) - 1 - number
    named = () if cup.kind == "league" else _LAST_ROUNDS[: 3 if cup.table_size == 2 else 2]
    return named[from_last] if from_last < len(named) else f"Round {number + 1}"


def decision_lines(cup: Cup, names: Sequence[str]) -> list[str]:
    """Oldest first. `names` are the entrants'."""
    names = [isolated(name) for name in names]
    return [_line(cup, names, it, len(list(run))) for it, run in groupby(cup.decisions)]


def _line(cup: Cup, names: Sequence[str], decision: Decision, times: int) -> str:
    what, player, matches = decision
    name = "" if player is None else names[player]
    if not matches:
        return f"Withdrew {name}." if what == "withdrew" else "Moved the league’s end."
    title = listed([*dict.fromkeys(round_title(cup, number) for number, _ in sorted(matches))])
    players = [it for it in formats.line_up(cup, matches[0]) if it is not None]
    pair = " v ".join(names[it] for it in players)
    others = listed([names[it] for it in players if it != player])
    match what:
        case "awarded" if cup.kind == "league":
            return f"Awarded {pair} to {name}."
        case "awarded":
            return f"{title}: awarded a match to {name}."
        case "voided":
            return f"Made {pair} void."
        case "entered":
            return f"{title}: {name} beat {others} on the board."
        case "corrected":
            return f"{title}: corrected. {name} beat {others}."
        case "late":
            return f"{name} came late, and plays {others}, who had a bye."
    which = pair if len(matches) == 1 else f"{len(matches)} matches"
    return f"{title}: gave {which} {times * CUP_ARRIVAL_SECONDS // 60} more minutes."
