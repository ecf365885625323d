"""A league's page."""

from ghana_ludo.page_scripts.groups.cup import CUP, matches, player
from ghana_ludo.page_scripts.store import read
from ghana_ludo.protocol.groups.cups import Fixture, LeagueRow
from ghana_ludo.protocol.players import isolated


def to_play(row: LeagueRow) -> str:
    if row["withdrawn"]:
        return "Withdrawn"
    left = len([it for it in matches() if row["player"] in it.players and it.stage != "decided"])
    return f"{left} to play" if left else ""


def kick_difference(row: LeagueRow) -> str:
    return f"+{row['kicks']}" if row["kicks"] > 0 else str(row["kicks"])


def nudge(fixture: Fixture, url: str) -> str:
    name, league = isolated(player(fixture["opponent"])["name"]), isolated(read(CUP)["name"])
    return f"{name}, I have set our game in {league}. Come and play: {url}"
