"""What an organiser decides about a match. Doing one again changes nothing."""

from typing import Final

from ghana_ludo.cups import bracket, formats
from ghana_ludo.cups.model import Cup, Decision, Match, MatchId
from ghana_ludo.cups.standing import standings
from ghana_ludo.protocol.refusal import Refusal

DECIDED: Final = "That match has just been decided."
TOO_LATE: Final = "The next match has begun, so that result stands."


def is_decidable(cup: Cup, at: MatchId) -> bool:
    match = cup.match(at)
    if cup.kind == "league":
        # Afterwards only the organiser's own decisions, since one of them may have ended it.
        return cup.stage == "running" or match.outcome in ("awarded", "void")
    return bracket.can_correct(cup, at) if match.outcome else bool(match.seated)


def decide(cup: Cup, at: MatchId, winner: int) -> Cup:
    """Awards a match, or enters or corrects the result of one on a real board."""
    match = cup.match(at)
    if winner not in match.seated:
        raise Refusal("That player is not in that match.")
    if match.winner == winner:
        return cup
    if not is_decidable(cup, at):
        raise Refusal(TOO_LATE if match.outcome == "entered" else DECIDED)
    if cup.entrants[winner].withdrawn_by or not (match.outcome or standings(cup)[winner].still_in):
        raise Refusal("That player is out of this match.")
    if cup.kind == "league" or match.code:
        cup = cup.with_match(at, outcome="awarded", winner=winner, kicks=())
        return formats.advanced(cup.with_decision(Decision("awarded", winner, (at,))))
    for later in bracket.fed_by(cup, at):
        cup = cup.with_match(later, **Match()._asdict())
    cup = cup.with_decision(Decision("corrected" if match.outcome else "entered", winner, (at,)))
    return formats.advanced(cup.with_match(at, outcome="entered", winner=winner))


def void(cup: Cup, at: MatchId) -> Cup:
    """A league's fixture, played or not, counts for nobody."""
    if cup.match(at).outcome == "void":
        return cup
    if cup.kind != "league" or not is_decidable(cup, at):
        raise Refusal("Only a fixture of a league that is being played can be made void.")
    cup = cup.with_match(at, outcome="void", winner=None, kicks=())
    return cup.with_decision(Decision("voided", matches=(at,)))
