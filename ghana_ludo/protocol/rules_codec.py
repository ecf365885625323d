"""Reads and writes `Rules` for commands, stored tables, records and addresses.

A rule that this release doesn't know is refused, never dropped: the game would be another one.
"""

import re
from collections.abc import Iterable, Mapping
from dataclasses import asdict, replace
from typing import Any, Final, TypedDict, cast

from ghana_ludo.engine import LEVELS, Rules
from ghana_ludo.engine.rules import SWITCHES

_ALL_OFF: Final = asdict(Rules(**dict.fromkeys(SWITCHES, False)))
_UNKNOWN: Final = "it names a house rule that this release doesn’t have"


class RuleValues(TypedDict, total=False):
    """The fields of `Rules` as a page has them: all of them, or those that change."""

    kicks: bool
    back_kick: bool
    side_kick: bool
    home_kick: bool
    safe_starts: bool
    enter_on_one: bool
    three_sixes: bool
    tip_side_kick: bool
    kick_earns_roll: bool
    pieces_to_win: int
    play_for_places: bool
    head_start: bool
    turn_limit: int | None
    partners: bool


class UnknownRule(ValueError):
    """A house rule of a later release, or of none."""


def rule_values(rules: Rules) -> RuleValues:
    return cast(RuleValues, asdict(rules))


def changed_rules(rules: Rules, changes: Mapping[str, Any]) -> Rules:
    """Raises UnknownRule, or ValueError for a value that its rule can't have."""
    if not changes.keys() <= _ALL_OFF.keys():
        raise UnknownRule(_UNKNOWN)
    return replace(rules, **changes)


def rule_words(rules: Rules) -> list[str]:
    """Each number as `name=value`, then the name of each switch that is on."""
    limit = [f"turn_limit={rules.turn_limit}"] if rules.turn_limit else []
    switched_on = [name for name in SWITCHES if getattr(rules, name)]
    return [f"pieces_to_win={rules.pieces_to_win}", *limit, *switched_on]


def values_in_words(words: Iterable[str]) -> RuleValues:
    """Reads what `rule_words` wrote, and checks nothing."""

    def value(word: str) -> int:
        number = word.partition("=")[2]
        return int(number) if number else True

    named = {word.partition("=")[0]: value(word) for word in words}
    return cast(RuleValues, {**_ALL_OFF, **named})


def rules_from_words(words: Iterable[str]) -> Rules:
    listed = list(words)
    if not any(word.startswith("pieces_to_win=") for word in listed):
        raise ValueError("the rules begin with pieces_to_win=1, 2, 3 or 4")
    if not all(re.fullmatch(r"\w+(=[0-9]{1,4})?", word) for word in listed):
        raise UnknownRule(_UNKNOWN)
    return changed_rules(Rules(), values_in_words(listed))


def table_query(rules: Rules, size: int) -> str:
    """The query that asks for a table of exactly these rules and this many seats."""
    return f"rules={','.join(rule_words(rules))}&size={size}"


def table_in_query(query: Mapping[str, str]) -> tuple[Rules, int]:
    """Reads what `table_query` wrote. Raises ValueError if there can be no such table."""
    rules, size = rules_from_words(query.get("rules", "").split(",")), query.get("size")
    if size not in ("2", "4"):
        raise ValueError("the size is 2 or 4")
    return rules, int(size)


def rules_asked_for(query: Mapping[str, str]) -> Rules:
    """Those of an address's level and length; Medium and Full unless it names others."""
    rules = LEVELS.get(query.get("level", ""), LEVELS["medium"])
    return rules.with_length("short" if query.get("length") == "short" else "full")
