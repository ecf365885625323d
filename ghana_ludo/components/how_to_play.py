"""The rules in a few words, with a picture of each kick and of a block."""

from typing import Final

import reflex as rx

from ghana_ludo.components.controls import card

_BASICS: Final = (
    "Roll a 6 to bring a piece out onto your white star. A 6 that you play earns another roll, "
    "but a third 6 in a row ends your turn.",
    "Walk clockwise round the board, then up the lane of your own colour. You need the exact "
    "number to get home.",
    "You never have to move: Pass keeps your pieces where they are and ends your turn.",
    "The first to bring all four pieces home wins.",
)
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
        "From Medium up, you may walk backward by your whole roll, but only if that ends in a "
        "kick.",
        "Red rolls 4 and walks four squares backward onto a blue piece.",
    ),
    (
        "side-kick",
        "Side kick",
        "From Medium up, after you land you may cross the lane and kick the piece facing you, "
        "if the square between is empty. You stay there, which can win or lose nearly a lap.",
        "Red walks three squares, then crosses yellow’s empty lane to kick a blue piece.",
    ),
    (
        "home-kick",
        "Home kick",
        "On Hard, you may turn into an opponent’s lane if your roll ends exactly on their piece. "
        "Then your raider must walk back out.",
        "Red rolls 5, walks to yellow’s gate and up yellow’s lane onto a yellow piece.",
    ),
)
_THROWING: Final = (
    "Tap Roll or the die for a gentle throw. Slide from the die to aim, or hold it to wind up.",
    "When the arrow is red the die can fly off the board, and you lose your turn. How you throw "
    "never changes the number.",
    "Tap a glowing piece or spot, drag the piece there, or use the buttons. An orange burst is "
    "a kick.",
    "On a keyboard, Space rolls, 1 to 9 play a move, and P passes.",
)


def lessons() -> list[rx.Component]:
    return [
        card("The race", rx.el.ol(*map(rx.el.li, _BASICS), class_name="steps")),
        *(
            card(
                title,
                rx.el.div(class_name=f"lesson shows-{picture}", role="img", aria_label=shows),
                rx.el.p(rule),
            )
            for picture, title, rule, shows in _LESSONS
        ),
        card("Throwing and moving", rx.el.ol(*map(rx.el.li, _THROWING), class_name="steps")),
    ]
