"""How a table ended, and the ways on: a rematch, the replay, the review and sharing it."""

import reflex as rx

from ghana_ludo.components.table.dice_check import dice_check
from ghana_ludo.components.table.lazy_parts import lazy_result_sheet, next_opponent, rung_won
from ghana_ludo.components.table.rematch import rematch_offer
from ghana_ludo.components.table.views import among_strangers, online, seating, sends, shown, view
from ghana_ludo.components.talk.faces import face
from ghana_ludo.components.talk.phrases import talk_button
from ghana_ludo.components.talk.voice import record_button
from ghana_ludo.components.ui.avatars import portrait
from ghana_ludo.components.ui.controls import Look, button, link, note
from ghana_ludo.components.ui.icons import icon
from ghana_ludo.components.ui.names import sentence, typed_name
from ghana_ludo.components.ui.sharing import shares_card
from ghana_ludo.page_scripts.lobby.quick_match import queue_query
from ghana_ludo.page_scripts.store import reset_on_leaving, write
from ghana_ludo.page_scripts.table import kick_tips
from ghana_ludo.page_scripts.table import result as script
from ghana_ludo.page_scripts.talk import bubbles
from ghana_ludo.protocol.commands import GoOn, Rematch
from ghana_ludo.protocol.store.local_game import LOCAL_REQUEST
from ghana_ludo.protocol.store.replay import ENDED_TABLE
from ghana_ludo.reflex_adapter.scripts import Flag, Value, action, effect, either, live, one_of


def result(more: rx.Component) -> rx.Component:
    """`more` follows the ways on."""
    won = live(script.winners).bool()
    no_winner = rx.el.div(
        rx.el.h2(sentence(shown.prompt | "No winner")), rx.el.p(sentence(shown.story))
    )
    talk = rx.fragment(talk_button(), record_button())
    return rx.el.div(
        rx.el.section(
            rx.cond(won, _standings(), no_winner),
            rx.el.div(
                _ways_on(won, more),
                rx.cond(shown.throws, _looking_back()),
                rx.cond(~one_of(seating.kind, "device") & shown.throws, dice_check()),
            ),
            rx.cond(online & won & seating.me, talk),
            class_name="card",
            aria_label="Result",
        ),
        lazy_result_sheet(),
        effect(script.announce_ending, seating.code, view.throws, live(script.names_at, seating)),
        effect(reset_on_leaving, ENDED_TABLE),
        effect(kick_tips.put_away),
        class_name="result",
        data_testid="result",
    )


def back_to_cup(look: Look) -> rx.Component:
    words = either(one_of(seating.kind, "cup"), "Back to the cup", "Back to the league")
    return link(words, href=f"/cup/{seating.cup}", look=look, data_testid="back-to-cup")


def new_opponent(look: Look = "plain") -> rx.Component:
    queue = f"/quick{live(queue_query, seating.level, seating.size, seating['length'])}"
    decline = action(script.decline_rematch)
    return rx.cond(
        among_strangers,
        link(
            icon("bolt"),
            "New opponent",
            href=queue,
            look=look,
            on_click=decline,
            data_testid="again",
        ),
    )


def _standings() -> rx.Component:
    faces = rx.foreach(live(script.winners), lambda it: portrait(it.avatar, it.colour, "happy"))
    best = note(rx.el.b("Best moment: "), sentence(seating.best_moment), data_testid="best-moment")
    return rx.el.div(
        rx.el.div(faces, class_name="winner"),
        rx.el.h2(rx.cond(live(script.is_my_win), "You win!", sentence(shown.prompt))),
        rx.cond(live(script.beaten_opponent), rung_won()),
        rx.cond(shown.leader, note(sentence(shown.leader))),
        rx.el.ol(rx.foreach(seating.places, _place), class_name="places"),
        rx.cond(seating.best_moment, best),
    )


def _looking_back() -> rx.Component:
    replay = live(script.replay_address)
    return rx.el.div(
        link(icon("play"), "Replay", href=replay, data_testid="replay"),
        link(icon("chart"), "Review", href=f"{replay}/review", data_testid="open-review"),
        button(icon("share"), "Share", on_click=shares_card, data_testid="share"),
        class_name="tiles",
    )


def _ways_on(won: Flag, more: rx.Component) -> rx.Component:
    """One is large, and comes first. The rest are links."""
    decline, close = action(script.decline_rematch), action(write, LOCAL_REQUEST, {"do": "close"})

    def look(way: str) -> Value:
        return either(one_of(live(script.main_action), way), "main", "link")

    rematch = rematch_offer(seating, sends(Rematch()), sends(GoOn()), look("rematch"))
    club = link(
        icon("friends"),
        "Back to the club",
        href=f"/club/{seating.club}",
        look=look("club"),
        on_click=decline,
        data_testid="back-to-club",
    )
    new_game = button(
        icon("friends"), "New game", look="link", on_click=close, data_testid="new-game"
    )
    return rx.el.div(
        rx.cond(live(script.beaten_opponent), next_opponent()),
        rx.cond(seating.cup, back_to_cup("main"), rx.cond(won, rematch)),
        rx.cond(seating.club & ~seating.cup, club),
        new_opponent(look("opponent")),
        rx.cond(one_of(seating.kind, "device") & ~live(script.beaten_opponent), new_game),
        link(icon("home"), "Home", href="/", look=look("home"), on_click=decline),
        more,
        class_name="ways-on",
    )


def _place(place: Value) -> rx.Component:
    bubble = live(bubbles.chosen_bubble_of, place.colour)
    is_me = seating.one_viewer & (place.colour == seating.me)
    mood = either(bubble.text, bubble.mood, either(place.place == 1, "happy", "calm"))
    tally = rx.el.b(place.kicks[0]), " ", place.kicks[1]
    score = place.wins, rx.el.small(either(place.wins == 1, "win", "wins"))
    return rx.el.li(
        rx.el.span(place.place | "–", class_name=f"rank place-{place.place}"),
        face(place, bubble, mood),
        rx.el.span(
            rx.el.b(typed_name(place.name)),
            rx.el.small(f"{either(is_me, 'You · ', '')}{place.note}"),
            class_name="who",
        ),
        rx.cond(
            bubble.text,
            rx.el.q(bubble.text, role="status", data_testid="said"),
            rx.cond(place.kicks, rx.el.small(*tally, class_name="tally", data_testid="kicks")),
        ),
        rx.cond(
            ~live(script.is_first_game), rx.el.span(*score, class_name="score", data_testid="score")
        ),
        data_colour=place.colour,
    )
