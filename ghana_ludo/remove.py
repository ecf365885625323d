"""`ghana-ludo remove`: shows the host what would go, asks, and takes it down."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import closing

from ghana_ludo.protocol.refusal import Refusal
from ghana_ludo.server.db.data_folder import refuse_unless_live
from ghana_ludo.server.db.database import Database, DatabaseAway
from ghana_ludo.server.db.migrations import refuse_unless_current
from ghana_ludo.server.settings import CannotStart, ServerSettings
from ghana_ludo.server.takedowns import removal, targets
from ghana_ludo.server.takedowns.targets import Target
from ghana_ludo.table.codes import codes_in
from ghana_ludo.table.views.status_line import plain


def remove(settings: ServerSettings, link: str, bar: bool, confirm: Callable[[], bool]) -> int:
    """The exit status."""
    if not (codes := codes_in(link)):
        raise CannotStart("That is not the link or the code of a club, a cup or a table.")
    refuse_unless_live(settings)
    refuse_unless_current(settings)
    # A failure is told once, below.
    logging.getLogger("ghana_ludo").addHandler(logging.NullHandler())
    try:
        with closing(Database(settings)) as database:
            target = asyncio.run(database.run(targets.find, codes))
            done = (_bar_maker if bar else _take_down)(database, target, confirm)
    except Refusal as refusal:
        raise CannotStart(refusal) from None
    except DatabaseAway:
        raise CannotStart("The database stopped answering. Run this again.") from None
    print(done or "Nothing was changed.")
    return 0 if done else 1


def _take_down(database: Database, target: Target, confirm: Callable[[], bool]) -> str:
    asyncio.run(database.run(removal.refuse_if_needed, target))
    print(plain(f"This removes {target.description}. It cannot be undone."))
    if target.maker:
        print(f"To bar “{target.maker.name}”, who made it, run this with --bar first.")
    if not confirm():
        return ""
    asyncio.run(database.run(removal.take_down, target))
    return f"The {target.kind} is removed."


def _bar_maker(database: Database, target: Target, confirm: Callable[[], bool]) -> str:
    if target.maker is None:
        raise Refusal(
            f"Nobody can be barred: the server made that {target.kind}, or its maker has gone."
        )
    guest = asyncio.run(database.run(targets.describe_guest, target.maker))
    print(f"This bars {guest}. It cannot be undone.")
    if not confirm():
        return ""
    asyncio.run(removal.bar(database, target.maker.guest))
    return f"The guest is barred. To remove the {target.kind} too, run this without --bar."
