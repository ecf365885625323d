"""A button for each move, and the words that go with them: a question, a hint or a countdown."""

import reflex as rx

from ghana_ludo.components.table.views import view
from ghana_ludo.components.ui.avatars import portrait
from ghana_ludo.components.ui.controls import button
from ghana_ludo.components.ui.names import sentence
from ghana_ludo.page_scripts.board import spoken, state
from ghana_ludo.page_scripts.store import reset, write
from ghana_ludo.page_scripts.table import dispatcher, turn
from ghana_ludo.protocol.store.table import ASKING, PREVIEW, VIEW
from ghana_ludo.reflex_adapter.scripts import Value, action, effect, either, fields_of, live


def move_buttons() -> rx.Component:
    moves = rx.foreach(live(turn.offered), _move)
    look = f"moves {either(live(turn.kick_victim), 'answers', '')}"
    return rx.el.div(moves, class_name=look, role="group", aria_label="Your moves", tab_index=-1)


def _move(offered: Value) -> rx.Component:
    choice = fields_of(offered)
    preview, forget = action(write, PREVIEW, choice.move), action(reset, PREVIEW)
    kick = either(choice.kick, "kick", "")
    hinted = either(live(turn.is_hinted, choice.move), "hinted", "")
    tag = rx.cond(live(state.numbers_pieces), rx.el.b(choice.number, class_name="number"))
    victim, mood = live(turn.kick_victim), either(choice.kick, "shocked", "happy")
    return rx.el.button(
        rx.cond(victim, portrait(victim, mood=mood)),
        rx.el.span(tag, class_name="pawn", aria_hidden=True),
        rx.el.span(rx.el.b(sentence(choice.label)), rx.el.small(live(turn.detail, offered))),
        rx.el.span(". ", live(spoken.move_words, offered), class_name="unseen"),
        key=choice.move,
        type="button",
        class_name=f"move of-{choice.colour} {kick} {hinted}",
        on_click=action(dispatcher.play, choice.move),
        on_focus=preview,
        on_blur=forget,
        custom_attrs={"onPointerEnter": preview, "onPointerLeave": forget},
        data_testid="move",
        data_number=choice.number,
        data_move=choice.move,
        data_moves=choice.move,
    )


def question() -> rx.Component:
    words = live(turn.question)
    return rx.cond(
        words,
        rx.el.p(
            rx.el.b(sentence(words), role="status", data_testid="question"),
            rx.cond(
                live(turn.offered).length() != view.choices.length(),
                button("All moves", look="link", on_click=action(reset, ASKING)),
            ),
            class_name=f"question {either(live(turn.hint_reason), 'long', '')}",
        ),
    )


def countdown() -> rx.Component:
    """A bar that runs out as a lone move is about to play itself. It runs while it is hidden."""
    return rx.cond(
        view.auto_seconds,
        rx.el.p(
            rx.el.span(id="time-left"),
            rx.el.b("Playing it for you…"),
            effect(turn.run_countdown, on=[live(VIEW)]),
            class_name=f"question countdown {either(live(turn.is_choosing), '', 'early')}",
            data_testid="countdown",
        ),
    )
