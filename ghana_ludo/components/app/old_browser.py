"""The message for browsers that cannot run the app."""

import reflex as rx


def too_old() -> rx.Component:
    """old_browser.css hides this from browsers that are new enough."""
    return rx.el.div(
        rx.el.p(
            "This browser is too old for Ghana Ludo. Please update it to Chrome 112, Firefox 121 "
            "or Safari 16.4 (iOS 16.4), or to anything newer.",
            class_name="too-old",
        ),
        rx.el.noscript(rx.el.p("Ghana Ludo needs JavaScript switched on.", class_name="alert")),
    )
