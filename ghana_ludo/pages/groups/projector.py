"""A cup or a league, for a wall. Only a projector downloads it."""

import reflex as rx

from ghana_ludo.components.board.frame import game_styles
from ghana_ludo.components.board.stage import board
from ghana_ludo.components.groups.cup_bracket import bracket_tree, versus
from ghana_ludo.components.groups.group_page import listed_name
from ghana_ludo.components.groups.league_standings import league_standings
from ghana_ludo.components.table.views import shown, table_element
from ghana_ludo.components.ui.avatars import portrait
from ghana_ludo.components.ui.controls import icon_button
from ghana_ludo.components.ui.names import sentence, typed_name
from ghana_ludo.components.ui.page_styles import page_styles
from ghana_ludo.components.ui.sharing import qr_code
from ghana_ludo.page_scripts import sound
from ghana_ludo.page_scripts.groups import cup
from ghana_ludo.page_scripts.groups import projector as script
from ghana_ludo.page_scripts.table import views
from ghana_ludo.page_scripts.ui.notices import notify
from ghana_ludo.pages.groups import cup_parts as parts
from ghana_ludo.pages.groups.cup_parts import bracket, cup_link, overview
from ghana_ludo.pages.parts.connection import server_ready
from ghana_ludo.reflex_adapter.lazy import lazy
from ghana_ludo.reflex_adapter.scripts import Value, action, effect, fields_of, live, server
from ghana_ludo.state.cup import CupState


def wall() -> rx.Component:
    news = rx.foreach(live(script.latest_news), lambda it: rx.el.p(sentence(it), key=it))
    project = server(CupState.project)
    return rx.el.main(
        game_styles(),
        page_styles("projector"),
        rx.el.header(
            rx.el.h1(rx.el.a(typed_name(overview.name), href=f"/cup/{overview.code}")),
            rx.el.div(news, class_name="news", role="log", data_testid="news"),
        ),
        rx.cond(parts.is_open, _entering(), _playing()),
        effect(script.begin, project),
        effect(views.forget_on_leaving),
        effect(script.choose, live(script.live_tables), live(script.SHOWN)),
        effect(script.follow, server_ready, live(script.SHOWN), project),
        effect(script.show_play, CupState.shown_seating, CupState.shown_view),
        effect(script.follow_news, on=[bracket]),
        class_name="projector",
    )


def _entering() -> rx.Component:
    def face(number: Value) -> rx.Component:
        player = live(cup.player, number)
        return rx.el.li(portrait(player.avatar, mood="happy"), listed_name(player.name))

    return rx.el.div(
        rx.el.div(
            qr_code(cup_link.qr, "A QR code of the link"),
            rx.el.h2("Scan to enter"),
            rx.el.p(cup_link.url),
        ),
        rx.el.section(
            parts.when(), rx.el.ul(rx.foreach(bracket.still_in, face), class_name="here-now")
        ),
        class_name="entering",
    )


def _playing() -> rx.Component:
    tree = rx.el.div(bracket_tree(room=live(script.room)), class_name="fitted")
    standings = rx.el.div(
        league_standings(),
        class_name="fitted",
        custom_attrs={"style": rx.Var.create({"--rows": bracket.standings.length()})},
    )
    return rx.el.div(
        rx.cond(live(script.has_board), _game(), rx.cond(parts.is_over, parts.champion())),
        rx.el.div(
            rx.cond(live(script.called), _called()),
            rx.cond(parts.is_league, standings, rx.cond(live(script.has_bracket), tree)),
            class_name="beside",
        ),
        class_name="on-show",
    )


def _game() -> rx.Component:
    another = icon_button("next", "Show another game", on_click=action(script.show_next))
    words = rx.el.p(
        sentence(shown.story), " ", rx.el.b(sentence(shown.prompt)), data_testid="story"
    )
    footer = rx.el.footer(words, rx.cond(live(script.has_other_games), another))
    return table_element(rx.el.div(board(), footer, class_name="game projected"))


def _called() -> rx.Component:
    def one(listed: Value) -> rx.Component:
        match = fields_of(listed)
        return rx.el.li(versus(match.players), rx.el.small(match.note), key=match.key)

    return rx.el.section(
        rx.el.h2("Called now"),
        rx.el.ol(rx.foreach(live(script.called), one)),
        effect(sound.chime, on=[live(script.calls)]),
        class_name="called-now",
        data_testid="called",
    )


projector = lazy(wall, action(notify, "The projector view didn’t load. Reload the page."))
