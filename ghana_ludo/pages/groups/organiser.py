"""An organiser's controls: for one match, for the date, and for people who have no phone."""

import reflex as rx

from ghana_ludo.components.ui.controls import button, note, opens, sheet
from ghana_ludo.components.ui.icons import icon
from ghana_ludo.page_scripts.groups import dates, organising
from ghana_ludo.page_scripts.lobby.home import submit
from ghana_ludo.page_scripts.store import write
from ghana_ludo.page_scripts.ui.sheets import close_then
from ghana_ludo.pages.groups.cup_parts import is_league, is_open, mine, overview
from ghana_ludo.pages.parts.connection import request, request_button
from ghana_ludo.reflex_adapter.scripts import Value, action, effect, either, elements, live
from ghana_ludo.state.cup import CupState


def match_control(match: Value) -> rx.Component:
    words = live(organising.control_words, match)
    powers = {
        "decide": request(CupState.decide),
        "extend": request(CupState.extend_wait),
        "void": request(CupState.void),
        "withdraw": request(CupState.withdraw),
    }
    ask = action(organising.open_controls, match, powers)
    return rx.cond(words, rx.el.button(words, type="button", on_click=ask, data_testid="decide"))


def date_control() -> rx.Component:
    title = either(is_league, "When does it end?", "When does it start?")
    words = either(
        is_league, "Change the end", either(overview.date, "Change the time", "Set a start time")
    )
    about = either(
        is_league,
        "A game that isn’t finished by then counts for nobody.",
        "Players see it in their own time zones. You still tap Start.",
    )
    field = elements.input(
        type="datetime-local",
        name="date",
        default_value=live(dates.field_text),
        key=overview.date,
        aria_label=title,
        class_name="field",
        data_testid="date",
    )
    clear = button("No set time", on_click=action(close_then, request(CupState.set_date, 0)))
    form = rx.el.form(
        field,
        note(about),
        button("Save", look="main", type="submit", data_testid="save-date"),
        rx.cond(~is_league & overview.date, clear),
        on_submit=action(submit, action(dates.save, request(CupState.set_date)), "date"),
        class_name="stack",
    )
    saved = effect(dates.close_once_saved, on=[overview.date])
    opener = button(icon("edit"), words, on_click=opens("date"), data_testid="set-date")
    return rx.cond(mine.organises, rx.fragment(opener, sheet("date", title, form), saved))


def names_control() -> rx.Component:
    words = either(is_open, "Add people with no phone", "Add a latecomer with no phone")
    box = rx.el.textarea(
        value=live(organising.NAME_LIST),
        on_change=action(write, organising.NAME_LIST),
        rows="7",
        placeholder="1. Ama Mensah\n2. Kofi Boateng",
        aria_label="Names, one to a line",
        spell_check=False,
        class_name="field",
        data_testid="names",
    )
    send = action(organising.send_names, request(CupState.add_names))
    return rx.fragment(
        rx.cond(
            mine.can_add,
            button(icon("plus"), words, on_click=opens("names"), data_testid="add-names"),
        ),
        sheet(
            "names",
            "People with no phone",
            note(
                "One name to a line. You can paste a list. They play on a real board or one "
                "phone, and you enter who won."
            ),
            box,
            request_button("Add them", act=send, look="main", data_testid="save-names"),
        ),
        effect(organising.clear_names, CupState.added_list),
    )
