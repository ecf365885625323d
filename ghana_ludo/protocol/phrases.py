"""All that an avatar can say. There is no free text."""

from typing import Final, Literal, NamedTuple

Mood = Literal["calm", "happy", "sad", "shocked", "smug"]
#: In the order of an avatar's frames.
MOODS: Final[tuple[Mood, ...]] = ("calm", "happy", "sad", "shocked", "smug")

BUBBLE_SECONDS: Final = 4
PHRASE_GAP_SECONDS: Final = 3


class Line(NamedTuple):
    text: str
    mood: Mood
    meaning: str = ""


#: What players choose to send.
PHRASES: Final = {
    "akwaaba": Line("Akwaaba", "happy", "welcome"),
    "chale": Line("Chale", "smug", "friend"),
    "abeg": Line("Abeg", "sad", "please"),
    "ei": Line("Ei!", "shocked", "oh!"),
    "noyawa": Line("No yawa", "calm", "no problem"),
    "medaase": Line("Medaase", "happy", "thank you"),
    "kose": Line("Kosɛ", "sad", "sorry"),
    "ayekoo": Line("Ayekoo", "happy", "well done"),
    "kawoho": Line("Ka wo ho", "calm", "hurry up"),
    "youdey": Line("You dey?", "shocked", "still there?"),
    "ideycome": Line("I dey come", "smug", "watch out"),
    "smallsmall": Line("Small small", "smug", "slowly, now"),
}

#: What avatars say by themselves: a few lines for each occasion.
_OCCASIONS: Final = {
    "six": (Line("Six!", "happy"), Line("Eheh! Six!", "happy"), Line("That’s it!", "smug")),
    "pass": (Line("I’ll wait.", "smug"), Line("Not this time.", "smug")),
    "saw-pass": (Line("Why?", "shocked"), Line("Afraid?", "smug"), Line("More for me!", "happy")),
    "saw-mercy": (
        Line("No kick?!", "shocked"),
        Line("Too kind!", "sad"),
        Line("Kick, chale!", "shocked"),
    ),
    "let-off": (Line("I’m alive!", "happy"), Line("So close!", "happy")),
    "block": (Line("No way past!", "smug"), Line("Road closed!", "smug")),
    "home": (Line("Safe!", "happy"), Line("One is in!", "happy")),
    "kick": (Line("Go home!", "smug"), Line("Kosɛ, chale!", "smug"), Line("Got you!", "happy")),
    "kicked": (Line("Ei!", "shocked"), Line("Oh, chale!", "sad"), Line("Why me?", "sad")),
    "spare": (Line("I spare you.", "smug"), Line("No yawa.", "happy")),
    "spared": (Line("Medaase!", "happy"), Line("Phew!", "shocked")),
    "off": (Line("Too hard!", "shocked"), Line("Ei, my die!", "shocked")),
    "win": (Line("I win!", "happy"), Line("Champion!", "happy")),
    "lose": (Line("Ayekoo!", "calm"), Line("Next time!", "sad")),
}

#: What each of the twelve opponents says instead. Only Akosua tells a revenge from a kick.
_OWN_LINES: Final[dict[str, dict[str, tuple[Line, ...]]]] = {
    "efua": {
        "spare": (Line("Go on, my dear.", "happy"), Line("Run along!", "happy")),
        "saw-mercy": (Line("How kind!", "happy"),),
        "kicked": (Line("My old bones!", "shocked"),),
        "win": (Line("Oh! Did I win?", "shocked"),),
        "lose": (Line("Clever child!", "happy"),),
    },
    "abena": {
        "kick": (Line("Did I do that?", "shocked"), Line("Oops! Sorry!", "happy")),
        "kicked": (Line("That’s not fair!", "sad"),),
        "win": (Line("Mama, I won!", "happy"),),
        "lose": (Line("Again! Again!", "happy"),),
    },
    "kofi": {
        "home": (Line("Goal!", "happy"), Line("Too fast!", "smug")),
        "kicked": (Line("Foul! Referee!", "shocked"),),
        "win": (Line("Full time!", "happy"),),
        "lose": (Line("Good match.", "calm"),),
    },
    "yaw": {
        "six": (Line("Let’s go, crew!", "happy"), Line("Turn it up!", "smug")),
        "kicked": (Line("Not cool.", "sad"),),
        "win": (Line("Too easy, chale.", "smug"),),
        "lose": (Line("Whatever.", "sad"),),
    },
    "adzo": {
        "kick": (Line("Mind my feet!", "smug"),),
        "kicked": (Line("Worth it!", "happy"), Line("I missed a step!", "shocked")),
        "win": (Line("Take a bow!", "happy"),),
        "lose": (Line("What a dance!", "calm"),),
    },
    "komla": {
        "block": (Line("Wait in line.", "smug"), Line("No running!", "smug")),
        "kicked": (Line("See me later.", "sad"),),
        "win": (Line("Class dismissed.", "smug"),),
        "lose": (Line("Full marks.", "calm"),),
    },
    "awabu": {
        "home": (Line("Safe and sound.", "happy"),),
        "kick": (Line("This may sting.", "calm"),),
        "kicked": (Line("I was careful!", "shocked"),),
        "win": (Line("Not a scratch!", "happy"),),
        "lose": (Line("I’ll recover.", "calm"),),
    },
    "ebo": {
        "pass": (Line("Patience.", "smug"),),
        "kick": (Line("In the net!", "happy"), Line("A big fish!", "smug")),
        "win": (Line("A fine catch.", "happy"),),
        "lose": (Line("You got away.", "sad"),),
    },
    "kwame": {
        "kick": (Line("No mercy!", "smug"), Line("Out of my way!", "smug")),
        "kicked": (Line("You dare?", "shocked"),),
        "win": (Line("My house!", "smug"),),
        "lose": (Line("Hmph. Again.", "sad"),),
    },
    "akosua": {
        "kicked": (Line("I won’t forget.", "smug"), Line("You’re next.", "smug")),
        "revenge": (Line("Now we’re even.", "happy"),),
        "win": (Line("All paid back.", "smug"),),
        "lose": (Line("This isn’t over.", "sad"),),
    },
    "ama": {
        "kick": (Line("Pay up!", "smug"), Line("No credit!", "smug")),
        "kicked": (Line("Bad for trade!", "shocked"),),
        "win": (Line("Sold!", "happy"),),
        "lose": (Line("Keep the change.", "calm"),),
    },
    "fusheini": {
        "pass": (Line("No hurry.", "calm"),),
        "kick": (Line("As I foresaw.", "smug"),),
        "kicked": (Line("Well seen.", "calm"),),
        "win": (Line("Come again.", "calm"),),
        "lose": (Line("You have learnt.", "happy"),),
    },
}
_REACTIONS: Final = _OCCASIONS | {
    f"{opponent}-{occasion}": lines
    for opponent, own in _OWN_LINES.items()
    for occasion, lines in own.items()
}

LINES: Final = PHRASES | {
    f"{occasion}{index}": line
    for occasion, lines in _REACTIONS.items()
    for index, line in enumerate(lines)
}


def has_own_line(computer: str | None, occasion: str) -> bool:
    return occasion in _OWN_LINES.get(computer or "", {})


def reaction(occasion: str, number: int, computer: str | None = None) -> str:
    """The key of the line for an occasion. The number picks it, so all screens agree."""
    if has_own_line(computer, occasion):
        occasion = f"{computer}-{occasion}"
    return f"{occasion}{number % len(_REACTIONS[occasion])}"
