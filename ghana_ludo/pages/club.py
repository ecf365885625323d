"""/club/CODE: a family's or a group's lasting page."""

from typing import Any, Final

import reflex as rx

from ghana_ludo.components.groups.group_page import (
    answer,
    as_drafted,
    asks,
    group_page,
    joining_form,
    rename_form,
    typed_name,
)
from ghana_ludo.components.groups.standings import standings_card
from ghana_ludo.components.lobby.game_list import link_list
from ghana_ludo.components.lobby.house_rules import rules_form
from ghana_ludo.components.lobby.rule_words import differences_line, game_title
from ghana_ludo.components.ui.avatars import avatar_picker, portrait
from ghana_ludo.components.ui.controls import button, card, folded, icon_button
from ghana_ludo.components.ui.icons import icon
from ghana_ludo.components.ui.page_frame import page
from ghana_ludo.components.ui.sharing import invite_card
from ghana_ludo.pages.connection import server_unready
from ghana_ludo.pages.profile import profile
from ghana_ludo.pages.requests import request
from ghana_ludo.protocol.clubs import ClubView, MemberView, StandingsView
from ghana_ludo.protocol.lobby import Link, LinkLine
from ghana_ludo.reflex_adapter.expressions import (
    Expression,
    dynamic,
    each,
    handler,
    when,
)
from ghana_ludo.state.club import ClubState
from ghana_ludo.state.player import PlayerState

_club: Final = dynamic(ClubState.club, ClubView)
_members: Final = dynamic(ClubState.members, list[MemberView])
_here: Final = dynamic(ClubState.here)
_games: Final = dynamic(ClubState.club_games, list[LinkLine])


def club() -> rx.Component:
    content = rx.cond(_club.me, _for_members(), _for_visitors())
    return group_page("club", _club.code, ClubState.club_problem, content)


def _for_visitors() -> rx.Component:
    me = as_drafted(PlayerState.name, PlayerState.avatar)
    join = request(ClubState.join, name=me.name, avatar=me.avatar)
    size = when(_club.size == 1, "", f" It has {_club.size} members.")
    return page(
        typed_name(_club.name),
        card(
            "Join the club",
            rx.el.p(
                typed_name(_club.founder),
                f" runs this club.{size} Members play each other here, and it keeps the score.",
            ),
            rx.cond(~_club.closed, joining_form(me, join)),
        ),
        avatar_picker(),
        footer=rx.cond(
            _club.closed,
            rx.el.p(_club.closed, role="alert", data_testid="problem"),
            _action("Join", join, look="main", data_testid="take-seat"),
        ),
    )


def _for_members() -> rx.Component:
    link = dynamic(ClubState.club_link, Link)
    invitation = f"Join {_club.name}, and let’s play Ludo the Ghana way!"
    return page(
        typed_name(_club.name),
        rx.cond(_club.new_founder, _taken_over()),
        rx.cond(_club.size != 1, _here_now()),
        rx.cond(_games.length, card("Tables and cups", link_list(_games))),
        rx.cond(
            _club.size != 1,
            standings_card(dynamic(ClubState.standings, StandingsView), _members, _club.me),
            rx.el.p("One link for your family or group chat, with your tables and your score."),
        ),
        invite_card("Invite to the club", invitation, link, _club.spaced_code),
        profile(),
        _settings(),
        button(
            "Leave this club",
            look="quiet",
            on_click=asks(
                "Leave this club?",
                when(
                    _club.size == 1,
                    "You are its only member, so the club and its standings will be deleted.",
                    when(
                        _club.is_founder,
                        "The member who joined first will run it.",
                        "You can join again by its link.",
                    ),
                ),
                [answer("Leave", request(ClubState.leave))],
            ),
            data_testid="leave-club",
        ),
        footer=rx.el.div(
            _action("Set a table", request(ClubState.set_table), "main", data_testid="start"),
            _action(
                rx.fragment(icon("cup"), "New cup"),
                request(ClubState.make_cup),
                data_testid="new-cup",
            ),
            class_name="row",
        ),
    )


def _action(label: Any, action: Any, look: Any = "plain", **props: Any) -> rx.Component:
    tap = handler(lambda: action)
    return button(label, look=look, disabled=server_unready, on_click=tap, **props)


def _taken_over() -> rx.Component:
    return card(
        "You run this club now",
        rx.el.p("You can rename it, set its rules and remove members."),
        _action("OK", request(ClubState.accept_founding)),
        data_testid="new-founder",
    )


def _here_now() -> rx.Component:
    def face(member: Expression) -> rx.Component:
        return rx.el.li(portrait(member.avatar, mood="happy"), typed_name(member.name))

    others = _members.filter(lambda it: _here.includes(it.key) & (it.key != _club.me))
    return card(
        "Here now",
        rx.cond(
            others.length,
            rx.el.ul(each(others, face), class_name="here-now"),
            rx.el.p("Only you. Set a table, and send its link.", class_name="note"),
        ),
        data_testid="here-now",
    )


def _settings() -> rx.Component:
    rules = f"Rules: {game_title(_club.level, _club.length)}"
    replace_link = asks(
        "Replace the link?",
        "The old link stops working. Members stay, and find the club on their home page.",
        [answer("Replace the link", request(ClubState.replace_link))],
    )
    return rx.el.div(
        rx.cond(
            _club.is_founder,
            rx.fragment(
                rename_form(
                    "The club’s name", _club.name, lambda name: request(ClubState.rename, name=name)
                ),
                folded(
                    rules,
                    rules_form(
                        _club.rules, 4, lambda it: request(ClubState.change_rules, changes=it)
                    ),
                ),
            ),
            rx.fragment(rx.el.b(rules), differences_line(_club.rules)),
        ),
        folded(
            f"Members: {_club.size}",
            rx.el.ul(each(_members, _member), class_name="roster"),
            rx.cond(
                _club.is_founder,
                button("Replace the link", on_click=replace_link, data_testid="replace-link"),
            ),
            data_testid="members",
        ),
        rx.cond(
            _club.removed.length,
            folded(
                f"Removed: {_club.removed.length}",
                rx.el.ul(each(_club.removed, _removed_member), class_name="roster"),
                data_testid="removed",
            ),
        ),
        class_name="card",
    )


def _member(member: Expression) -> rx.Component:
    is_me = member.key == _club.me
    manage = asks(
        member.name,
        "A member who is removed stays out until you let them back, and you take over their cups. "
        "If you hand the club over, only they can hand it back.",
        [
            answer("Remove from the club", request(ClubState.remove_member, who=member.key)),
            answer("Hand the club over", request(ClubState.hand_over, who=member.key)),
        ],
    )
    return rx.el.li(
        portrait(member.avatar),
        typed_name(member.name),
        rx.el.small(
            when(member.founder, when(is_me, "You · Founder", "Founder"), when(is_me, "You", ""))
        ),
        rx.cond(
            _club.is_founder & ~is_me,
            icon_button("edit", f"Manage {member.name}", on_click=manage),
        ),
    )


def _removed_member(member: Expression) -> rx.Component:
    let_back = asks(
        f"Let {member.name} back?",
        "They can then join again by the club’s link, and enter its cups.",
        [answer("Let them back", request(ClubState.let_back, who=member.key), "main")],
    )
    return rx.el.li(
        portrait(member.avatar),
        typed_name(member.name),
        icon_button("again", f"Let {member.name} back", on_click=let_back),
    )
