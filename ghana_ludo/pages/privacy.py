"""/privacy: what is stored and for how long, and how to reach the host.

With ?report=/club/CODE or /cup/CODE, it first says how to report that.
"""

from typing import Final

import reflex as rx

from ghana_ludo.components.lobby.rules_summary import rule_line
from ghana_ludo.components.ui.controls import card, link
from ghana_ludo.components.ui.page_frame import needs_connection, page
from ghana_ludo.components.ui.sharing import copy_button, link_text
from ghana_ludo.page_scripts.lobby import privacy as script
from ghana_ludo.reflex_adapter.scripts import live, location
from ghana_ludo.server.clubs.membership import IDLE_DAYS
from ghana_ludo.server.cups.cup_store import DRAWN_DAYS, OPEN_DAYS
from ghana_ludo.server.guests.profiles import COOKIE_DAYS
from ghana_ludo.server.ops.cleanup import UNUSED_GUEST_DAYS
from ghana_ludo.server.voice.voice_notes import KEPT_MINUTES, SLOW_KEPT_DAYS
from ghana_ludo.state.navigation import NavigationState

_KEPT: Final = {
    "One cookie": f"It holds your seats, for {COOKIE_DAYS} days after your last visit.",
    "Your name and avatar": (
        "They stay until you delete them. If you have no table, club, cup or link, they go after "
        f"{UNUSED_GUEST_DAYS} days away. In quick match, strangers see only your avatar’s name."
    ),
    "Your player’s link": (
        "If you make one, its fingerprint is kept until you replace it, with your lessons, puzzle "
        "days and scores against the twelve."
    ),
    "Online games": (
        "Their moves and scores are kept for ever. Whoever has a game’s link can see it."
    ),
    "Voice notes": (
        "Only your table can hear one. It is deleted when everybody has heard it, and always "
        f"within {KEPT_MINUTES} minutes, or at a slow table {SLOW_KEPT_DAYS} days."
    ),
    "Clubs and cups": (
        f"A club goes after {IDLE_DAYS} days with no member’s visit. A cup goes {DRAWN_DAYS} days "
        f"after its last change, or {OPEN_DAYS} if it never starts and has no date. So do the "
        "names of people entered with no phone, but for a champion’s among a club’s honours."
    ),
    "Your choices": "Where to send your alerts, and whom you avoid, are kept until you undo them.",
}
_DELETING: Final = (
    "In My games, tap “Delete my name and games”. The others keep their games, with “Former "
    "player” in your seat. If this site, a club or a player has shut you out, that is remembered, "
    "without your name."
)
_kind: Final = live(script.reported_kind, location.search)


def privacy() -> rx.Component:
    report = card(
        f"Report this {_kind}",
        rx.el.p(
            "Send its link to this site’s owner, and say what is wrong. They can take it down."
        ),
        link_text("reported-link", live(script.reported_link, location.search)),
        copy_button("reported-link"),
        _contact(),
    )
    return page(
        "Privacy",
        rx.cond(_kind, report),
        card(
            "What is stored",
            rx.el.p("There is no account, and no ad or tracker. No IP address is stored."),
            rx.el.ul(*(rule_line(*line) for line in _KEPT.items()), class_name="rules-in-force"),
        ),
        card("How to delete it", rx.el.p(_DELETING), link("My games", href="/games")),
        rx.cond(~_kind, card("This site’s owner", _contact())),
        back=live(script.reported_path, location.search) | "/",
    )


def _contact() -> rx.Component:
    contact = live(NavigationState.contact)
    address = live(script.writing_address, contact, location.search)
    words = rx.el.p(contact.text, style={"overflow_wrap": "anywhere"}, data_testid="contact")
    write = link("Write to the owner", href=address, look="main", target="_blank", rel="noreferrer")
    missing = rx.el.p("The owner has given no way to reach them.", data_testid="contact")
    given = rx.cond(contact.text, rx.fragment(words, rx.cond(contact.link, write)), missing)
    return rx.cond(contact, given, needs_connection())
