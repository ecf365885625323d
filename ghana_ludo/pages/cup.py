"""/cup/CODE: a knockout, from its entries to its champion. With ?projector, the bracket alone."""

from typing import Any, Final

import reflex as rx

from ghana_ludo.components.client.router import navigate
from ghana_ludo.components.client.store import use, write
from ghana_ludo.components.game.turn_alerts import chime_and_buzz, count, minutes
from ghana_ludo.components.groups.bracket import PROJECTED_PLAYERS, bracket_tree, rounds_to_project
from ghana_ludo.components.groups.draw_check import draw_check
from ghana_ludo.components.groups.group_page import answer, asks, group_page, typed_name
from ghana_ludo.components.lobby.addresses import query
from ghana_ludo.components.share.share_sheet import share_sheet
from ghana_ludo.components.ui.avatars import portrait
from ghana_ludo.components.ui.controls import button, card, folded, link
from ghana_ludo.components.ui.icons import icon
from ghana_ludo.components.ui.page_frame import page
from ghana_ludo.components.ui.sharing import qr_code, whatsapp_button
from ghana_ludo.pages import cup_entries
from ghana_ludo.pages.connection import server_unready
from ghana_ludo.pages.cup_entries import WAIT_MINUTES, bracket, cup_link, mine, overview
from ghana_ludo.pages.requests import request
from ghana_ludo.protocol.cups import NOBODY
from ghana_ludo.protocol.store.groups import ARRIVAL_SECONDS_LEFT
from ghana_ludo.protocol.store.share import SHARING, Card, CardRow
from ghana_ludo.reflex_adapter.expressions import (
    Expression,
    document,
    dynamic,
    each,
    effect,
    function,
    handler,
    listen,
    server_call,
    steps,
    when,
    window,
)
from ghana_ludo.state.cup import CupState

_LAST_MATCH_OPENED: Final = "ludo.cup-match"


def cup() -> rx.Component:
    check = draw_check(overview, bracket.rounds[0], mine.number)
    on_a_phone = rx.cond(overview.stage == "open", cup_entries.entries(check), _drawn(check))
    content = rx.cond(query.has("projector"), _projector(), on_a_phone)
    return group_page("cup", overview.code, CupState.cup_problem, content)


def _drawn(check: rx.Component) -> rx.Component:
    return rx.el.div(
        page(
            typed_name(overview.name),
            rx.cond(overview.stage == "ended", _champion(share=True), _my_match()),
            bracket_tree(overview, bracket.rounds, mine.number, _decide),
            _decisions(),
            rx.cond(overview.stage != "ended", cup_entries.match_alerts()),
            rx.el.div(
                folded("Rules", cup_entries.rules_summary()),
                rx.cond(
                    mine.organises & bracket.still_in.length,
                    folded("Withdraw a player", cup_entries.roster()),
                ),
                class_name="card",
            ),
            check,
            cup_entries.invite("Let others watch", f"Follow {overview.name} at Ghana Ludo:"),
            cup_entries.ways_out(),
            back=cup_entries.back,
        ),
        _come_to_my_match(),
        class_name="drawn",
    )


def _my_match() -> rx.Component:
    nudge = f"Our match in {overview.name} is ready! Come and play: {cup_link.url}"
    waiting = rx.fragment(
        rx.el.p(
            "Whoever hasn’t come in ",
            rx.el.b(minutes(use(ARRIVAL_SECONDS_LEFT)), role="timer", data_testid="wait"),
            " is out.",
            count(ARRIVAL_SECONDS_LEFT, mine.seconds, -1, on=mine),
        ),
        whatsapp_button("Nudge on WhatsApp", nudge),
    )
    any_waiting = bracket.rounds.some(
        lambda round_: round_.matches.some(lambda match: match.stage == "waiting")
    )
    extend_all = button(
        f"Wait {WAIT_MINUTES} more minutes for everybody",
        disabled=server_unready,
        on_click=handler(lambda: _extend("")),
        data_testid="extend",
    )
    return rx.el.section(
        rx.el.h2(
            when(mine.organises & (mine.number == NOBODY), "The cup is on.", mine.standing),
            role="status",
            data_testid="standing",
        ),
        rx.cond(mine.stage == "waiting", waiting),
        rx.cond(
            mine.stage == "playing",
            link("Go to your match", href=f"/t/{mine.code}", look="main", data_testid="my-match"),
        ),
        rx.cond(mine.organises & any_waiting, extend_all),
        class_name="card",
    )


def _come_to_my_match() -> rx.Component:
    """Only a page that is in sight arrives, so a phone in a pocket keeps its whole wait."""
    due = mine.code & ~mine.arrived & ~server_unready
    arrive = when(due & ~document.hidden, server_call(CupState.arrive)())
    tab = window.sessionStorage
    # Once for each match, so that a player can come back to look at the bracket.
    unopened = (mine.stage == "playing") & (tab.getItem(_LAST_MATCH_OPENED) != mine.code)
    go = steps(tab.setItem(_LAST_MATCH_OPENED, mine.code), navigate(f"/t/{mine.code}"))
    return rx.fragment(
        effect(
            arrive,
            on=[mine.code, due],
            undo=listen(document, "visibilitychange", function(lambda: arrive)),
        ),
        effect(when(mine.code, chime_and_buzz()), on=[mine.code]),
        effect(when(unopened, go), on=[mine.code, mine.stage]),
    )


def _extend(table: Any) -> Expression:
    return request(CupState.extend_wait, table=table)


def _decide(match: Expression) -> rx.Component:
    def award(number: Expression) -> Any:
        player = overview.players[number]
        send = request(CupState.award, table=match.code, player=player.key)
        return answer(f"Award it to {player.name}", send)

    players = match.players.filter(lambda number: bracket.still_in.includes(number))
    wait = [answer(f"Wait {WAIT_MINUTES} more minutes", _extend(match.code), "plain")]
    question = asks(
        players.map(lambda number: overview.players[number].name).join(" v "),
        "Everybody will see what you decide. An award ends the match, and can’t be undone.",
        when(match.stage == "waiting", wait, []).concat(players.map(award)),
    )
    return rx.cond(
        mine.organises & match.code & (match.stage != "decided"),
        rx.el.button("Decide", type="button", on_click=question, data_testid="decide"),
    )


def _decisions() -> rx.Component:
    return rx.cond(
        bracket.decisions.length,
        card(
            "The organiser’s decisions",
            rx.el.ul(each(bracket.decisions, lambda line: rx.el.li(line))),
            data_testid="decisions",
        ),
    )


def _champion(share: bool) -> rx.Component:
    winner, is_me = overview.players[bracket.champion], bracket.champion == mine.number
    return rx.cond(
        winner,
        rx.el.section(
            portrait(winner.avatar, "y", "happy"),
            rx.el.h2(typed_name(winner.name), " is the champion!"),
            _share_champion(winner, is_me) if share else rx.fragment(),
            class_name="card champion",
            data_testid="champion",
        ),
        card("No champion", rx.el.p("Nobody was left to play the final.")),
    )


def _share_champion(winner: Expression, is_me: Any) -> rx.Component:
    wins = bracket.rounds.flatMap(lambda it: it.matches).filter(
        lambda match: (match.winner == bracket.champion) & match.code
    )
    won = when(wins.length, f"Won {wins.length} game{when(wins.length == 1, '', 's')}", "Champion")
    champion = CardRow(place=1, colour="", avatar=winner.avatar, name=winner.name, note=won)
    picture = Card(
        title=f"{winner.name} is the champion!",
        about=overview.name,
        lines=[f"A knockout of {overview['values'].length} players"],
        rows=[champion],
    )
    return rx.fragment(
        button(
            icon("share"),
            when(is_me, "Share your win", "Share"),
            look=when(is_me, "main", "plain"),
            on_click=handler(lambda: write(SHARING, {})),
            data_testid="share-champion",
        ),
        share_sheet(picture, link=cup_link.url),
    )


def _projector() -> rx.Component:
    entering = rx.el.div(
        rx.el.div(
            qr_code(cup_link.qr, "A QR code of the cup’s link"),
            rx.el.h2("Scan to enter"),
            rx.el.p(cup_link.url),
        ),
        rx.el.ul(
            each(
                dynamic(bracket.still_in).map(lambda number: overview.players[number]),
                lambda player: rx.el.li(portrait(player.avatar), typed_name(player.name)),
            ),
            class_name="here-now",
        ),
        class_name="entering",
    )
    rounds = rounds_to_project(overview, bracket.rounds)
    return rx.el.main(
        rx.el.header(
            rx.el.h1(rx.el.a(typed_name(overview.name), href=f"/cup/{overview.code}")),
            rx.el.p(bracket.decisions.slice(-2).map(lambda it: f"Organiser: {it}").join(" ")),
            rx.cond(overview.stage == "ended", _champion(share=False)),
        ),
        rx.cond(
            overview.stage == "open",
            entering,
            bracket_tree(overview, rounds, NOBODY, lambda match: rx.fragment(), PROJECTED_PLAYERS),
        ),
        class_name="projector",
    )
