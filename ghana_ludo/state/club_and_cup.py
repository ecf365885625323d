"""The outline that a club's page and a cup's page share."""

from collections.abc import Callable
from typing import TYPE_CHECKING, ClassVar

from ghana_ludo.protocol.refusal import Refusal
from ghana_ludo.routes import PageRoute
from ghana_ludo.state.session import SessionState
from ghana_ludo.state.shared.club_and_cup_pages import Subscription
from ghana_ludo.table.codes import codes_in


class GroupState(SessionState):
    """Keeps a tab's vars up with one club or cup."""

    if TYPE_CHECKING:
        _route: ClassVar[PageRoute]
        #: The code in the page's address; None on any other page.
        _code: str | None
        _subscription: Subscription | None

        async def _subscribe(self, codes: list[str]) -> tuple[Subscription, str]:
            """Returns the code of the link that this guest may know, too."""

        def _blank(self, problem: str) -> None: ...

    async def follow(self, typed_code: str | None) -> None:
        """Show this one and no other; with None, none."""
        self.stop_following()
        if self._code not in (None, typed_code):
            # A page that came back would act on what may be over.
            self._blank("")
        self._code = typed_code
        if typed_code is not None:
            try:
                self._subscription, code = await self._subscribe(codes_in(typed_code))
                self._move_to(code)
            except Refusal as refusal:
                self._show_problem(str(refusal))

    def stop_following(self) -> None:
        if subscription := self._subscription:
            self._subscription = None
            subscription.end()

    async def _create(self, work: Callable[..., str], *arguments: object) -> str:
        """Returns the new one's address."""
        session, services = self._session, self._session.services
        session.spend(services.allowances.groups)
        session.admit()
        await session.save_profile(session.profile.person)
        making = session.guest, *arguments, services.clock.now(), services.entropy
        return self._route.address(await services.database.run(work, *making))

    def _assign(self, **values: object) -> None:
        """Sends nothing that the tab already has."""
        sent = self._open().sent
        for name, value in values.items():
            if name not in sent or sent[name] != value:
                sent[name] = value
                setattr(self, name, value)

    def _send_whole(self) -> None:
        """For a page that has missed some changes."""
        if subscription := self._subscription:
            subscription.lists = None
            self._session.services.wakeups.publish(subscription.key)

    def _move_to(self, code: str) -> None:
        if code != self._code:
            self._code = code
            self._session.redirect(self._route.address(code))

    def _show_problem(self, problem: str) -> None:
        self.stop_following()
        self._blank(problem)
        self._session.flush()

    def _open(self) -> Subscription:
        if self._subscription is None:
            raise Refusal("No club or cup is open here.")
        return self._subscription
