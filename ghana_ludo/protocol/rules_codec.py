"""Reads and writes `Rules` for commands, stored tables, records and addresses.

A rule that this release doesn't know is refused, never dropped: the game would be another one.
"""

import re
from collections.abc import Iterable, Mapping
from dataclasses import asdict, replace
from typing import Any, Final

from ghana_ludo.engine import LEVELS, Rules
from ghana_ludo.engine.rules import SWITCHES

_ALL_OFF: Final = Rules(**dict.fromkeys(SWITCHES, False))
_NAMES: Final = frozenset(asdict(_ALL_OFF))


class UnknownRule(ValueError):
    """A house rule of a later release, or of none."""


def changed_rules(rules: Rules, changes: Mapping[str, Any]) -> Rules:
    """Raises UnknownRule, or ValueError for a value that its rule can't have."""
    if not _NAMES.issuperset(changes):
        raise UnknownRule("it names a house rule that this release doesn’t have")
    return replace(rules, **changes)


def rule_words(rules: Rules) -> list[str]:
    """Each number as `name=value`, then the name of each switch that is on."""
    limit = [f"turn_limit={rules.turn_limit}"] if rules.turn_limit else []
    switched_on = [name for name in SWITCHES if getattr(rules, name)]
    return [f"pieces_to_win={rules.pieces_to_win}", *limit, *switched_on]


def rules_from_words(words: Iterable[str]) -> Rules:
    changes: dict[str, int] = {}
    for word in words:
        number = re.fullmatch(r"(\w+)=([0-9]{1,4})", word)
        changes[number[1] if number else word] = int(number[2]) if number else True
    if "pieces_to_win" not in changes:
        raise ValueError("the rules begin with pieces_to_win=1, 2, 3 or 4")
    return changed_rules(_ALL_OFF, changes)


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
