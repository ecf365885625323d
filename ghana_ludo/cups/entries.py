"""Who is in a cup, and what its organiser may change before the draw."""

from ghana_ludo.cups import bracket
from ghana_ludo.cups.model import Cup, Decision, Entrant
from ghana_ludo.cups.standing import is_still_in, standings
from ghana_ludo.engine import LEVELS
from ghana_ludo.engine.rules import LENGTHS
from ghana_ludo.protocol.commands import is_value
from ghana_ludo.protocol.cups import FEWEST_PLAYERS, MOST_PLAYERS, TABLE_SIZES
from ghana_ludo.protocol.refusal import Refusal


def why_closed(cup: Cup, guest: str) -> str:
    """What stops this guest from entering; empty if nothing does."""
    if (number := cup.number_of(guest)) is not None:
        if cup.entrants[number].withdrawn_by == "organiser":
            return "The organiser has withdrawn you from this cup. You can watch."
        return "You are already in this cup."
    if cup.stage == "ended":
        return "This cup is over."
    if cup.stage == "running":
        return "This cup has started, so nobody else can enter. You can watch."
    # Those whom the organiser has withdrawn stay listed, so they need a limit too.
    if len(cup.in_the_draw) >= MOST_PLAYERS or len(cup.entrants) >= 2 * MOST_PLAYERS:
        return f"This cup is full: it takes {MOST_PLAYERS} players. You can watch."
    return ""


def enter(cup: Cup, guest: str, value: str) -> Cup:
    if not is_value(value):
        raise Refusal("That entry could not be read. Reload the page, and try again.")
    if Entrant(guest, value) in cup.entrants:
        return cup
    if why := why_closed(cup, guest):
        raise Refusal(why)
    return cup._replace(entrants=(*cup.entrants, Entrant(guest, value)))


def leave(cup: Cup, guest: str) -> Cup:
    """Whoever leaves before the draw may enter again."""
    number = cup.number_of(guest)
    if number is None or not is_still_in(cup, guest):
        return cup
    if cup.stage == "open":
        # The later entrants' numbers fall by one.
        decisions = tuple(
            it._replace(player=it.player - 1) if it.player and it.player > number else it
            for it in cup.decisions
        )
        entrants = tuple(it for it in cup.entrants if it.guest != guest)
        return cup._replace(entrants=entrants, decisions=decisions)
    return cup.with_entrant(number, cup.entrants[number]._replace(withdrawn_by="player"))


def withdraw(cup: Cup, number: int) -> Cup:
    entrant = cup.entrants[number]
    if entrant.withdrawn_by:
        return cup
    if not standings(cup)[number].still_in:
        raise Refusal("That player has no match left to play.")
    cup = cup.with_entrant(number, entrant._replace(withdrawn_by="organiser"))
    return cup.with_decision(Decision("withdrew", number))


def arrange(cup: Cup, setting: str, choice: str) -> Cup:
    if cup.stage != "open":
        raise Refusal("The cup has started, so its rules are fixed.")
    if setting == "level" and choice in LEVELS:
        return cup._replace(level=choice)
    if setting == "length" and choice in LENGTHS:
        return cup._replace(length=choice)
    if setting == "table_size" and choice in map(str, TABLE_SIZES):
        return cup._replace(table_size=int(choice))
    raise Refusal("A cup has no such setting.")


def start(cup: Cup) -> Cup:
    if cup.stage != "open":
        return cup
    if len(cup.in_the_draw) < FEWEST_PLAYERS:
        raise Refusal(f"A cup needs {FEWEST_PLAYERS} players or more.")
    return bracket.with_draw(cup)


def without_guest(cup: Cup, guest: str) -> Cup:
    """For a deleted guest. If they organised the cup, its first entrant takes that over."""
    cup = leave(cup, guest)
    if (number := cup.number_of(guest)) is not None:
        cup = cup.with_entrant(number, cup.entrants[number]._replace(guest=""))
    if cup.organiser != guest:
        return cup
    # Once the draw is made the cup runs by itself, and no player should rule on rivals.
    heirs = (cup.entrants[number].guest for number in cup.in_the_draw if cup.stage == "open")
    return cup._replace(organiser=next(heirs, ""))


def expel(cup: Cup, guest: str, founder: str) -> Cup:
    """For a member whom the cup's club has removed. The founder takes over what they organised."""
    if (number := cup.number_of(guest)) is not None and is_still_in(cup, guest):
        cup = leave(cup, guest) if cup.stage == "open" else withdraw(cup, number)
    return cup._replace(organiser=founder, name="") if cup.organiser == guest else cup


def with_guest_changed(cup: Cup, old: str, new: str) -> Cup:
    """For two guests who turn out to be one person.

    If both have entered, the old entry goes, unless it alone is still in.
    """
    cup = cup._replace(organiser=new) if cup.organiser == old else cup
    number, other = cup.number_of(old), cup.number_of(new)
    if number is None:
        return cup
    if other is not None:
        if is_still_in(cup, new) or not is_still_in(cup, old):
            return without_guest(cup, old)
        cup = cup.with_entrant(other, cup.entrants[other]._replace(guest=""))
    return cup.with_entrant(number, cup.entrants[number]._replace(guest=new))
