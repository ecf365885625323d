"""The Reflex app: every route, and what is round them all."""

from collections.abc import Callable
from typing import Final

import reflex as rx

from ghana_ludo import palette
from ghana_ludo.build.addresses import MANIFEST, art
from ghana_ludo.build.folders import PROJECT, files_in
from ghana_ludo.build.manifest import DESCRIPTION
from ghana_ludo.components.bridge import find_bundle
from ghana_ludo.components.expressions import steps
from ghana_ludo.components.install import catch_install_offer
from ghana_ludo.components.release import read_release
from ghana_ludo.components.storage import first_script
from ghana_ludo.pages import carry, games, home, missing, new, play, quick, replay, rules, table
from ghana_ludo.pages.everywhere import everywhere
from ghana_ludo.state.player import PlayerState

_PAGES: Final[dict[str, tuple[str, Callable[[], rx.Component]]]] = {
    "/": ("", home.home),
    "/play": ("Play on this device", play.play),
    "/new": ("Play with friends", new.new),
    "/t/[code]": ("Table", table.table),
    "/quick": ("Quick match", quick.quick),
    "/rules": ("How to play", rules.rules),
    "/replay": ("Replay", replay.replay),
    "/games": ("My games", games.games),
    "/carry/[token]": ("Your seats", carry.carry),
    "/404": ("Not found", missing.missing),
}


def _head() -> list[rx.Component]:
    viewport = "width=device-width, initial-scale=1, viewport-fit=cover"
    return [
        rx.el.script(first_script()),
        rx.el.script(str(steps(read_release(), find_bundle(), catch_install_offer()))),
        rx.el.link(rel="manifest", href=MANIFEST),
        rx.el.meta(name="viewport", content=viewport),
        rx.el.meta(name="theme-color", content=palette.FOREST),
        rx.el.link(rel="icon", href=art("favicon.svg"), type="image/svg+xml"),
        rx.el.link(rel="apple-touch-icon", href=art("apple-touch-icon.png")),
    ]


_styles = [f"/styles/{sheet.name}" for sheet in files_in(PROJECT / "assets" / "styles")]
app = rx.App(head_components=_head(), stylesheets=_styles, reset_style=False, toaster=None)
# Reflex's own toast and pulsing icon would cover a game that needs no connection.
del app.app_wraps[5, "Overlay"]
app.extra_app_wraps[3, "Everywhere"] = lambda _: everywhere()

for route, (title, page) in _PAGES.items():
    app.add_page(
        page,
        route=route,
        title=f"{title} · Ghana Ludo" if title else "Ghana Ludo",
        description=DESCRIPTION,
        image=art("preview.png"),
        on_load=PlayerState.arrive,
    )
