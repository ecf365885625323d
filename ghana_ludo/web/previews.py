"""What a chat app shows for a link: Open Graph tags."""

import re
from collections.abc import Mapping
from html import escape
from typing import Final, NamedTuple

from ghana_ludo.cups.model import Cup
from ghana_ludo.cups.views import champion_of, cup_name
from ghana_ludo.protocol.players import isolated
from ghana_ludo.server.clubs.club import Club
from ghana_ludo.table.create import Person
from ghana_ludo.table.model import Table
from ghana_ludo.table.views.rules_title import rules_title
from ghana_ludo.table.views.status_line import counted, names

_NAME: Final = "Ghana Ludo"
_PITCH: Final = (
    "Play Ludo online with friends, the way Ghana plays it, with back, side and home kicks. "
    "Free, with no ads and no sign-up."
)
_OLD_TAGS: Final = re.compile(r'<meta\b[^>]*\bproperty="og:[^>]*>')
_HEAD_START: Final = re.compile(r"<head\b[^>]*>(\s*<meta charset[^>]*>)?", re.IGNORECASE)


class Preview(NamedTuple):
    title: str = _NAME
    description: str = _PITCH


PUZZLE_PREVIEW: Final = Preview(
    f"Today’s {_NAME} puzzle",
    "One position and one roll, the same for everybody. Can you find the best move? Free.",
)


def table_preview(table: Table) -> Preview:
    rules, host = rules_title(table.rules), table.seat_of(table.host)
    if table.status == "waiting" and table.policy.hosted and host:
        title = f"{isolated(host.name)} invites you to {_NAME}"
        return Preview(title, f"{rules}. Tap to take a seat. Free.")
    players = names(table, [seat.colour for seat in table.seats])
    if table.status == "finished" and table.game:
        winners = names(table, table.game.winners)
        return Preview(f"{winners} won at {_NAME}", f"{players}. {rules}. Tap for the replay.")
    if table.ended:
        return Preview()
    return Preview(f"A game of {_NAME}", f"{players}. {rules}. Tap to watch.")


def club_preview(club: Club) -> Preview:
    name, members = isolated(club.name), counted(len(club.members), "member")
    return Preview(f"Join {name} at {_NAME}", f"{members}. Play, and keep the score. Free.")


def cup_preview(cup: Cup, people: Mapping[str, Person]) -> Preview:
    name, champion = isolated(cup_name(cup, people)), champion_of(cup, people)
    kind, shown = ("A league", "standings") if cup.kind == "league" else ("A knockout", "bracket")
    if cup.stage == "open":
        about = f"{kind}. {rules_title(cup.rules)}. Tap to enter. Free."
        return Preview(f"Enter {name} at {_NAME}", about)
    title = f"{isolated(champion.name)} won {name}" if champion else f"{name} at {_NAME}"
    return Preview(title, f"{kind} of {counted(cup.size, 'player')}. Tap for the {shown}.")


def with_preview(html: str, preview: Preview, url: str, image_url: str) -> str:
    tags = {
        "type": "website",
        "site_name": _NAME,
        "title": preview.title,
        "description": preview.description,
        "url": url,
        "image": image_url,
    }
    lines = [f'<meta property="og:{key}" content="{escape(text)}"/>' for key, text in tags.items()]
    lines.append('<meta name="twitter:card" content="summary_large_image"/>')
    # Early in the head: some apps read only the first part of a page.
    return _HEAD_START.sub(lambda head: head[0] + "".join(lines), _OLD_TAGS.sub("", html), count=1)
