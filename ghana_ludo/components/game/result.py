"""How a table ended, and the ways on: a rematch, the replay, the review and sharing it."""

import reflex as rx

from ghana_ludo.components.client.dispatcher import send, sends
from ghana_ludo.components.client.store import read, use, write
from ghana_ludo.components.client.views import seating, shown
from ghana_ludo.components.game.dice_check import announce_ending, dice_check
from ghana_ludo.components.game.lazy_parts import lazy_result_sheet
from ghana_ludo.components.game.rematch import rematch_offer
from ghana_ludo.components.game.ways_on import back_to_cup, new_opponent
from ghana_ludo.components.ui.avatars import portrait
from ghana_ludo.components.ui.controls import button, icon_button, link, opens
from ghana_ludo.components.ui.icons import icon
from ghana_ludo.components.ui.names import player_name, sentence
from ghana_ludo.protocol.commands import GoOn, Leave, Rematch
from ghana_ludo.protocol.phrases import PHRASES
from ghana_ludo.protocol.store.local_game import LOCAL_REQUEST
from ghana_ludo.protocol.store.page import CONNECTED
from ghana_ludo.protocol.store.share import SHARING
from ghana_ludo.protocol.store.table import MUTED, ONLINE_TABLE
from ghana_ludo.reflex_adapter.expressions import Expression, dynamic, each, handler, when


def result() -> rx.Component:
    winners = seating.places.filter(lambda place: place.place == 1)
    return rx.el.div(
        rx.el.section(
            rx.cond(
                winners.length,
                rx.el.div(
                    rx.el.div(
                        each(winners, lambda it: portrait(it.avatar, it.colour, "happy")),
                        class_name="winner",
                    ),
                    rx.el.h2(sentence(shown.prompt)),
                    rx.cond(shown.leader, rx.el.p(sentence(shown.leader), class_name="note")),
                    rx.el.ol(each(seating.places, _place), class_name="places"),
                    rx.cond(
                        seating.best_moment,
                        rx.el.p(
                            rx.el.b("Best moment: "),
                            sentence(seating.best_moment),
                            class_name="note",
                            data_testid="best-moment",
                        ),
                    ),
                ),
                rx.el.div(rx.el.h2(shown.prompt | "No winner"), rx.el.p(shown.story)),
            ),
            rx.el.div(
                rx.cond((seating.kind != "device") & shown.throws, dice_check()),
                rx.cond(
                    seating.cup,
                    back_to_cup("main"),
                    rx.cond(
                        winners.length, rematch_offer(seating, sends(Rematch()), sends(GoOn()))
                    ),
                ),
                rx.cond(shown.throws, _looking_back()),
                _ways_out(),
            ),
            rx.cond(
                use(ONLINE_TABLE) & winners.length & seating.me,
                icon_button("say", "Say something", on_click=opens("talk")),
            ),
            class_name="card",
            aria_label="Result",
        ),
        lazy_result_sheet(),
        announce_ending(),
        class_name="result",
        data_testid="result",
    )


def _looking_back() -> rx.Component:
    # With the table in its address, the server counts a player in the replay as still here.
    replay = f"/replay{when(use(ONLINE_TABLE), f'?table={seating.code}', '')}#{seating.code}"
    return rx.el.div(
        link(icon("play"), "Replay", href=replay, data_testid="replay"),
        link(icon("chart"), "Review", href=f"{replay}/review", data_testid="open-review"),
        button(
            icon("share"),
            "Share",
            on_click=handler(lambda: write(SHARING, {})),
            data_testid="share",
        ),
        class_name="tiles",
    )


def _ways_out() -> rx.Component:
    decline = handler(lambda: when(read(ONLINE_TABLE) & read(CONNECTED), send(Leave())))
    close = handler(lambda: write(LOCAL_REQUEST, {"do": "close"}))
    return rx.el.div(
        link(icon("home"), "Home", href="/", on_click=decline),
        rx.cond(
            seating.club & ~seating.cup,
            link(
                icon("friends"),
                "Club",
                href=f"/club/{seating.club}",
                on_click=decline,
                data_testid="back-to-club",
            ),
        ),
        rx.cond(
            seating.kind == "device",
            button(icon("friends"), "New game", on_click=close, data_testid="new-game"),
        ),
        new_opponent(on_click=decline),
        class_name="row",
    )


def _place(place: Expression) -> rx.Component:
    wins = seating.places.reduce(lambda sum, it: sum.to(int) + it.wins.to(int), 0)
    first_game = wins.to(int) <= seating.places.filter(lambda it: it.place == 1).length.to(int)
    said = shown.bubbles.find(
        lambda it: (it.colour == place.colour) & ~use(MUTED).includes(it.colour)
    )
    is_me = seating.one_viewer & (place.colour == seating.me)
    phrase = dynamic({key: line.text for key, line in PHRASES.items()})[said.line]
    return rx.el.li(
        rx.el.span(place.place | "–", class_name=f"rank place-{place.place}"),
        portrait(place.avatar, place.colour, when(place.place == 1, "happy", "calm")),
        rx.el.span(
            rx.el.b(player_name(place.name)),
            rx.el.small(f"{when(is_me, 'You · ', '')}{place.note}"),
            class_name="who",
        ),
        rx.cond(phrase, rx.el.q(phrase, role="status", data_testid="said")),
        rx.cond(
            place.kicks.length & ~phrase,
            rx.el.small(
                rx.el.b(place.kicks[0]),
                " ",
                place.kicks[1],
                class_name="tally",
                data_testid="kicks",
            ),
        ),
        rx.cond(
            ~first_game,
            rx.el.span(
                place.wins,
                rx.el.small(when(place.wins == 1, "win", "wins")),
                class_name="score",
                data_testid="score",
            ),
        ),
    )
