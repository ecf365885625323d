"""Putting the app on the home screen: a button where the browser offers it, a hint on iOS."""

import reflex as rx

from ghana_ludo.components.client.device import in_ios_browser
from ghana_ludo.components.client.store import VALUES, read, use, write
from ghana_ludo.components.ui.controls import button
from ghana_ludo.components.ui.icons import icon
from ghana_ludo.protocol.store.loading import INSTALL_OFFER
from ghana_ludo.reflex_adapter.expressions import (
    Expression,
    Object,
    attempt,
    function,
    handler,
    navigator,
    new,
    steps,
    window,
)


def catch_install_offer() -> Expression:
    """For the page's head, since the offer may come before the rest of the page's code."""

    def keep(offer: Expression | None) -> Expression:
        told = window.dispatchEvent(new(window.Event, "ludo"))
        return steps(Object.assign(VALUES, {INSTALL_OFFER.name: offer}), told)

    # Left to itself, the browser would lay its own banner over a game.
    offered = function(lambda offer: steps(offer.preventDefault(), keep(offer)))
    # Browsers grant an installed app this without asking. It keeps saves when space runs low.
    installed = function(lambda: steps(keep(None), attempt(navigator.storage.persist())))
    return steps(
        window.addEventListener("beforeinstallprompt", offered),
        window.addEventListener("appinstalled", installed),
    )


def install_offer() -> rx.Component:
    install = handler(
        lambda: steps(attempt(read(INSTALL_OFFER).prompt()), write(INSTALL_OFFER, None))
    )
    return rx.fragment(
        rx.cond(
            use(INSTALL_OFFER),
            button(icon("save"), "Install", look="quiet", on_click=install, data_testid="install"),
        ),
        ios_storage_note(),
    )


def ios_storage_note() -> rx.Component:
    return rx.cond(
        in_ios_browser,
        rx.el.p(
            "After 7 days without a visit, this browser may delete the games saved in it. The "
            "installed app keeps its own, and starts with none. To install, tap Share ",
            icon("share"),
            " and then Add to Home Screen.",
            class_name="install-hint",
            data_testid="install-hint",
        ),
    )
