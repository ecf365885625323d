"""Which browsers are a guest's. One that is signed out becomes a guest whom nobody has been."""

import secrets
from collections.abc import Collection, Sequence
from typing import Final, NamedTuple

from sqlalchemy import Connection, delete, select, update

from ghana_ludo.server.db.database import upsert
from ghana_ludo.server.db.rows import BROWSERS

#: Past this, the one that came longest ago is signed out, unless it was the guest's first.
MOST_BROWSERS: Final = 50
SIGNED_OUT: Final = "This browser was signed out. If that player is you, open your new link here."


class Browser(NamedTuple):
    id: str
    guest: str
    #: While it is borrowed: the guest to whom it goes back.
    owner: str = ""
    since: float = 0
    signed_out: bool = False


def load(connection: Connection, browser: str) -> Browser:
    row = connection.execute(select(BROWSERS).where(BROWSERS.c.id == browser)).first()
    return Browser(**row._asdict()) if row else Browser(browser, browser)


def save(connection: Connection, browser: Browser) -> None:
    upsert(connection, BROWSERS, browser._asdict())


def of_guest(connection: Connection, guest: str) -> Sequence[Browser]:
    """Those that the guest has borrowed or lent too. The first comes first, then the newest."""
    query = select(BROWSERS).where((BROWSERS.c.guest == guest) | (BROWSERS.c.owner == guest))
    rows = connection.execute(query.order_by(BROWSERS.c.id != guest, BROWSERS.c.since.desc()))
    return [Browser(**row._asdict()) for row in rows]


def add(connection: Connection, browser: Browser) -> None:
    save(connection, browser)
    for oldest in of_guest(connection, browser.guest)[MOST_BROWSERS:]:
        save(connection, _without(oldest, browser.guest))


def give_back(connection: Connection, browser: str) -> None:
    if (found := load(connection, browser)).owner:
        save(connection, _without(found, found.guest))


def sign_out_others(connection: Connection, guest: str, browser: str) -> None:
    for other in of_guest(connection, guest):
        if other.id != browser:
            save(connection, _without(other, guest)._replace(signed_out=not other.owner))


def change_guest(connection: Connection, old: str, new: str) -> None:
    for column in BROWSERS.c.guest, BROWSERS.c.owner:
        connection.execute(update(BROWSERS).where(column == old).values({column: new}))
    lent_to_oneself = BROWSERS.c.guest == new, BROWSERS.c.owner == new
    connection.execute(update(BROWSERS).where(*lent_to_oneself).values(owner=""))


def forget_guest(connection: Connection, guest: str, ids: Collection[str], barred: bool) -> None:
    """`ids` are all the deleted guest's."""
    for browser in of_guest(connection, guest):
        # A browser that was once signed out must not go back to the id that it had then.
        if browser.id in ids and not browser.owner:
            connection.execute(delete(BROWSERS).where(BROWSERS.c.id == browser.id))
        elif browser.owner or not barred:
            save(connection, _without(browser, guest)._replace(signed_out=False))


def _without(browser: Browser, guest: str) -> Browser:
    nobody = secrets.token_hex(16)
    if browser.owner == guest:
        return browser._replace(owner=nobody)
    return browser._replace(guest=browser.owner or nobody, owner="")
