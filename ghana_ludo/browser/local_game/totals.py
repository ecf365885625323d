"""Adds a finished game on this device to my totals."""

from typing import cast

from ghana_ludo.browser.local_game.saves import Save
from ghana_ludo.protocol.saves import lone_opponent
from ghana_ludo.protocol.store.local_game import TOTALS, Score, Totals


def sound_totals(stored: object) -> Totals:
    """Empty if any part is damaged, so that the saves can be counted again and none twice."""
    match stored:
        case {"levels": dict(levels), "opponents": dict(opponents), "counted": list(counted)}:
            scores = [*levels.values(), *opponents.values()]
            if all(map(_is_score, scores)) and all(isinstance(it, str) for it in counted):
                return cast(Totals, stored)
    return TOTALS.default


def with_game(totals: Totals, save: Save) -> Totals:
    """With a game that has ended. It adds no score if it was cancelled or "I" am unknown."""
    table = save.table
    if table.code in totals["counted"]:
        return totals
    totals = totals | {"counted": [*totals["counted"], table.code]}
    if not (table.status == "finished" and table.game and save.my_colour):
        return totals
    won = save.my_colour in table.game.winners
    totals["levels"] = _with_result(totals["levels"], table.rules.level or "", won)
    if opponent := lone_opponent([it.computer for it in table.seats if not it.by_partner]):
        totals["opponents"] = _with_result(totals["opponents"], opponent, won)
    return totals


def _with_result(scores: dict[str, Score], name: str, won: bool) -> dict[str, Score]:
    before = scores.get(name, Score(won=0, played=0))
    return scores | {name: Score(won=before["won"] + won, played=before["played"] + 1)}


def _is_score(value: object) -> bool:
    match value:
        case {"won": int(won), "played": int(played)}:
            return 0 <= won <= played
    return False
