"""Why a player went, in the words of the status line, the result, the review and `verify`."""

from typing import Final

from ghana_ludo.engine.steps import Departure

#: Each follows the player's name.
DEPARTURES: Final[dict[Departure, str]] = {
    "chose": "left the game",
    "forfeit": "ran out of time",
    "voted": "ran out of time",
    "claimed": "was offline too long",
    "withdrawn": "was withdrawn by the organiser",
}
