"""Lasting links that make another browser the same guest.

A link's secret comes from its maker's cookie and a stored salt. So that browser can show it again,
and the database alone gives nobody a link.
"""

import re
import secrets
from typing import Final

from sqlalchemy import Connection, delete, insert, select, update

from ghana_ludo.protocol.player_link import Keeping
from ghana_ludo.protocol.refusal import Refusal
from ghana_ludo.server.alerts import subscriptions
from ghana_ludo.server.db.database import locking
from ghana_ludo.server.db.rows import GUESTS, PLAYER_LINKS
from ghana_ludo.server.guests import browsers, profiles
from ghana_ludo.server.guests.profiles import hashed
from ghana_ludo.table.create import Person

_SECRET: Final = re.compile(r"(?:^\s*#?|/player/?(?:#|%23))([0-9a-f]{32})(?![0-9a-z])", re.I)
_CHANGED: Final = "This browser’s player has just changed. Look again."


def secret_in(text: str) -> str | None:
    """From itself, from an address's fragment, or from a message that holds its link."""
    found = _SECRET.search(text)
    return found[1].lower() if found else None


def find_or_make(connection: Connection, guest: str, browser: str, link_key: str) -> str:
    """The secret of this browser's link. Those of the guest's other browsers go on working."""
    _lock(connection, guest, browser)
    own = PLAYER_LINKS.c.guest == guest, PLAYER_LINKS.c.browser == browser
    if salt := connection.scalar(select(PLAYER_LINKS.c.salt).where(*own)):
        return hashed(link_key + salt)
    salt = secrets.token_hex(16)
    secret = hashed(link_key + salt)
    row = {"secret_hash": hashed(secret), "guest": guest, "browser": browser, "salt": salt}
    connection.execute(insert(PLAYER_LINKS).values(row))
    browsers.save(connection, browsers.load(connection, browser))
    return secret


def replace(connection: Connection, guest: str, browser: str, link_key: str) -> None:
    """Ends all the guest's links, signs their other browsers out, and makes this one a new link."""
    _lock(connection, guest, browser)
    connection.execute(delete(PLAYER_LINKS).where(PLAYER_LINKS.c.guest == guest))
    browsers.sign_out_others(connection, guest, browser)
    # A lost phone must get no more alerts. A browser that stays turns its own on again.
    subscriptions.remove_all(connection, guest)
    find_or_make(connection, guest, browser, link_key)


def whose(connection: Connection, text: str) -> Person:
    """It locks the guest's row, so that the link is not replaced while it is being used."""
    if (secret := secret_in(text)) is None:
        raise Refusal("That isn’t a whole link. Copy all of it, and open it again.")
    query = select(PLAYER_LINKS.c.guest).where(PLAYER_LINKS.c.secret_hash == hashed(secret))
    guest = connection.scalar(query)
    person = profiles.stored_person(connection, guest) if guest else None
    if person is None or connection.scalar(locking(connection, query)) != guest:
        raise Refusal("That link has been replaced by a newer one, or its player was deleted.")
    return person


def keeping(connection: Connection, guest: str, browser: str) -> Keeping:
    link = connection.scalar(select(PLAYER_LINKS.c.salt).where(PLAYER_LINKS.c.guest == guest))
    own = browsers.of_guest(connection, guest)
    borrowed = any(it.id == browser and it.owner for it in own)
    return Keeping(has_link=bool(link), browsers=max(1, len(own)), borrowed=borrowed)


def change_guest(connection: Connection, old: str, new: str) -> None:
    connection.execute(update(PLAYER_LINKS).where(PLAYER_LINKS.c.guest == old).values(guest=new))


def _lock(connection: Connection, guest: str, browser: str) -> None:
    """Of two browsers that sign each other out at once, the second is refused."""
    stored = connection.scalar(locking(connection, select(GUESTS.c.id).where(GUESTS.c.id == guest)))
    if stored != profiles.guest_of(connection, browser):
        raise Refusal(_CHANGED)
