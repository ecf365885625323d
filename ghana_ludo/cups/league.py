"""A league's fixtures and standings: everybody plays everybody once, in any order."""

from collections import Counter

from ghana_ludo.cups.model import Cup, Match, MatchId
from ghana_ludo.protocol.groups.cups import LeagueRow


def schedule(players: int) -> list[list[tuple[int, int]]]:
    """Rounds in which nobody plays twice, as places in the draw. One stays; the rest go round."""
    circle, rounds = list(range(players + players % 2)), []
    for _ in circle[1:]:
        pairs = zip(circle[: len(circle) // 2], reversed(circle), strict=False)
        rounds.append([pair for pair in pairs if players not in pair])
        circle.insert(1, circle.pop())
    return rounds


def first_rounds(cup: Cup) -> tuple[tuple[Match, ...], ...]:
    return tuple(
        tuple(Match(seated=(cup.drawn[one], cup.drawn[other])) for one, other in pairs)
        for pairs in schedule(len(cup.drawn))
    )


def line_up(cup: Cup, at: MatchId) -> list[int | None]:
    return list(cup.match(at).seated)


def advanced(cup: Cup) -> Cup:
    """A withdrawn player's fixtures go unplayed, but for a game that has begun: that is lost."""
    for at, match in cup.matches.items():
        withdrawn = any(cup.entrants[player].withdrawn_by for player in match.seated)
        if withdrawn and not (match.outcome or match.code):
            cup = cup.with_match(at, outcome="unplayed")
    return cup


def closed(cup: Cup) -> Cup:
    """At its end date."""
    for at, match in cup.matches.items():
        if not match.outcome:
            cup = cup.with_match(at, outcome="unplayed")
    return cup


def standings(cup: Cup) -> list[LeagueRow]:
    """By wins; then wins against those with as many; then kicks; then the order of the draw.

    A withdrawn player's results stand, and they come last.
    """
    counted = [match for match in cup.matches.values() if match.winner is not None]
    won = Counter(match.winner for match in counted)
    played = Counter(player for match in counted for player in match.seated)
    out = {player: bool(cup.entrants[player].withdrawn_by) for player in cup.drawn}
    level = (it for it in counted if len({(won[n], out[n]) for n in it.seated}) == 1)
    won_among_level = Counter(match.winner for match in level)
    kicks: Counter[int] = Counter()
    for match in counted:
        for player, made in zip(match.seated, match.kicks, strict=False):
            kicks[player] += made - (sum(match.kicks) - made)
    order = sorted(cup.drawn, key=lambda n: (out[n], -won[n], -won_among_level[n], -kicks[n]))
    return [
        LeagueRow(player=n, won=won[n], played=played[n], kicks=kicks[n], withdrawn=out[n])
        for n in order
    ]


def champion(cup: Cup) -> int | None:
    first = standings(cup)[0]
    return first["player"] if first["won"] and not first["withdrawn"] else None
