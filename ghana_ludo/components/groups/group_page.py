"""What a club's page and a cup's have in common."""

from collections.abc import Callable
from typing import Any, Final

import reflex as rx

from ghana_ludo.components.client.router import location
from ghana_ludo.components.client.store import read, use, write
from ghana_ludo.components.ui.avatars import avatar_button, name_input, name_problem
from ghana_ludo.components.ui.controls import (
    Look,
    button,
    card,
    close_dialog,
    dialog,
    link,
    open_dialog,
)
from ghana_ludo.components.ui.page_frame import banner, needs_connection, page, waiting_words
from ghana_ludo.components.ui.page_styles import page_styles
from ghana_ludo.protocol.store.forms import PROFILE_DRAFT
from ghana_ludo.protocol.store.groups import QUESTION, Answer
from ghana_ludo.reflex_adapter.expressions import (
    Expression,
    each,
    function,
    handler,
    merged,
    on_leaving,
    steps,
    when,
)

_QUESTION: Final = "question"


def group_page(kind: str, code: Any, problem: Any, content: rx.Component) -> rx.Component:
    """Shows `content` once the server has sent the club or cup that the address names."""
    missing = page(
        kind.title(),
        rx.cond(
            problem,
            card(
                f"No {kind} here",
                rx.el.p(problem, role="alert", data_testid="problem"),
                link("Go to the home page", href="/", look="main"),
            ),
            rx.fragment(waiting_words(f"Finding the {kind}…"), needs_connection()),
        ),
    )
    return rx.fragment(
        page_styles("groups"),
        rx.cond(
            code & location.pathname.includes(code),
            rx.fragment(content, banner(""), _question_dialog()),
            missing,
        ),
        on_leaving(write(PROFILE_DRAFT, None)),
    )


def as_drafted(name: Any, avatar: Any) -> Expression:
    """The guest, with what they have changed in `joining_form`."""
    return merged({"name": name, "avatar": avatar}, use(PROFILE_DRAFT))


def joining_form(me: Expression, join: Any) -> rx.Component:
    def draft(changed: Any) -> Expression:
        return write(PROFILE_DRAFT, merged(read(PROFILE_DRAFT), changed))

    return rx.el.form(
        avatar_button(me, "Change your avatar", draft),
        name_input(me, "Your name", draft, data_testid="name"),
        name_problem(me),
        on_submit=handler(lambda: join),
        class_name="person alone",
    )


def rename_form(label: str, name: Any, rename: Callable[[Any], Any]) -> rx.Component:
    """The name is saved when the field is left, too."""

    def save(typed: Any) -> Expression:
        return when(typed != name, rename(typed))

    return rx.el.form(
        rx.el.label(
            rx.el.b(label),
            rx.el.input(
                type="text",
                name="title",
                default_value=name,
                key=name,
                auto_complete="off",
                enter_key_hint="done",
                class_name="field",
                on_blur=handler(lambda typed: save(typed)),
                data_testid="group-name",
            ),
        ),
        on_submit=handler(lambda form: save(form.title)),
        class_name="rename",
    )


def typed_name(name: Any) -> rx.Component:
    return rx.el.bdi(name, custom_attrs={"translate": "no"})


def answer(label: Any, action: Any, look: Look = "danger") -> Answer:
    return Answer(label=label, look=look, act=function(lambda: action))


def asks(title: Any, warning: Any, answers: Any) -> Any:
    """An event trigger's value. `answers` is a list of `answer`s."""
    question = {"title": title, "warning": warning, "answers": answers}
    return handler(lambda: steps(write(QUESTION, question), open_dialog(_QUESTION)))


def _question_dialog() -> rx.Component:
    def choice(it: Expression) -> rx.Component:
        act = handler(lambda: steps(close_dialog(_QUESTION), it.act()))
        return button(it.label, look=it.look, on_click=act, data_testid="answer")

    return dialog(
        _QUESTION,
        use(QUESTION).title,
        rx.el.p(use(QUESTION).warning),
        each(use(QUESTION).answers, choice),
        button("Not now", on_click=handler(lambda: close_dialog(_QUESTION))),
    )
