"""/: what to do next, and the ways to play."""

import reflex as rx

from ghana_ludo.components.app import offline
from ghana_ludo.components.app.full_table import download_behind, start_python_when
from ghana_ludo.components.lobby.game_list import game_row
from ghana_ludo.components.lobby.house_rules import level_label
from ghana_ludo.components.lobby.intro_animation import intro_animation
from ghana_ludo.components.ui.controls import button, link, opens, sheet
from ghana_ludo.components.ui.icons import icon
from ghana_ludo.components.ui.page_frame import needs_connection
from ghana_ludo.components.ui.page_styles import page_styles
from ghana_ludo.engine import LEVELS
from ghana_ludo.page_scripts import alerts, ladder
from ghana_ludo.page_scripts.connection import CONNECTED
from ghana_ludo.page_scripts.lobby import home as script
from ghana_ludo.page_scripts.lobby import keeping, next_up, quick_match, saves, setup
from ghana_ludo.page_scripts.practice import lesson_progress, puzzles
from ghana_ludo.pages.parts.joining import join_form, online_link
from ghana_ludo.pages.parts.keeping import progress_kept
from ghana_ludo.reflex_adapter.scripts import Child, Text, Value, action, effect, either, live
from ghana_ludo.state.lobby import LobbyState
from ghana_ludo.state.player import PlayerState
from ghana_ludo.state.player_link import PlayerLinkState

_OFFLINE = "Needs a connection"
_connected, _length = live(CONNECTED), live(setup.usual_length)


def home() -> rx.Component:
    lists = live(PlayerState.open_games), live(PlayerState.groups), live(PlayerState.rivals)
    call = live(PlayerState.call)
    rows = live(next_up.next_up, *lists, call, PlayerLinkState.keeping)
    mine = rx.el.nav(rx.foreach(rows, _next), aria_label="Your games", class_name="next-up")
    return rx.el.div(
        page_styles("home"),
        rx.el.header(
            rx.el.h1(rx.el.span("Ghana Ludo", class_name="unseen"), class_name="wordmark"),
            # One height for both, so that nothing moves when the server's news comes.
            rx.el.div(
                offline.update_offer(),
                rx.cond(rows, mine, rx.cond(~call.code, _welcome())),
                class_name="first",
            ),
        ),
        rx.el.main(
            needs_connection(offline=""),
            _friends(),
            rx.el.div(
                _small_way("robot", "Play the computer", "computer", "new-local"),
                _small_way("phone", "Pass the phone", "people", "new-family"),
                class_name="ways",
            ),
            _quick_match(),
            _every_day(),
            offline.offline_mark(),
            _more(),
        ),
        effect(saves.follow_saves),
        progress_kept(),
        rx.cond(live(next_up.offers_link, rows), effect(keeping.mark_offered)),
        effect(alerts.follow_subscription),
        effect(alerts.close_alerts_of_played, live(PlayerState.open_games)),
        download_behind(),
        start_python_when(False),
        class_name=f"home {either(call.code, 'called', '')}",
    )


def _welcome() -> rx.Component:
    """On a first visit the lessons are offered on the last line, so that nothing moves."""
    seen = effect(lesson_progress.mark_offered_on_leaving)
    offer = rx.el.a("Learn the kicks", seen, href="/learn", data_testid="learn-offer")
    new_here = rx.cond(live(lesson_progress.is_new_here), offer)
    return rx.fragment(
        rx.el.p("Same game. Our culture. Your table.", class_name="tagline"),
        intro_animation(),
        rx.el.p("Free. No ads. No sign-up. ", new_here, class_name="promise"),
    )


def _next(row: Value) -> rx.Component:
    return rx.el.a(
        rx.cond(~row.avatars.bool(), icon("friends")),
        *game_row(row.avatars, row["title"], row.note),
        icon("next"),
        key=f"{row.address}{row.save}",
        href=row.address,
        class_name=f"way {either(row.urgent, 'urgent', '')}",
        on_click=action(next_up.take, row),
        data_testid=row.kind,
    )


def _friends() -> rx.Component:
    href = f"/new{either(_length == 'short', '?length=short', '')}"
    about = rx.el.small(either(_connected, "Send a link. They tap it.", _OFFLINE))
    words = rx.el.span(rx.el.b("Play with friends"), about, class_name="who")
    return online_link(href, "new-friends", "way gold", icon("friends"), words, icon("next"))


def _small_way(picture: str, title: str, company: str, name: str) -> rx.Component:
    href = f"/play?with={company}"
    return rx.el.a(
        icon(picture), rx.el.b(title), href=href, class_name="way small", data_testid=name
    )


def _quick_match() -> rx.Component:
    def level_link(level: str) -> rx.Component:
        href = f"/quick{live(quick_match.queue_query, level, 2, _length)}"
        count = live(quick_match.waiting_at, LobbyState.queues, level)
        waiting = rx.cond(count, rx.el.i(f"{count} waiting", data_testid="waiting-queue"))
        label = rx.el.span(level_label(level))
        return online_link(href, f"quick-{level}", "button plain", label, waiting)

    about = rx.el.small(either(_connected, "with someone new", _OFFLINE))
    return rx.el.section(
        rx.el.h2(icon("bolt"), "Quick match", about),
        rx.el.div(*map(level_link, LEVELS), class_name="row"),
        class_name="quick",
    )


def _every_day() -> rx.Component:
    def tile(picture: Child, title: str, note: Text) -> list[Child]:
        return [picture, rx.el.span(title, rx.el.small(note))]

    done, streak = live(script.puzzle_is_done), live(puzzles.current_streak)
    beaten = live(ladder.beaten)
    flame = rx.el.b(icon("flame"), streak, rx.el.span("-day streak", class_name="unseen"))
    puzzle = tile(
        rx.cond(streak, flame, icon("hint")), "Puzzle", either(done, "Done ✓", "New today")
    )
    twelve = tile(icon("ladder"), "The twelve", either(beaten, f"{beaten} beaten", "Beat them all"))
    more = tile(icon("more"), "More", "Clubs, my games")
    return rx.el.nav(
        link(*puzzle, href="/puzzle", look="quiet", data_testid="daily-puzzle"),
        link(*twelve, href="/ladder", look="quiet", data_testid="ladder"),
        button(*more, look="quiet", on_click=opens("more"), data_testid="more"),
        class_name="tiles",
        aria_label="More ways to play",
    )


def _more() -> rx.Component:
    return sheet(
        "more",
        "More",
        join_form(),
        rx.el.div(
            link(icon("list"), "My games", href="/games"),
            link(icon("cup"), "Clubs and cups", href="/groups"),
            link(icon("book"), "How to play", href="/rules"),
            link(icon("hint"), "Learn the kicks", href="/learn"),
            class_name="ways",
        ),
        offline.keep_offer(),
        offline.install_offer(),
        link("Privacy", href="/privacy", look="link"),
    )
