"""Who is in a cup, and what its organiser may change before the draw."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from typing import Final

from ghana_ludo.cups import bracket, formats
from ghana_ludo.cups.model import Cup, Decision, Entrant
from ghana_ludo.cups.standing import is_still_in, standings
from ghana_ludo.protocol.commands import is_value, parse_rules
from ghana_ludo.protocol.groups.cups import (
    FEWEST_PLAYERS,
    LEAGUE_DAYS,
    MOST_IN_A_LEAGUE,
    MOST_PLAYERS,
    TABLE_SIZES,
)
from ghana_ludo.protocol.refusal import Refusal
from ghana_ludo.protocol.rules_codec import changed_rules

#: How far off a cup's start, and a league's end, may be.
MOST_DAYS_AHEAD: Final = {"cup": 90, "league": 365}
_DAY: Final = 24 * 3600


def why_no_room(cup: Cup) -> str:
    if cup.stage == "ended":
        return f"This {cup.kind} is over."
    if cup.stage == "running":
        started = f"This {cup.kind} has started, so nobody else can enter."
        return "" if bracket.unused_bye(cup) else started
    most = MOST_IN_A_LEAGUE if cup.kind == "league" else MOST_PLAYERS
    # Those whom the organiser has withdrawn stay listed, so they need a limit too.
    full = len(cup.in_the_draw) >= most or len(cup.entrants) >= 2 * MOST_PLAYERS
    return f"This {cup.kind} is full: it takes {most} players." if full else ""


def why_closed(cup: Cup, guest: str) -> str:
    """What stops this guest from entering; empty if nothing does."""
    if (number := cup.number_of(guest)) is not None:
        if cup.entrants[number].withdrawn_by == "organiser":
            return f"The organiser has withdrawn you from this {cup.kind}. You can watch."
        return f"You are already in this {cup.kind}."
    why = why_no_room(cup)
    return f"{why} You can watch." if why and cup.stage != "ended" else why


def enter(cup: Cup, guest: str, value: str) -> Cup:
    if Entrant(guest, value) in cup.entrants:
        return cup
    if why := why_closed(cup, guest):
        raise Refusal(why)
    return _with_entry(cup, Entrant(guest, value))


def new_names(cup: Cup, names: Sequence[str], entered: Collection[str]) -> list[str]:
    """Less repeats, and less those who are in the cup. `entered` names those with phones."""
    known = {it.casefold() for it in (*entered, *(entrant.name for entrant in cup.entrants))}
    new: dict[str, str] = {}
    for name in names:
        new.setdefault(name.casefold(), name)
    return [name for folded, name in new.items() if folded not in known]


def enter_without_phones(cup: Cup, names: Sequence[str], value: str) -> Cup:
    """All of them, or none. `value` is the organiser's addition to the draw."""
    if cup.kind == "league":
        raise Refusal("A league is for players with phones.")
    for added, name in enumerate(names):
        if why := why_no_room(cup):
            room = f"There is room for only {added} more. Nobody was added."
            raise Refusal(room if added else why)
        cup = _with_entry(cup, Entrant("", value, name=name))
    return cup


def leave(cup: Cup, guest: str) -> Cup:
    """Whoever leaves before the draw may enter again."""
    number = cup.number_of(guest)
    if number is None or not is_still_in(cup, guest):
        return cup
    if cup.stage == "open":
        return _without_entry(cup, number)
    return cup.with_entrant(number, cup.entrants[number]._replace(withdrawn_by="player"))


def withdraw(cup: Cup, number: int) -> Cup:
    entrant = cup.entrants[number]
    if entrant.withdrawn_by:
        return cup
    if entrant.name and cup.stage == "open":
        return _without_entry(cup, number)
    if not standings(cup)[number].still_in:
        raise Refusal("That player has no match left to play.")
    cup = cup.with_entrant(number, entrant._replace(withdrawn_by="organiser"))
    return cup.with_decision(Decision("withdrew", number))


def change_rules(cup: Cup, changes: Mapping[str, object]) -> Cup:
    _expect_open(cup)
    parse_rules(changes)
    return cup._replace(rules=replace(changed_rules(cup.rules, changes), partners=False))


def set_table_size(cup: Cup, size: int) -> Cup:
    _expect_open(cup)
    if size not in TABLE_SIZES or cup.kind == "league":
        raise Refusal("A cup has tables of two or of four, and a league tables of two.")
    return cup._replace(table_size=size)


def set_date(cup: Cup, date: float, today: float, now: float) -> Cup:
    """A cup's start (0 for none), or a league's end. `now` is `today` in the tables' time."""
    if cup.kind == "cup":
        _expect_open(cup)
        if not date:
            return cup._replace(starts=0)
    if cup.stage == "ended":
        raise Refusal("This league is over.")
    days = MOST_DAYS_AHEAD[cup.kind]
    if not today < date <= today + days * _DAY:
        raise Refusal(f"Pick a time that is still to come, within {days} days.")
    if cup.kind == "cup":
        return cup._replace(starts=date)
    moved = cup._replace(ends=now + date - today)
    told = cup.stage == "open" or cup.decisions[-1:] == (Decision("end"),)
    return moved if told else moved.with_decision(Decision("end"))


def start(cup: Cup, now: float) -> Cup:
    if cup.stage != "open":
        return cup
    if len(cup.in_the_draw) < FEWEST_PLAYERS:
        raise Refusal(f"A {cup.kind} needs {FEWEST_PLAYERS} players or more.")
    if cup.kind == "league" and 0 < cup.ends <= now:
        raise Refusal("The league’s end has passed. Set a later one first.")
    ends = cup.ends or (now + LEAGUE_DAYS * _DAY if cup.kind == "league" else 0)
    return formats.with_draw(cup._replace(ends=ends))


def without_guest(cup: Cup, guest: str) -> Cup:
    """For a deleted guest. If they organised the cup, its first entrant takes that over."""
    cup = leave(cup, guest)
    if (number := cup.number_of(guest)) is not None:
        cup = cup.with_entrant(number, cup.entrants[number]._replace(guest=""))
    if cup.organiser != guest:
        return cup
    # A drawn cup of phones alone runs by itself, and no player should rule on rivals.
    needs_one = cup.stage == "open" or cup.kind == "league" or any(it.name for it in cup.entrants)
    heirs = (it.guest for it in cup.entrants if needs_one and it.guest and not it.withdrawn_by)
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


def _expect_open(cup: Cup) -> None:
    if cup.stage != "open":
        raise Refusal(f"The {cup.kind} has started, so that is fixed.")


def _with_entry(cup: Cup, entrant: Entrant) -> Cup:
    """After the draw, it takes a bye."""
    if not is_value(entrant.value):
        raise Refusal("That entry could not be read. Reload the page, and try again.")
    number, bye = len(cup.entrants), bracket.unused_bye(cup)
    cup = cup._replace(entrants=(*cup.entrants, entrant))
    if bye is None:
        return cup
    cup = cup.with_match(bye, outcome=None, winner=None, latecomer=number)
    return cup.with_decision(Decision("late", number, (bye,)))


def _without_entry(cup: Cup, number: int) -> Cup:
    """Before the draw. The later entrants' numbers fall by one."""
    decisions = tuple(
        it._replace(player=it.player - 1) if it.player and it.player > number else it
        for it in cup.decisions
    )
    entrants = (*cup.entrants[:number], *cup.entrants[number + 1 :])
    return cup._replace(entrants=entrants, decisions=decisions)
