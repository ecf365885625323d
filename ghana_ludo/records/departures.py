"""What a record of each format can say of why a player went."""

from ghana_ludo.engine.steps import Step
from ghana_ludo.table.views.departure_words import DEPARTURES


def in_format(step: Step, format_: int) -> Step:
    """The step as a record of this format has it. The first two know fewer reasons."""
    if format_ > 2:
        return step
    by_the_clock = format_ == 2 and step.verb == "leaves" and step.why not in ("chose", "withdrawn")
    return step._replace(why="forfeit" if by_the_clock else "chose")


def reason_words(step: Step, format_: int) -> str:
    """To follow a player's name. It is true of every departure that the step may stand for."""
    written = in_format(step, format_)
    possible = [it for it in DEPARTURES if in_format(step._replace(why=it), format_) == written]
    if "chose" in possible and len(possible) > 1:
        return f"{DEPARTURES['chose']} (this older record doesn’t say why)"
    return " or ".join(dict.fromkeys(DEPARTURES[why] for why in possible))
