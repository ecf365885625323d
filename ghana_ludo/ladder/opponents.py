"""Who the twelve are, in the words that the ladder shows."""

from typing import Final, TypedDict


class Opponent(TypedDict):
    #: Also its key, as `PlayerChoice.who` and `Seat.computer`.
    avatar: str
    title: str
    about: str
    greeting: str


#: Weakest first.
OPPONENTS: Final[list[Opponent]] = [
    Opponent(
        avatar="abena",
        title="Just learning",
        about="She plays any move at all.",
        greeting="Is it my turn?",
    ),
    Opponent(
        avatar="efua",
        title="Always merciful",
        about="She never kicks anybody.",
        greeting="Come and sit, my dear.",
    ),
    Opponent(
        avatar="kofi",
        title="Only races",
        about="He runs his front piece home, and never looks back.",
        greeting="Catch me if you can!",
    ),
    Opponent(
        avatar="yaw",
        title="Everybody out",
        about="He brings out a new piece whenever he can.",
        greeting="My whole crew is coming.",
    ),
    Opponent(
        avatar="adzo",
        title="Loves danger",
        about="She steps right in front of you.",
        greeting="Shall we dance?",
    ),
    Opponent(
        avatar="komla",
        title="Builds blocks",
        about="He makes a block whenever he can, and hates to open it.",
        greeting="Today’s lesson is walls.",
    ),
    Opponent(
        avatar="kwame",
        title="Never spares",
        about="If he can kick, he kicks.",
        greeting="No mercy in my house.",
    ),
    Opponent(
        avatar="awabu",
        title="Plays safe",
        about="She keeps her pieces out of your reach.",
        greeting="Nobody gets hurt today.",
    ),
    Opponent(
        avatar="akosua",
        title="Holds grudges",
        about="Kick her, and she goes after you until she has kicked you back.",
        greeting="Kick me. I dare you.",
    ),
    Opponent(
        avatar="ebo",
        title="Lies in wait",
        about="He stays where he could kick you next.",
        greeting="The fish will come to me.",
    ),
    Opponent(
        avatar="ama",
        title="Hunts the leader",
        about="She goes after the piece that has come furthest.",
        greeting="Every step has its price.",
    ),
    Opponent(
        avatar="fusheini",
        title="The master",
        about="He looks a roll ahead, and knows when to pass.",
        greeting="Show me what you have learned.",
    ),
]
