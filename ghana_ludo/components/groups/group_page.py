"""What a club's page and a cup's have in common."""

from typing import Final

import reflex as rx

from ghana_ludo.components.ui.avatars import avatar_button, name_input, name_problem, portrait
from ghana_ludo.components.ui.controls import button, closes, link, sheet
from ghana_ludo.components.ui.names import typed_name
from ghana_ludo.components.ui.page_frame import banner, finding, page
from ghana_ludo.components.ui.page_styles import page_styles
from ghana_ludo.page_scripts.groups import questions
from ghana_ludo.page_scripts.lobby.home import submit
from ghana_ludo.page_scripts.store import reset_on_leaving
from ghana_ludo.page_scripts.ui import names, people
from ghana_ludo.reflex_adapter.scripts import Action, Text, Value, action, effect, live, location

_question: Final = live(questions.QUESTION)


def group_page(kind: str, code: Value, problem: Text, content: rx.Component) -> rx.Component:
    """Shows `content` once the server has sent the club or cup that the address names."""
    return rx.fragment(
        page_styles("groups"),
        rx.cond(
            code & location.pathname.contains(code),
            rx.fragment(content, banner(""), _question_sheet()),
            page(kind.title(), finding(kind, problem)),
        ),
        effect(reset_on_leaving, people.DRAFT),
    )


def report_link(kind: Text, path: Text) -> rx.Component:
    address = f"/privacy?report={path}"
    return link(f"Report this {kind}", href=address, look="link", data_testid="report")


def listed_name(name: Text) -> rx.Component:
    """Where it may be cut short: the number that tells two names apart stays."""
    parts = live(names.name_and_number, name)
    return rx.el.span(typed_name(parts[0]), parts[1], class_name="listed-name")


def standings_table(rows: rx.Component) -> rx.Component:
    head = rx.el.thead(rx.el.tr(*(rx.el.th(it, scope="col") for it in ("", "Wins", "Kicks"))))
    return rx.el.table(head, rx.el.tbody(rows), class_name="standings")


def standings_row(
    place: Value, person: Value, about: Value, wins: Value, games: Value, kicks: Value
) -> rx.Component:
    who = rx.el.b(listed_name(person.name)), rx.el.small(about)
    return rx.el.tr(
        rx.el.th(
            rx.el.span(place, class_name="rank"),
            portrait(person.avatar),
            rx.el.span(*who, class_name="who"),
            scope="row",
        ),
        rx.el.td(rx.el.b(wins), rx.el.small(f" of {games}")),
        rx.el.td(kicks),
        data_testid="standing",
    )


def joining_form(me: Value, join: Action) -> rx.Component:
    draft = action(people.draft)
    return rx.el.form(
        avatar_button(me, "Change your avatar", draft),
        name_input(me, "Your name", draft, data_testid="name"),
        name_problem(me),
        on_submit=join,
        class_name="person",
    )


def rename_form(label: Text, name: Text, rename: Action) -> rx.Component:
    """The name is saved when the field is left, too."""
    save = action(questions.rename, rename, name)
    field = rx.el.input(
        type="text",
        name="title",
        default_value=name,
        key=name,
        auto_complete="off",
        enter_key_hint="done",
        class_name="field",
        on_blur=save,
        data_testid="group-name",
    )
    return rx.el.form(
        rx.el.label(rx.el.b(label), field),
        on_submit=action(submit, save, "title"),
        class_name="rename",
    )


def asks(title: Text, warning: Text, answers: dict[str, Action], look: str = "danger") -> Action:
    listed = [{"label": label, "look": look, "act": act} for label, act in answers.items()]
    return action(questions.ask, title, warning, listed)


def _question_sheet() -> rx.Component:
    def choice(it: Value) -> rx.Component:
        give = action(questions.give, it)
        return button(it.label, look=it.look, on_click=give, data_testid="answer")

    return sheet(
        "question",
        _question.title,
        rx.el.p(_question.warning),
        rx.foreach(_question.answers, choice),
        button("Not now", on_click=closes),
    )
