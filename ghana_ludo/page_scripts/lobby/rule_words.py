"""What levels, lengths and house rules are called, and how a table's rules differ from them."""

from typing import Final, cast

from ghana_ludo.engine import LEVELS, Rules
from ghana_ludo.engine.rules import LENGTH_FIELDS, LENGTHS, LEVEL_FIELDS, length_of, level_of
from ghana_ludo.page_scripts.lobby.usual_minutes import USUAL_MINUTES
from ghana_ludo.protocol.rules_codec import RuleValues
from ghana_ludo.protocol.views import teams_of

LEVEL_KICKS: Final = {
    "easy": "straight kicks only",
    "medium": "back and side kicks",
    "hard": "back, side and home kicks",
}
LENGTH_NOTES: Final = {
    "full": "The real game: bring all four pieces home.",
    "short": (
        "Two pieces start out, a 1 or a 6 brings out more, and two home wins. "
        "After 40 turns each, the nearest to home wins."
    ),
}
#: The switches in the form. Partners is chosen with the players.
RULE_WORDS: Final = {
    "kicks": ("Kicks", "Land on an opponent to send it back to its yard."),
    "back_kick": ("Back kick", "Go backward by your roll, if that kicks someone."),
    "side_kick": ("Side kick", "After landing, cross the lane to kick the piece facing you."),
    "home_kick": ("Home kick", "Turn into an opponent’s home lane to kick there."),
    "safe_starts": ("Safe starts", "Nobody is kicked on the four white stars."),
    "enter_on_one": ("Come out on a 1", "A 1 brings a piece out too, as a 6 does."),
    "three_sixes": ("Three sixes", "A third 6 in a row is not played, and ends the turn."),
    "tip_side_kick": ("Side kick at the tip", "A side kick may cross the gate at an arm’s end."),
    "kick_earns_roll": ("A kick earns a roll", "Roll again after any kick."),
    "play_for_places": ("Play for places", "After the winner, play on for second and third."),
    "head_start": ("Head start", "Two pieces of each colour start on the ring."),
}
_NEED_KICKS: Final = ("back_kick", "side_kick", "home_kick", "safe_starts", "kick_earns_roll")
TEAM_WORDS: Final = {
    "none": ("No partners", ""),
    "partners": ("Partners", "Red with yellow, green with blue. Partners never kick each other."),
    "two_colours": ("Two colours each", "Two players, each with a side of two colours."),
}


def level_rules(level: str) -> RuleValues:
    """The house rules that choosing this level sets."""
    return cast(RuleValues, {name: getattr(LEVELS[level], name) for name in LEVEL_FIELDS})


def length_rules(length: str) -> RuleValues:
    return cast(RuleValues, {name: getattr(LENGTHS[length], name) for name in LENGTH_FIELDS})


def level(rules: RuleValues) -> str:
    return level_of(Rules(**rules)) or ""


def length(rules: RuleValues) -> str:
    return length_of(Rules(**rules)) or ""


def level_name(name: str) -> str:
    return name.capitalize() if name in LEVEL_KICKS else "House rules"


def level_kicks(name: str) -> str:
    return LEVEL_KICKS.get(name, "")


def level_title(name: str) -> str:
    """With its kicks, since the name alone reads as the computer's strength."""
    return f"{level_name(name)}: {level_kicks(name)}" if name in LEVEL_KICKS else level_name(name)


def length_note(name: str) -> str:
    return LENGTH_NOTES.get(name, "")


def team_words(teams: str) -> list[str]:
    """A title and a note."""
    return list(TEAM_WORDS.get(teams, TEAM_WORDS["none"]))


def game_title(its_level: str, its_length: str, partners: bool = False) -> str:
    """Like "Easy: straight kicks only · Short · partners"."""
    short = " · Short" if its_length == "short" else ""
    return f"{level_title(its_level)}{short}{' · partners' if partners else ''}"


def minutes_words(its_length: str, its_level: str, players: int, partners: bool = False) -> str:
    """Like "about 5 min". Rules of no level are timed as Medium."""
    by_level = USUAL_MINUTES.get(its_length, USUAL_MINUTES["full"])
    by_players = by_level.get(its_level, by_level["medium"])
    minutes = by_players.get("partners" if partners else str(players), by_players["2"])
    return f"about\u00a0{minutes}\u00a0min"


def applies(name: str, values: RuleValues, players: int) -> bool:
    """Whether this switch can make a difference beside the other rules."""
    rules = Rules(**values)
    if name == "play_for_places":
        return players > 2 and not rules.partners
    if name == "tip_side_kick":
        return rules.kicks and rules.side_kick
    return rules.kicks or name not in _NEED_KICKS


def minutes_of(values: RuleValues, players: int) -> str:
    return minutes_words(length(values), level(values), players, values["partners"])


def summary(values: RuleValues, players: int) -> str:
    """All of a table's rules in one line."""
    teams = TEAM_WORDS[teams_of(values["partners"], players)][0] if values["partners"] else ""
    parts = [game_title(level(values), length(values)), teams, differences(values, players)]
    return " · ".join(it for it in parts if it)


def differences(values: RuleValues, players: int = 4) -> str:
    """In one line, the house rules that are not those of the level and the length."""
    rules, short = Rules(**values), length(values) == "short"
    usual = LENGTHS["short" if short else "full"]
    changed = []
    if rules.pieces_to_win != usual.pieces_to_win:
        changed.append(f"{rules.pieces_to_win} home to win")
    if rules.turn_limit and not short:
        changed.append(f"{rules.turn_limit} turns at most")
    for name, words in RULE_WORDS.items():
        on = getattr(rules, name)
        of_the_level = level(values) and name in LEVEL_FIELDS
        if on != getattr(usual, name) and not of_the_level and applies(name, values, players):
            changed.append(words[0] if on else f"{words[0]} off")
    return " · ".join(changed)


def race_steps(values: RuleValues) -> list[str]:
    """How to play by these rules, in four sentences."""
    rules = Rules(**values)
    head_start = "Two of your pieces start out. " if rules.head_start else ""
    entry = "a 6 or a 1" if rules.enter_on_one else "a 6"
    sixes = (
        "but a third 6 in a row ends your turn" if rules.three_sixes else "however many you roll"
    )
    kick = " A kick earns another roll too." if rules.kicks and rules.kick_earns_roll else ""
    needed = ["one piece", "two pieces", "three pieces", "all four pieces"][rules.pieces_to_win - 1]
    if rules.partners:
        goal = f"The first side to bring {needed} of each colour home wins."
    else:
        places = " The rest play on for places." if rules.play_for_places else ""
        goal = f"The first to bring {needed} home wins.{places}"
    turns = f"{rules.turn_limit} {'turn' if rules.turn_limit == 1 else 'turns'}"
    return [
        f"{head_start}Roll {entry} to bring a piece out onto your white star. A 6 that you play "
        f"earns another roll, {sixes}.{kick}",
        "Walk clockwise round the board, then up the lane of your own colour. You need the exact "
        f"number to get home.{'' if rules.kicks else ' Nobody is kicked.'}",
        "You never have to move: Pass keeps your pieces where they are and ends your turn. A lone "
        "move that kicks nobody plays itself, unless you pass in time.",
        f"{goal} After {turns} each, the nearest wins." if rules.turn_limit else goal,
    ]
