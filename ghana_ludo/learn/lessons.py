"""Each lesson: a position, one sentence and one thing to do. The learner is red."""

from typing import Final, NamedTuple

#: In the place of a move's notation: passing, a throw that lands, and one that leaves the board.
PASS: Final = "pass"
THROW: Final = "throw"
TOO_HARD: Final = "too hard"


class Lesson(NamedTuple):
    #: Its address is /learn#KEY.
    key: str
    title: str
    position: str
    #: What has been rolled; 0 if the die is still to be thrown.
    face: int
    task: str
    answer: str
    praise: str
    #: For any other move.
    correction: str


LESSONS: Final = (
    Lesson(
        "coming-out",
        "Coming out",
        "r:yard,yard,yard,yard y:30,yard,yard,yard r",
        6,
        "A 6 brings a piece out onto your star. Tap a red piece.",
        "yard>0",
        "You are out! In a game, a 6 also earns another roll.",
        "Passing leaves every piece in the yard. Tap a red piece to bring it out.",
    ),
    Lesson(
        "kick",
        "Kick or spare",
        "r:3,yard,yard,yard y:7,yard,yard,yard r",
        4,
        "Land on an opponent and you choose: kick it, or spare it. Kick Kofi.",
        "3>7x",
        "Kofi goes back to the yard, and needs a 6 to come out.",
        "That lets Kofi stay, which is always allowed. This time, kick.",
    ),
    Lesson(
        "block",
        "Blocks",
        "r:3,7,yard,yard y:1,yard,yard,yard r",
        4,
        "Two of your pieces on one square are a block. Make one.",
        "3>7",
        "Nobody can kick a block or pass it, not even you.",
        "Now Kofi can kick a lone piece. Move your back piece onto the front one.",
    ),
    Lesson(
        "side-kick",
        "Side kick",
        "r:3,yard,yard,yard y:15,yard,yard,yard r",
        4,
        "After you land, you may cross the lane and kick the piece facing you. Try it.",
        "3>7/15x",
        "You stay where Kofi stood, so your 4 has won you 12 squares.",
        "Kofi is still there, across the lane. Choose the side kick.",
    ),
    Lesson(
        "back-kick",
        "Back kick",
        "r:10,yard,yard,yard y:7,yard,yard,yard r",
        3,
        "You may walk backward, but only to kick. Kofi is 3 behind you.",
        "10<7x",
        "So nobody is safe just behind you, and you are not safe behind them.",
        "That leaves Kofi chasing you. Go backward and kick.",
    ),
    Lesson(
        "short-cut",
        "The short cut",
        "r:2,yard,yard,yard y:49,yard,yard,yard r",
        5,
        "A back kick may pass your own star. Kick Kofi, and see where you end.",
        "2<49x",
        "You are at the door of your lane, and need not go round at all!",
        "That is the long way round. Go backward, past your star.",
    ),
    Lesson(
        "home-kick",
        "Home kick",
        "r:8,yard,yard,yard g:g2,yard,yard,yard r",
        5,
        "On Hard you may turn into another’s lane, if you land exactly on their piece. Do it.",
        "8>g2x",
        "Not even the home lane is safe. Your piece is now a raider.",
        "Kofi is nearly home. Turn into the green lane and kick.",
    ),
    Lesson(
        "raider",
        "The raider",
        "r:30,g3,yard,yard g:g1,yard,yard,yard r",
        4,
        "The lane’s owner can kick a raider. Walk yours out of danger.",
        "g3>12",
        "A raider walks back out, and then on round the board.",
        "With a 2, Kofi would kick your raider. Move the piece in the green lane.",
    ),
    Lesson(
        "double-kick",
        "Double kick",
        "r:3,yard,yard,yard y:7,15,yard,yard r",
        4,
        "One move can kick where it lands, and then across the lane. Take both.",
        "3>7x/15x",
        "Two pieces with one roll. Ayekoo!",
        "Kofi still has a piece out. Choose the double kick.",
    ),
    Lesson(
        "passing",
        "When to pass",
        "r:5,5,yard,yard y:1,3,yard,yard r",
        3,
        "You never have to move. Your block holds Kofi back, so pass.",
        PASS,
        "The block stands, and Kofi still can’t get by.",
        "That opens the block, and Kofi can kick both pieces. Tap Pass.",
    ),
    Lesson(
        "throw",
        "The throw",
        "r:3,yard,yard,yard y:30,yard,yard,yard r",
        0,
        "Throw the die, but not too hard. How you throw never changes the number.",
        THROW,
        "That is all there is to it. Now go and kick somebody!",
        "Too hard! A die that leaves the board costs your turn. Throw more gently.",
    ),
)
