"""/keep shows my lasting link. /player#SECRET says whose link it is, and opens it on a tap."""

from typing import Final

import reflex as rx

from ghana_ludo.components.ui.avatars import portrait
from ghana_ludo.components.ui.controls import button, card, confirmation, folded, link, note, opens
from ghana_ludo.components.ui.icons import icon
from ghana_ludo.components.ui.names import isolated
from ghana_ludo.components.ui.page_frame import dead_end, needs_connection, page, waiting_words
from ghana_ludo.components.ui.sharing import copy_button, link_text, qr_code
from ghana_ludo.page_scripts import alerts
from ghana_ludo.page_scripts.lobby import keeping
from ghana_ludo.page_scripts.ui import sharing
from ghana_ludo.pages.parts.connection import request, request_button, server_ready
from ghana_ludo.pages.parts.keeping import progress_kept
from ghana_ludo.reflex_adapter.scripts import action, effect, either, live, location, server
from ghana_ludo.state.player import PlayerState
from ghana_ludo.state.player_link import PlayerLinkState

_LARGE_FACE: Final = {"--size": "5.5rem", "justifySelf": "center"}


def keep() -> rx.Component:
    own, name = live(PlayerLinkState.player_link), isolated(PlayerState.name)
    send = action(sharing.share_link, "My Ghana Ludo player. Keep this to myself.", own.url)
    the_link = card(
        "Send this link to yourself",
        rx.el.p(
            f"Open it on a new phone, or in another browser, and you are {name} there too, with "
            "your games, clubs and streak."
        ),
        link_text("player-link", own.url),
        rx.el.div(
            rx.cond(live(sharing.can_share), button(icon("share"), "Send", on_click=send)),
            copy_button("player-link"),
            class_name="row",
        ),
        rx.el.p("Whoever has it can play as you. Keep it out of group chats.", class_name="alert"),
        folded(
            "On another screen, or in the app",
            qr_code(own.qr, "A QR code of your link"),
            note("In the installed app, tap More, and paste the link beside Join."),
        ),
    )
    lost = card(
        "Lost a phone?",
        rx.el.p(live(keeping.browsers_words, PlayerLinkState.keeping), data_testid="browsers"),
        note("Replacing the link signs out every browser but this one."),
        request_button("Replace the link", act=opens("replace"), data_testid="replace-link"),
    )
    return page(
        "Keep my player",
        needs_connection(),
        rx.cond(own, rx.fragment(the_link, lost), waiting_words("Making your link…")),
        confirmation(
            "replace",
            "Replace your link?",
            "Every link that you have made stops working, and every browser but this one is "
            "signed out. Then send yourself the new link.",
            "Replace",
            request(PlayerLinkState.replace_link),
        ),
        progress_kept(),
        # Replacing the link turns alerts off in every browser. This one turns its own on again.
        effect(alerts.follow_subscription, on=[own.url]),
        back="/games",
    )


def come_back() -> rx.Component:
    offer = live(PlayerLinkState.offer)
    answer = rx.cond(offer.problem, dead_end("This link can’t be used", offer.problem), _question())
    return page(
        "Your player",
        needs_connection(),
        rx.cond(offer, answer, waiting_words("Reading the link…")),
        effect(keeping.read_link, server_ready, location.hash, server(PlayerLinkState.read_link)),
    )


def _question() -> rx.Component:
    offer = live(PlayerLinkState.offer)
    name, own = isolated(offer.name), isolated(offer.own_name)

    join, borrow = (request(PlayerLinkState.open_link, location.hash, it) for it in (False, True))
    already = rx.el.p(
        f"This browser already has a player, {own}. If that is you too, the two become one for "
        "good, and whoever has this link has the games and clubs of both.",
        data_testid="own-player",
    )
    yes = either(offer.own_name, "Yes, and both are me", "Yes, that’s me")
    return card(
        f"Are you {name}?",
        rx.el.div(portrait(offer.avatar, mood="happy"), custom_attrs={"style": _LARGE_FACE}),
        rx.el.p(f"This link brings {name}’s name, games and clubs to this browser."),
        rx.cond(offer.own_name, already),
        rx.foreach(offer.clashes, lambda it: rx.el.p(it, class_name="alert", data_testid="clash")),
        note("Only go on if you made this link yourself."),
        rx.cond(
            ~offer.clashes.bool(), request_button(yes, act=join, look="main", data_testid="confirm")
        ),
        request_button("I’m only borrowing this phone", act=borrow, data_testid="borrow"),
        link("No, that isn’t me", href="/", look="link"),
    )
