"""/ladder: the twelve opponents, from the easiest to the master."""

import reflex as rx

from ghana_ludo.components.app.full_table import download_behind, start_python_when
from ghana_ludo.components.lobby.house_rules import rules_form
from ghana_ludo.components.lobby.local_setup import start_button
from ghana_ludo.components.lobby.rules_summary import house_rules
from ghana_ludo.components.ui.avatars import portrait
from ghana_ludo.components.ui.controls import button
from ghana_ludo.components.ui.icons import icon
from ghana_ludo.components.ui.page_frame import page
from ghana_ludo.components.ui.page_styles import page_styles
from ghana_ludo.page_scripts import ladder as script
from ghana_ludo.page_scripts.lobby import rule_words, saves, setup
from ghana_ludo.page_scripts.store import reset_on_leaving, write
from ghana_ludo.pages.parts.keeping import progress_kept
from ghana_ludo.reflex_adapter.scripts import Value, action, effect, either, live

_chosen = live(script.chosen)


def ladder() -> rx.Component:
    rules, beaten = live(script.rules), live(script.beaten)
    go_on = rx.el.div(
        button("Continue", look="main", on_click=action(script.go_on), data_testid="continue"),
        button("New game", on_click=action(script.start), data_testid="start"),
        class_name="row",
    )
    start = start_button(f"Play {_chosen.name}", action(script.start))
    return rx.fragment(
        page_styles("ladder"),
        page(
            either(beaten, f"The twelve: {beaten} beaten", "Beat the twelve"),
            _introduction(),
            rx.el.ol(rx.foreach(live(script.rungs), _rung), class_name="ladder"),
            house_rules(
                live(rule_words.summary, rules, 2),
                live(rule_words.minutes_of, rules, 2),
                rules_form(rules, 2, action(setup.set_rules)),
            ),
            footer=rx.cond(live(script.unfinished), go_on, start),
        ),
        effect(saves.follow_saves),
        progress_kept(),
        effect(reset_on_leaving, script.PICKED),
        download_behind(),
        start_python_when(False),
    )


def _introduction() -> rx.Component:
    score = rx.el.small(f"You won {_chosen.won}, lost {_chosen.lost}", data_testid="score")
    return rx.el.section(
        rx.el.span(portrait(_chosen.avatar, mood="smug"), key=_chosen.avatar),
        rx.el.div(
            rx.el.h2(_chosen.name, rx.el.small(_chosen["title"])),
            rx.el.p(_chosen.about),
            rx.cond(_chosen.won | _chosen.lost, score),
        ),
        rx.el.q(_chosen.greeting),
        aria_live="polite",
        class_name="card opponent",
    )


def _rung(it: Value) -> rx.Component:
    return rx.el.li(
        rx.el.button(
            portrait(it.avatar, mood=either(it.won, "sad", "calm")),
            rx.el.span(rx.cond(it.won, icon("check"), it.number), class_name="rank"),
            it.name,
            rx.el.span(f", {it['title']}{either(it.won, ', beaten', '')}", class_name="unseen"),
            type="button",
            aria_pressed=it.avatar == _chosen.avatar,
            on_click=action(write, script.PICKED, it.avatar),
            data_testid="opponent",
            data_beaten=it.won.bool(),
        ),
        key=it.avatar,
    )
