"""How a record of each format says that a player went, and why."""

from typing import Final

from ghana_ludo.engine.steps import HANDING_OVER, LEAVING, Verb
from ghana_ludo.protocol.events import Departure
from ghana_ludo.table.views.departure_words import DEPARTURES

LEAVING_VERBS: Final[dict[Departure, Verb]] = {
    "chose": "leaves",
    "forfeit": "runs out of time",
    "voted": "is voted out",
    "claimed": "stays offline",
    "withdrawn": "is withdrawn",
}
HANDING_OVER_VERBS: Final[dict[Departure, Verb]] = {
    "chose": "hands over",
    "forfeit": "runs out of time and hands over",
    "voted": "is voted out and hands over",
    "claimed": "stays offline and hands over",
    "withdrawn": "is withdrawn and hands over",
}
REASONS: Final = {
    verb: why for verbs in (LEAVING_VERBS, HANDING_OVER_VERBS) for why, verb in verbs.items()
}


def verb_in_format(verb: Verb, format_: int) -> Verb:
    """What a record of this format writes for a verb. The first two have fewer."""
    if format_ > 2 or verb not in REASONS:
        return verb
    if verb in HANDING_OVER:
        return "hands over"
    by_the_clock = format_ == 2 and REASONS[verb] not in ("chose", "withdrawn")
    return "runs out of time" if by_the_clock else "leaves"


def reason_words(verb: Verb, format_: int) -> str:
    """To follow a player's name. It is true of every departure that the verb may stand for."""
    written = verb_in_format(verb, format_)
    possible = [
        REASONS[it] for it in (*LEAVING, *HANDING_OVER) if verb_in_format(it, format_) == written
    ]
    if "chose" in possible and len(possible) > 1:
        return f"{DEPARTURES['chose']} (this older record doesn’t say why)"
    return " or ".join(dict.fromkeys(DEPARTURES[why] for why in possible))
