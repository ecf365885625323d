"""All that an avatar can say. There is no free text."""

from typing import Final, Literal, NamedTuple

Mood = Literal["calm", "happy", "sad", "shocked", "smug"]
#: In the order of an avatar's frames.
MOODS: Final[tuple[Mood, ...]] = ("calm", "happy", "sad", "shocked", "smug")

BUBBLE_SECONDS: Final = 4
PHRASE_GAP_SECONDS: Final = 3
#: After a picture's key, it makes the key of the line that answers it.
ANSWER: Final = "-answer"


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
    "youfear": Line("You fear?", "smug", "scared?"),
    "epainyou": Line("E pain you?", "happy", "did it hurt?"),
    "gosleep": Line("Go sleep!", "smug", "give up"),
}


class Picture(NamedTuple):
    """Something to throw at one player."""

    #: As in "Ama threw a slipper".
    name: str
    thrown: Line
    answer: Line


PICTURES: Final = {
    "laugh": Picture("a laugh", Line("Hahaha!", "happy"), Line("Not funny!", "sad")),
    "slipper": Picture("a slipper", Line("Take that!", "smug"), Line("Agyei!", "shocked")),
    "pepper": Picture("a pepper", Line("Taste this!", "smug"), Line("Water! Water!", "shocked")),
    "snail": Picture("a snail", Line("So slow!", "smug"), Line("I’m thinking!", "sad")),
    "drum": Picture("a drum", Line("Dance!", "happy"), Line("Watch me!", "smug")),
    "heart": Picture("a heart", Line("For you!", "happy"), Line("Aww, chale!", "happy")),
}
#: The words alone, so that a page's script carries no more than it shows.
PHRASE_TEXTS: Final = {key: line.text for key, line in PHRASES.items()}
PICTURE_NAMES: Final = {key: picture.name for key, picture in PICTURES.items()}
#: The keys of all that a player can choose to send.
CHOSEN: Final = (*PHRASES, *PICTURES)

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

LINES: Final = {
    **PHRASES,
    **{key: picture.thrown for key, picture in PICTURES.items()},
    **{f"{key}{ANSWER}": picture.answer for key, picture in PICTURES.items()},
    **{
        f"{occasion}{index}": line
        for occasion, lines in _OCCASIONS.items()
        for index, line in enumerate(lines)
    },
}


def reaction(occasion: str, number: int) -> str:
    """The key of the line for an occasion. The number picks it, so all screens agree."""
    return f"{occasion}{number % len(_OCCASIONS[occasion])}"
