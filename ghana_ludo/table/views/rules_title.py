"""A table's rules in a few words, for lists, previews and reviews."""

from ghana_ludo.engine import Rules


def rules_title(rules: Rules) -> str:
    """Like "Medium rules", or "Hard rules, Short game, partners"."""
    parts = [f"{(rules.level or 'house').title()} rules"]
    if rules.length == "short":
        parts.append("Short game")
    elif rules.length is None:
        parts.append(f"{rules.pieces_to_win} home to win")
    return ", ".join([*parts, "partners"] if rules.partners else parts)
