"""What a knockout and a league both do, each in its own way."""

from ghana_ludo.cups import bracket, league
from ghana_ludo.cups.draw import drawn_order
from ghana_ludo.cups.model import Cup, MatchId, Outcome


def with_draw(cup: Cup) -> Cup:
    players = cup.in_the_draw
    order = drawn_order(cup.secret, [cup.entrants[number].value for number in players])
    cup = cup._replace(drawn=tuple(players[place] for place in order))
    rounds = league.first_rounds(cup) if cup.kind == "league" else bracket.first_rounds(cup)
    return advanced(cup._replace(rounds=rounds))


def line_up(cup: Cup, at: MatchId) -> list[int | None]:
    return league.line_up(cup, at) if cup.kind == "league" else bracket.line_up(cup, at)


def advanced(cup: Cup) -> Cup:
    return league.advanced(cup) if cup.kind == "league" else bracket.advanced(cup)


def champion(cup: Cup) -> int | None:
    if cup.stage != "ended":
        return None
    return league.champion(cup) if cup.kind == "league" else bracket.champion(cup)


def with_result(cup: Cup, at: MatchId, outcome: Outcome, winner: int | None) -> Cup:
    """A match keeps its first result, so giving one again changes nothing."""
    if cup.match(at).outcome:
        return cup
    return advanced(cup.with_match(at, outcome=outcome, winner=winner))


def match_at_table(cup: Cup, code: str) -> MatchId | None:
    return next((at for at, match in cup.matches.items() if code and match.code == code), None)
