"""Keeps what this browser sent and saw of each throw at an online table, for the dice check."""

from typing import Final, Literal, TypeVar, cast

from ghana_ludo.page_scripts.dom import localStorage
from ghana_ludo.page_scripts.storage import PREFIX, merged_with_stored, remember
from ghana_ludo.page_scripts.table.views import seating

T = TypeVar("T")

TABLES_KEPT: Final = 20


def first_seen(part: Literal["values", "strengths", "faces"], throw: int, seen: T) -> T:
    """Keeps this unless the throw has one already. Returns the one that is kept."""
    name = f"dice.{seating()['code']}"
    empty = {"commitment": seating()["commitment"], "values": {}, "strengths": {}, "faces": {}}
    kept = merged_with_stored(name, empty)
    by_throw = cast(dict[str, T], kept[part])
    if str(throw) not in by_throw:
        by_throw[str(throw)] = seen
        remember(name, kept)
    return by_throw[str(throw)]


def forget_old_dice(code: str) -> None:
    """Removes the throws of all but the latest tables."""
    index: dict[str, list[str]] = merged_with_stored("dice", {"codes": []})
    codes = [*[it for it in index["codes"] if it != code], code]
    for old in codes[:-TABLES_KEPT]:
        localStorage.removeItem(f"{PREFIX}dice.{old}")
    remember("dice", {"codes": codes[-TABLES_KEPT:]})
