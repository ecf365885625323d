"""What a chat app shows for a link: Open Graph tags."""

import re
from html import escape
from typing import Final, NamedTuple

from ghana_ludo.table.table import Table

_NAME: Final = "Ghana Ludo"
_PITCH: Final = "Ludo as Ghana plays it, with back, side and home kicks. Free, with no sign-up."
_OLD_TAGS: Final = re.compile(r'<meta\b[^>]*\bproperty="og:[^>]*>')
_HEAD_START: Final = re.compile(r"<head\b[^>]*>(\s*<meta charset[^>]*>)?", re.IGNORECASE)


class Preview(NamedTuple):
    title: str = _NAME
    description: str = _PITCH


def table_preview(table: Table) -> Preview:
    level = table.rules.level
    rules = f"{level.title()} rules" if level else "House rules"
    host = table.seat_of(table.host)
    if table.status == "waiting" and table.policy.hosted and host:
        return Preview(f"{host.name} invites you to {_NAME}", f"{rules}. Tap to take a seat. Free.")
    players = ", ".join(seat.name for seat in table.seats)
    if table.status == "finished" and table.game:
        winner = table.seat(table.game.ranking[0]).name
        return Preview(f"{winner} won at {_NAME}", f"{players}. {rules}. Tap for the replay.")
    if table.ended:
        return Preview()
    return Preview(f"A game of {_NAME}", f"{players}. {rules}. Tap to watch.")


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
