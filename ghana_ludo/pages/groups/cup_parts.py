"""What the pages of a cup and a league share, before the draw and after it."""

from typing import Final

import reflex as rx

from ghana_ludo.components.alerts import alerts_offer
from ghana_ludo.components.groups.cup_draw import draw_check
from ghana_ludo.components.groups.group_page import asks, joining_form, report_link
from ghana_ludo.components.lobby.rules_summary import differences_line, level_and_length, rule_line
from ghana_ludo.components.share.sheet import share_sheet
from ghana_ludo.components.ui.avatars import avatar_picker, portrait
from ghana_ludo.components.ui.controls import Look, button, card, folded, link
from ghana_ludo.components.ui.icons import icon
from ghana_ludo.components.ui.names import isolated, typed_name
from ghana_ludo.components.ui.sharing import invite_ways, shares_card
from ghana_ludo.page_scripts.groups import cup, cup_draw, dates
from ghana_ludo.page_scripts.ui import times
from ghana_ludo.pages.parts.connection import request, request_button
from ghana_ludo.pages.parts.profile import me_beside
from ghana_ludo.reflex_adapter.scripts import Text, action, effect, either, live, one_of
from ghana_ludo.state.cup import CupState

overview: Final = live(cup.CUP)
bracket: Final = live(cup.BRACKET)
mine: Final = live(cup.MY_CUP)
cup_link: Final = live(CupState.cup_link)
back: Final = either(mine.club, f"/club/{mine.club}", "/")
is_league: Final = one_of(overview.kind, "league")
is_open: Final = one_of(overview.stage, "open")
is_over: Final = one_of(overview.stage, "ended")
FORMAT_WORDS: Final = either(
    is_league,
    "Everybody plays everybody once, live or a turn at a time. A game that isn’t finished by the "
    "end counts for nobody.",
    f"The winner goes through. When your match is ready you have {cup.WAIT_MINUTES} minutes to "
    "come, or you are out.",
)
_me: Final = me_beside(live(cup.names))
_enter: Final = action(cup_draw.enter, _me, request(CupState.enter))


def entry_form() -> rx.Component:
    return rx.fragment(joining_form(_me, _enter), avatar_picker())


def enter_button(look: Look) -> rx.Component:
    words = either(is_open, f"Enter the {overview.kind}", "Enter late")
    return request_button(words, act=_enter, look=look, data_testid="take-seat")


def when() -> rx.Component:
    """A cup's start or a league's end, counted down by the server's clock."""
    left = rx.el.span(
        " · ",
        rx.el.b(
            live(dates.countdown, live(dates.SECONDS_LEFT)), role="timer", data_testid="countdown"
        ),
        effect(times.count, dates.SECONDS_LEFT, mine.seconds, -1, on=[mine]),
    )
    words = live(dates.words)
    return rx.cond(
        words, rx.el.p(words, rx.cond(overview.date, left), class_name="when", data_testid="when")
    )


def invite(title: str, invitation: Text) -> rx.Component:
    return card(title, invite_ways(invitation, cup_link, overview.spaced_code))


def match_alerts() -> rx.Component:
    offer = alerts_offer("When your match is ready.", cup_link.url)
    return rx.cond(live(cup.is_in), rx.el.div(offer, class_name="card"))


def rules_summary() -> rx.Component:
    tables = f"Tables of {either(overview.table_size == 2, 'two', 'up to four')}"
    return rx.el.div(
        rx.el.ul(
            *level_and_length(overview, "games", overview.table_size, False),
            rule_line(either(is_league, "A league", tables), FORMAT_WORDS),
            class_name="rules-in-force",
        ),
        differences_line(overview.rules, overview.table_size),
        class_name="stack",
    )


def champion(*more: rx.Component) -> rx.Component:
    winner = live(cup.player, bracket.champion)
    why_none = either(
        is_league, "Nobody who stayed in it won a game.", "Nobody was left to play the final."
    )
    return rx.cond(
        winner.name,
        rx.el.section(
            portrait(winner.avatar, "y", "happy"),
            rx.el.h2(typed_name(winner.name), " is the champion!"),
            *more,
            class_name="card champion",
            data_testid="champion",
        ),
        card("No champion", rx.el.p(why_none)),
    )


def share_champion() -> rx.Component:
    is_me = bracket.champion == mine.number
    return rx.fragment(
        button(
            icon("share"),
            either(is_me, "Share your win", "Share"),
            look=either(is_me, "main", "plain"),
            on_click=shares_card,
            data_testid="share-champion",
        ),
        share_sheet(action(cup.champion_card), link=cup_link.url),
    )


def below_the_matches() -> rx.Component:
    decisions = rx.el.ul(rx.foreach(bracket.decisions, lambda line: rx.el.li(line)))
    return rx.fragment(
        rx.cond(
            bracket.decisions, card("The organiser’s decisions", decisions, data_testid="decisions")
        ),
        rx.cond(~is_over, match_alerts()),
        rx.el.div(folded("Rules", rules_summary()), class_name="card"),
        invite("Let others watch", f"Follow {isolated(overview.name)} at Ghana Ludo:"),
        last_parts(),
    )


def last_parts() -> rx.Component:
    warning = either(
        is_open,
        "You can enter again until it starts.",
        "You give up your matches, and can’t come back.",
    )
    leave = asks(f"Leave this {overview.kind}?", warning, {"Leave": request(CupState.leave)})
    delete = asks(
        f"Delete this {overview.kind}?",
        "Its link stops working for everybody.",
        {"Delete": request(CupState.delete)},
    )
    ways = rx.el.div(
        link("Projector view", href=f"/cup/{overview.code}?projector", look="quiet"),
        rx.cond(
            live(cup.is_in), button("Leave", look="quiet", on_click=leave, data_testid="leave-cup")
        ),
        rx.cond(
            mine.can_delete,
            button("Delete", look="quiet", on_click=delete, data_testid="delete-cup"),
        ),
        class_name="row",
    )
    return rx.fragment(draw_check(), ways, report_link(overview.kind, f"/cup/{overview.code}"))
