"""/club/CODE: a family's or a group's lasting page."""

from typing import Final

import reflex as rx

from ghana_ludo.components.groups.club_standings import honours_card, standings_card
from ghana_ludo.components.groups.group_page import (
    asks,
    group_page,
    joining_form,
    listed_name,
    rename_form,
    report_link,
)
from ghana_ludo.components.lobby.game_list import link_list
from ghana_ludo.components.lobby.house_rules import rules_form
from ghana_ludo.components.lobby.rules_summary import differences_line
from ghana_ludo.components.ui.avatars import avatar_picker, portrait
from ghana_ludo.components.ui.controls import button, card, folded, icon_button, link, note
from ghana_ludo.components.ui.names import isolated, sentence, typed_name
from ghana_ludo.components.ui.page_frame import page
from ghana_ludo.components.ui.sharing import invite_ways
from ghana_ludo.page_scripts.groups import club as script
from ghana_ludo.page_scripts.lobby import keeping
from ghana_ludo.page_scripts.lobby.rule_words import game_title
from ghana_ludo.pages.parts.connection import request, request_button, server_ready
from ghana_ludo.pages.parts.profile import me_beside, profile
from ghana_ludo.reflex_adapter.scripts import Value, action, effect, either, live, server
from ghana_ludo.state.club import ClubState
from ghana_ludo.state.player_link import PlayerLinkState

_club: Final = live(script.or_blank, ClubState.club)
_lists: Final = live(script.LISTS)


def club() -> rx.Component:
    content = rx.cond(
        _club.me, _for_members(), rx.cond(_club.moves, _record_gone(), _for_visitors())
    )
    return rx.fragment(
        group_page("club", _club.code, ClubState.club_problem, content),
        effect(script.show, ClubState.club_changes, server(ClubState.send_whole)),
    )


def _for_visitors() -> rx.Component:
    me = me_beside([_club.founder])
    join = request(ClubState.join, me.name, me.avatar)
    size = either(_club.size == 1, "", f" It has {_club.size} members.")
    about = f" runs this club.{size} Members play each other here, and it keeps the score."
    return page(
        typed_name(_club.name),
        card(
            "Join the club",
            rx.el.p(typed_name(_club.founder), about),
            rx.cond(~_club.closed, joining_form(me, join)),
            note("Were you a member on another phone? Join, and ask the founder for your record."),
        ),
        report_link("club", f"/club/{_club.code}"),
        avatar_picker(),
        footer=rx.cond(
            _club.closed,
            rx.el.p(_club.closed, role="alert", data_testid="problem"),
            request_button("Join", act=join, look="main", data_testid="take-seat"),
        ),
    )


def _for_members() -> rx.Component:
    invitation = f"Join {isolated(_club.name)}, and let’s play Ludo the Ghana way!"
    warning = live(script.leave_warning, _club)
    leave = asks("Leave this club?", warning, {"Leave": request(ClubState.leave)})
    set_table = request(ClubState.set_table)
    make_cup, make_league = (request(ClubState.make_cup, it) for it in (False, True))
    return page(
        typed_name(_club.name),
        rx.cond(_club.new_founder, _taken_over()),
        rx.foreach(_club.moves, _move),
        rx.cond(live(keeping.is_offered, PlayerLinkState.keeping, _club.size != 1), _keep()),
        rx.cond(_club.size != 1, _here_now()),
        rx.cond(
            _lists.club_games,
            card("Tables and cups", link_list(_lists.club_games)),
        ),
        rx.cond(
            _club.size != 1,
            standings_card(_lists, _club.me),
            rx.el.p("One link for your family or group chat, with your tables and your score."),
        ),
        rx.cond(_lists.honours, honours_card(_lists, server_ready)),
        card(
            "Invite to the club",
            invite_ways(invitation, live(ClubState.club_link), _club.spaced_code),
        ),
        profile(),
        _settings(),
        button("Leave this club", look="quiet", on_click=leave, data_testid="leave-club"),
        report_link("club", f"/club/{_club.code}"),
        footer=rx.el.div(
            request_button("Set a table", act=set_table, look="main", data_testid="start"),
            request_button("New cup", act=make_cup, data_testid="new-cup"),
            request_button("New league", act=make_league, data_testid="new-league"),
            class_name="row club-ways",
        ),
    )


def _record_gone() -> rx.Component:
    move = _club.moves[0]
    back = request(ClubState.undo_move, move.key)
    return page(
        typed_name(_club.name),
        card(
            "Is that you?",
            rx.el.p(sentence(move.text), data_testid="move-told"),
            note("If it is, go on playing there. If it isn’t, take it back, and tell the founder."),
            request_button("Take my record back", act=back, look="main", data_testid="undo-move"),
        ),
    )


def _move(move: Value) -> rx.Component:
    undo = request_button(
        "Undo", act=request(ClubState.undo_move, move.key), data_testid="undo-move"
    )
    return rx.el.div(
        rx.el.p(sentence(move.text), data_testid="move-told"),
        rx.cond(_club.is_founder, undo),
        class_name="alert row",
    )


def _taken_over() -> rx.Component:
    return card(
        "You run this club now",
        rx.el.p("You can rename it, set its rules and remove members."),
        request_button("OK", act=request(ClubState.accept_founding)),
        data_testid="new-founder",
    )


def _keep() -> rx.Component:
    return card(
        "Keep your place in the club",
        note("Send yourself one link, so that a lost phone loses nothing."),
        link("Keep my player", href="/keep", data_testid="keep"),
        effect(keeping.mark_offered),
    )


def _here_now() -> rx.Component:
    others = live(script.others_here, _lists.members, _lists.here, _club.me)
    faces = rx.foreach(
        others, lambda it: rx.el.li(portrait(it.avatar, mood="happy"), listed_name(it.name))
    )
    alone = note("Only you. Set a table, and send its link.")
    return card(
        "Here now",
        rx.cond(others, rx.el.ul(faces, class_name="here-now"), alone),
        data_testid="here-now",
    )


def _settings() -> rx.Component:
    rules = f"Rules: {live(game_title, _club.level, _club['length'])}"
    replace_link = asks(
        "Replace the link?",
        "The old link stops working. Members stay, and find the club on their home page.",
        {"Replace the link": request(ClubState.replace_link)},
    )
    removed = rx.el.ul(rx.foreach(_club.removed, _removed_member), class_name="roster")
    return rx.el.div(
        rx.cond(
            _club.is_founder,
            rx.fragment(
                rename_form("The club’s name", _club.name, request(ClubState.rename)),
                folded(rules, rules_form(_club.rules, 4, request(ClubState.change_rules))),
            ),
            rx.fragment(rx.el.b(rules), differences_line(_club.rules)),
        ),
        folded(
            f"Members: {_club.size}",
            rx.el.ul(rx.foreach(_lists.members, _member), class_name="roster"),
            rx.cond(
                _club.is_founder,
                button("Replace the link", on_click=replace_link, data_testid="replace-link"),
            ),
            data_testid="members",
        ),
        rx.cond(
            _club.removed,
            folded(f"Removed: {_club.removed.length()}", removed, data_testid="removed"),
        ),
        class_name="card",
    )


def _member(member: Value) -> rx.Component:
    manage = asks(
        member.name,
        "A member on a new phone can be given their old record. A member who is removed stays out "
        "until you let them back, and you take over their cups. If you hand the club over, only "
        "they can hand it back.",
        {
            "Join to an old member’s record": action(
                script.ask_whose_record,
                member,
                _lists.members,
                request(ClubState.join_record),
            ),
            "Remove from the club": request(ClubState.remove_member, member.key),
            "Hand the club over": request(ClubState.hand_over, member.key),
        },
    )
    return rx.el.li(
        portrait(member.avatar),
        listed_name(member.name),
        rx.el.small(live(script.role, member, _club.me)),
        rx.cond(
            _club.is_founder & (member.key != _club.me),
            icon_button("edit", f"Manage {isolated(member.name)}", on_click=manage),
        ),
    )


def _removed_member(member: Value) -> rx.Component:
    words = f"Let {isolated(member.name)} back"
    let_back = asks(
        f"{words}?",
        "They can then join again by the club’s link, and enter its cups.",
        {"Let them back": request(ClubState.let_back, member.key)},
        look="main",
    )
    return rx.el.li(
        portrait(member.avatar),
        listed_name(member.name),
        icon_button("again", words, on_click=let_back),
    )
