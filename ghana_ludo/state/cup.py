"""The cup that this tab has open: making one, entering it, following it and organising it."""

from collections.abc import Callable
from typing import ClassVar, Final

import reflex as rx
from sqlalchemy import Connection

from ghana_ludo.cups import entries
from ghana_ludo.cups.model import Cup
from ghana_ludo.protocol.commands import Arrive
from ghana_ludo.protocol.cups import BracketView, CupView, MyCupView
from ghana_ludo.protocol.lobby import Link
from ghana_ludo.protocol.refusal import Refusal
from ghana_ludo.routes import PageRoute
from ghana_ludo.server.clubs import membership
from ghana_ludo.server.cups import cup_store, matches
from ghana_ludo.server.cups.cup_store import NO_SUCH_CUP
from ghana_ludo.server.guests import profiles
from ghana_ludo.server.tables.repository import Moment
from ghana_ludo.state.links import link_to, no_link
from ghana_ludo.state.session import Session, SessionState, request
from ghana_ludo.state.shared.cup_snapshot import REMOVED_FROM_CLUB, CupSnapshot
from ghana_ludo.table.codes import codes_in
from ghana_ludo.table.seats import checked_group_name

#: The page counts a wait down by itself, and is told again only when it is this far out.
_DRIFT_SECONDS: Final = 3


class CupSubscription:
    """Keeps a tab's vars up with its cup, and sends nothing that the tab already has."""

    def __init__(self, state: "CupState", session: Session, code: str) -> None:
        self.guest, self.key = session.guest, code
        #: The table of the guest's match.
        self.match = ""
        self._state, self._session = state, session
        self._shown: CupSnapshot | None = None
        self._shown_mine: object = None
        self._wait_ends = 0.0

    def show(self, snapshot: CupSnapshot | None) -> None:
        state, session, shown = self._state, self._session, self._shown
        self._shown = snapshot
        if snapshot is None:
            state.show_problem(NO_SUCH_CUP)
            return
        if shown is None or snapshot.overview != shown.overview:
            state.cup = snapshot.overview
            session.pick_unused_avatar([it["avatar"] for it in snapshot.overview["players"]])
        if shown is None or snapshot.bracket != shown.bracket:
            state.bracket = snapshot.bracket
        mine = snapshot.mine(self.guest)
        steady, wait_ends = (
            mine | {"seconds": 0},
            mine["seconds"] and snapshot.now + mine["seconds"],
        )
        if steady != self._shown_mine or abs(wait_ends - self._wait_ends) > _DRIFT_SECONDS:
            self._shown_mine, self._wait_ends, self.match = steady, wait_ends, mine["code"]
            state.my_cup = mine
        session.flush()


class CupState(SessionState, rx.State):
    cup: rx.Field[CupView | None] = rx.field(None)
    bracket: rx.Field[BracketView | None] = rx.field(None)
    my_cup: rx.Field[MyCupView | None] = rx.field(None)
    cup_link: rx.Field[Link] = rx.field(default_factory=no_link)
    cup_problem: rx.Field[str] = rx.field("")

    _subscription: CupSubscription | None = None
    _letter: ClassVar[str] = "k"

    @request
    async def enter(self, name: str, avatar: str, value: str) -> None:
        """`value` is the phone's random addition to the draw."""
        person = await self._session.admitted_as(name, avatar)

        def enter(connection: Connection, code: str, guest: str, moment: Moment) -> list[str]:
            cup = cup_store.load(connection, code)
            if cup and (club := membership.load(connection, cup.club)) and guest in club.removed:
                raise Refusal(REMOVED_FROM_CLUB)
            profiles.remember(connection, person, moment.now)
            return matches.change(
                connection, code, lambda it: entries.enter(it, guest, value), moment
            )

        await self._change(enter)
        self._session.set_profile(profiles.Profile(person, stored=True))

    @request
    async def leave(self) -> None:
        await self._change(matches.leave)

    @request
    async def arrive(self) -> None:
        """The page says this while its player can see that their match is ready."""
        subscription, worker = self._open(), self._session.worker
        if subscription.match:
            await worker.tables.act(subscription.match, subscription.guest, Arrive())
            worker.cups.refresh(subscription.key)

    @request
    async def rename(self, name: str) -> None:
        await self._organise(lambda cup: cup._replace(name=checked_group_name(name)))

    @request
    async def arrange(self, setting: str, choice: str) -> None:
        await self._organise(lambda cup: entries.arrange(cup, setting, choice))

    @request
    async def start(self) -> None:
        await self._organise(entries.start)

    @request
    async def withdraw(self, player: str) -> None:
        await self._change(matches.withdraw, player)

    @request
    async def award(self, table: str, player: str) -> None:
        await self._change(matches.award, table, player)

    @request
    async def extend_wait(self, table: str) -> None:
        await self._change(matches.extend_wait, table)

    @request
    async def delete(self) -> None:
        session = self._session
        await session.services.database.run(matches.delete, self._open().key, session.guest)
        self.stop_following()
        session.redirect(PageRoute.HOME.path)

    async def create(self, club: str = "", level: str = "medium") -> str:
        """Returns its address."""
        session, services = self._session, self._session.services
        session.spend(services.allowances.groups)
        session.admit()
        await session.save_profile(session.profile.person)
        making = session.guest, club, level, services.clock.now(), services.entropy
        code = await services.database.run(cup_store.create, *making)
        return PageRoute.CUP.address(code)

    async def follow(self, typed_code: str | None) -> None:
        """Show this cup and no other; with None, none."""
        session = self._session
        self.stop_following()
        if typed_code is None:
            # A page that came back would act on a match that may be over.
            if self.cup or self.cup_problem:
                self.cup, self.cup_problem = None, ""
            return
        self.cup_problem = ""
        try:
            cup = await session.worker.look_up_cup(
                codes_in(typed_code), session.guest, session.client.address
            )
        except Refusal as refusal:
            self.show_problem(str(refusal))
            return
        path = PageRoute.CUP.address(cup.code)
        self.cup_link = link_to(session.client.origin + path)
        self._subscription = subscription = CupSubscription(self, session, cup.code)
        session.worker.cups.subscribe(subscription)
        if typed_code != cup.code:
            session.redirect(path)

    def stop_following(self) -> None:
        if subscription := self._subscription:
            self._subscription = None
            self._session.worker.cups.unsubscribe(subscription)

    def show_problem(self, problem: str) -> None:
        self.stop_following()
        self.cup, self.cup_problem = None, problem
        self._session.flush()

    async def _organise(self, edit: Callable[[Cup], Cup]) -> None:
        await self._change(matches.organise, edit)

    async def _change(self, work: Callable[..., list[str]], *arguments: object) -> None:
        """Run one of `matches`' transactions as this guest, and show all that it changed."""
        session, code = self._session, self._open().key
        moment = await session.services.moment()
        tables = await session.services.database.run(work, code, session.guest, *arguments, moment)
        for table in tables:
            await session.worker.tables.announce(table)
        session.worker.tables.result_due.set()
        session.worker.cups.refresh(code)

    def _open(self) -> CupSubscription:
        if self._subscription is None:
            raise Refusal("No cup is open here.")
        return self._subscription
