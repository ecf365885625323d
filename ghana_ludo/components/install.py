"""Putting the app on the home screen: a button where the browser offers it, a hint on iOS."""

from typing import Final

import reflex as rx

from ghana_ludo.components.controls import button
from ghana_ludo.components.expressions import (
    Expression,
    Object,
    attempt,
    function,
    handler,
    navigator,
    new,
    steps,
    when,
    window,
)
from ghana_ludo.components.icons import icon
from ghana_ludo.components.shell import AWAKE
from ghana_ludo.components.store import VALUES, Stored

#: The browser's own offer, which can be shown once.
_OFFER: Final = Stored("install")


def catch_install_offer() -> Expression:
    """For the page's head, since the offer may come before the rest of the page's code."""

    def keep(offer: Expression | None) -> Expression:
        told = window.dispatchEvent(new(window.Event, "ludo"))
        return steps(Object.assign(VALUES, {_OFFER.key: offer}), told)

    # Left to itself, the browser would lay its own banner over a game.
    offered = function(lambda offer: steps(offer.preventDefault(), keep(offer)))
    # Browsers grant an installed app this without asking. It keeps saves when space runs low.
    installed = function(lambda: steps(keep(None), attempt(navigator.storage.persist())))
    return steps(
        window.addEventListener("beforeinstallprompt", offered),
        window.addEventListener("appinstalled", installed),
    )


def install_offer() -> rx.Component:
    install = handler(lambda: steps(attempt(_OFFER.now.prompt()), _OFFER.set(None)))
    return rx.fragment(
        rx.cond(
            _OFFER.value,
            button(icon("save"), "Install", look="quiet", on_click=install, data_testid="install"),
        ),
        rx.cond(
            when(AWAKE.value, _on_ios() & ~navigator.standalone, False),
            rx.el.p(
                "To install, tap Share ",
                icon("share"),
                " and then Add to Home Screen.",
                class_name="install-hint",
                data_testid="install-hint",
            ),
        ),
    )


def _on_ios() -> Expression:
    agent = navigator.userAgent
    # An iPad calls itself a Mac, but no Mac has a touch screen.
    ipad = agent.includes("Macintosh") & (navigator.maxTouchPoints.to(int) > 1)
    return agent.includes("iPhone") | agent.includes("iPad") | ipad
