"""The rules in a few words, with a picture of each kick and of a block."""

from typing import Final

import reflex as rx

from ghana_ludo.components.ui.controls import card
from ghana_ludo.page_scripts.lobby.rule_words import race_steps
from ghana_ludo.reflex_adapter.scripts import Text, Value, either, live

# Picture, title, what the rule is, and what the picture shows.
_LESSONS: Final = (
    (
        "straight-kick",
        "Kick, or spare",
        "Land on an opponent and you choose: kick it back to its yard, or spare it and share "
        "the square.",
        "Red rolls 3, walks three squares and lands on a green piece.",
    ),
    (
        "block",
        "Blocks",
        "Two of your pieces on one square are a block. Nobody can kick it, land on it or pass "
        "it, not even you.",
        "Red rolls 5, but two green pieces stand three squares ahead, so red cannot move.",
    ),
    (
        "back-kick",
        "Back kick",
        "You may walk backward by your whole roll, but only if that ends in a kick. "
        "It may pass your own star: the piece then turns into your lane without going round.",
        "Red rolls 4 and walks four squares backward onto a blue piece.",
    ),
    (
        "side-kick",
        "Side kick",
        "After you land you may cross the lane and kick the piece facing you, "
        "if the square between is empty. You stay there, which can win or lose nearly a lap. "
        "A double kick kicks where it lands, and then across.",
        "Red walks three squares, then crosses yellow’s empty lane to kick a blue piece.",
    ),
    (
        "home-kick",
        "Home kick",
        "You may turn into an opponent’s lane if your roll ends exactly on their piece. "
        "Then your raider must walk back out, and the lane’s owner can kick it.",
        "Red rolls 5, walks to yellow’s gate and up yellow’s lane onto a yellow piece.",
    ),
)
_PARTNERS: Final = (
    "partners",
    "Partners, or two colours each",
    "Red plays with yellow, and green with blue. Partners never kick each other. Once your pieces "
    "are home, your rolls move your partner’s, and the side wins when both colours are home.",
    "Red rolls 3 and shares a square with its partner, yellow.",
)
#: The house rule that each picture shows, and the level that first has it.
_NEEDS: Final = {
    "straight-kick": ("kicks", ""),
    "back-kick": ("back_kick", "Medium"),
    "side-kick": ("side_kick", "Medium"),
    "home-kick": ("home_kick", "Hard"),
    "partners": ("partners", ""),
}
_THROWING: Final = (
    "Tap Roll or the die for a gentle throw. Slide from the die to aim, or hold it to wind up.",
    "When the arrow is red the die can fly off the board, and you lose your turn. How you throw "
    "never changes the number.",
    "Tap a glowing piece or spot, drag the piece there, or use the buttons. An orange burst is "
    "a kick.",
    "Drag the board to move it, and pinch to zoom. The menu tilts it.",
    "On a keyboard, arrows and Enter play. Space rolls, P passes and B reads the board.",
)


def how_to_play(rules: Value | None = None) -> list[rx.Component]:
    """For a table with these rules; with none, for the usual rules and every kind of kick."""

    def pictured(picture: str, title: str, rule: str, shows: str) -> rx.Component:
        needed, level = _NEEDS.get(picture, ("", ""))
        section = card(
            f"{title}, from {level} up" if level and rules is None else title,
            rx.el.div(class_name=f"lesson shows-{picture}", role="img", aria_label=shows),
            rx.el.p(rule, *([] if rules is None else _exceptions(picture, rules))),
        )
        if rules is None or not needed:
            return section
        return rx.cond(rules[needed] & (rules.kicks if "kick" in needed else True), section)

    race = race_steps({}) if rules is None else live(race_steps, rules)
    return [
        card("The race", rx.el.ol(rx.foreach(race, lambda it: rx.el.li(it)), class_name="steps")),
        *(pictured(*lesson) for lesson in (*_LESSONS, _PARTNERS)),
        card("Throwing and moving", rx.el.ol(*map(rx.el.li, _THROWING), class_name="steps")),
    ]


def _exceptions(picture: str, rules: Value) -> list[Text]:
    """What a table's house rules take away from the rule that a picture shows."""
    exceptions = {
        "straight-kick": either(rules.safe_starts, " Nobody is kicked on a white star.", ""),
        "side-kick": either(rules.tip_side_kick, "", " You may not cross at an arm’s tip."),
    }
    return [exceptions[picture]] if picture in exceptions else []
