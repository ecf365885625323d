"""The Reflex app: the pages, and what is round them all."""

import json
from typing import Final

import reflex as rx

from ghana_ludo import palette
from ghana_ludo.components.app.crash_screen import crash_screen
from ghana_ludo.page_compiler.program import script
from ghana_ludo.page_scripts.app import head
from ghana_ludo.pages import (
    games,
    home,
    ladder,
    learn,
    new,
    not_found,
    play,
    player_link,
    privacy,
    puzzle,
    quick_match,
    replay,
    rules,
    table,
)
from ghana_ludo.pages.groups import club, cup, my_groups
from ghana_ludo.pages.parts.app_frame import app_frame
from ghana_ludo.reflex_adapter.app_parts import head_script, replace_crash_screen, replace_overlay
from ghana_ludo.reflex_adapter.environment import under_reflex_run
from ghana_ludo.routes import PageRoute
from ghana_ludo.sitebuild.addresses import MANIFEST, art
from ghana_ludo.sitebuild.folders import PROJECT, files_in
from ghana_ludo.sitebuild.manifest import DESCRIPTION
from ghana_ludo.sitebuild.pyodide import INDEX
from ghana_ludo.sitebuild.site import ensure_bundle
from ghana_ludo.state.navigation import NavigationState

_PAGES: Final = {
    PageRoute.HOME: home.home,
    PageRoute.PLAY: play.play,
    PageRoute.NEW: new.new,
    PageRoute.TABLE: table.table,
    PageRoute.QUICK: quick_match.quick_match,
    PageRoute.LADDER: ladder.ladder,
    PageRoute.GROUPS: my_groups.my_groups,
    PageRoute.CLUB: club.club,
    PageRoute.CUP: cup.cup,
    PageRoute.RULES: rules.rules,
    PageRoute.LEARN: learn.learn,
    PageRoute.PUZZLE: puzzle.puzzle,
    PageRoute.REPLAY: replay.replay,
    PageRoute.GAMES: games.games,
    PageRoute.KEEP: player_link.keep,
    PageRoute.PLAYER: player_link.come_back,
    PageRoute.PRIVACY: privacy.privacy,
    PageRoute.NOT_FOUND: not_found.not_found,
}


def _development_release() -> rx.Component:
    """The tag that a build of the site writes into each page once it is finished."""
    bundle = json.loads((ensure_bundle() / INDEX).read_bytes())
    return rx.el.meta(name="release", content=json.dumps({"id": "development", "bundle": bundle}))


def _head() -> list[rx.Component]:
    viewport = "width=device-width, initial-scale=1, viewport-fit=cover"
    return [
        *([_development_release()] if under_reflex_run() else []),
        head_script(script(head.start)),
        rx.el.link(rel="manifest", href=MANIFEST),
        rx.el.meta(name="viewport", content=viewport),
        rx.el.meta(name="theme-color", content=palette.FOREST),
        rx.el.link(rel="icon", href=art("favicon.svg"), type="image/svg+xml"),
        rx.el.link(rel="apple-touch-icon", href=art("apple-touch-icon.png")),
    ]


# The later folders build on the first.
_STYLE_FOLDERS: Final = ("ui", "lobby", "pwa")
_styles = [
    f"/styles/{folder}/{sheet.name}"
    for folder in _STYLE_FOLDERS
    for sheet in files_in(PROJECT / "assets" / "styles" / folder)
]
app = rx.App(head_components=_head(), stylesheets=_styles, reset_style=False, toaster=None)
replace_overlay(app, app_frame)
replace_crash_screen(app, crash_screen())

for route in PageRoute:
    app.add_page(
        _PAGES[route],
        route=route.path,
        title=route.title,
        description=DESCRIPTION,
        image=art("preview.png"),
        on_load=NavigationState.load,
    )
