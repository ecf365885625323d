"""Ways to a table: a typed code, and the quick-match queues."""

from collections.abc import Mapping
from typing import Final

import reflex as rx

from ghana_ludo.protocol.lobby import TicketView
from ghana_ludo.protocol.refusal import Refusal
from ghana_ludo.routes import PageRoute
from ghana_ludo.server.clubs import membership
from ghana_ludo.server.cups import cup_store
from ghana_ludo.server.guests.player_links import secret_in
from ghana_ludo.server.ops.limits import OverLimit
from ghana_ludo.server.quick_match.offers import Offer
from ghana_ludo.server.quick_match.pairing import Queue, Ticket, queue_in
from ghana_ludo.server.quick_match.tickets import avatars_waiting, running_match
from ghana_ludo.state.session import Session, SessionState, request
from ghana_ludo.table.codes import LENGTH, codes_in

#: A tap this soon after one offer took another's place may have been meant for the first.
OFFER_CHANGE_SECONDS: Final = 2


def _offer_words(game: Queue) -> str:
    players = "two" if game.size == 2 else "four"
    return f"Somebody is waiting: play a {game.length.title()} game for {players}"


def _no_ticket() -> TicketView:
    return TicketView(
        level="", size=0, length="", waiting=0, seconds=0, offer="", offer_accepted=False
    )


class QueueSubscription:
    """Keeps a tab's vars up with the queues, and sends it to its table when it is matched."""

    def __init__(self, state: "LobbyState", session: Session) -> None:
        self.guest = session.guest
        self.queue: Queue | None = None
        #: What the ticket's view was made from. None has the next round send it again.
        self.shown_ticket: object = None
        #: The game that the tab offers, and until when it showed each earlier one.
        self._offered: Queue | None = None
        self._offered_until: dict[Queue, float] = {}
        self._state, self._session = state, session
        self._shown_waiting: Mapping[str, int] | None = None

    def show(self, waiting: Mapping[str, int], ticket: Ticket | None, offer: Offer | None) -> None:
        session, queue = self._session, self.queue
        if waiting != self._shown_waiting:
            self._shown_waiting = self._state.queues = dict(waiting)
        if queue and ticket and ticket.queue != queue.key:
            session.worker.matchmaker.release(self)
            if ticket.queue:
                session.notify("You are waiting in another queue, in another tab.")
            self._state.ticket = _no_ticket()
            # While the address names a queue, a reconnect would join it again.
            session.redirect(session.path or PageRoute.QUICK.path)
        elif queue and ticket and ticket.code:
            session.worker.matchmaker.release(self)
            session.redirect(PageRoute.TABLE.address(ticket.code))
        elif queue:
            # More would make a game, unless some of them avoid each other.
            self._show_ticket(queue, min(waiting[queue.key], queue.size - 1), ticket, offer)
        session.flush()

    def offered_game(self) -> Queue:
        """The game that a tap on the offer accepts, or a Refusal if that is in doubt."""
        if self._offered is None:
            raise Refusal("That player is no longer waiting. You keep your place.")
        lately = self._session.services.clock.now() - OFFER_CHANGE_SECONDS
        if any(it != self._offered and at > lately for it, at in self._offered_until.items()):
            raise Refusal("The offer has just changed. Tap again if you want this game.")
        return self._offered

    def _show_ticket(
        self, queue: Queue, waiting: int, ticket: Ticket | None, offer: Offer | None
    ) -> None:
        key, now = (waiting, ticket and ticket.since, offer), self._session.services.clock.now()
        if key == self.shown_ticket:
            return
        if self._offered:
            self._offered_until[self._offered] = now
        self.shown_ticket, self._offered = key, offer.game if offer else None
        if ticket is None:
            self._state.ticket = _no_ticket()
        else:
            seconds = int(now - ticket.since)
            self._state.ticket = TicketView(
                level=queue.level,
                size=queue.size,
                length=queue.length,
                waiting=waiting,
                seconds=seconds,
                offer=_offer_words(offer.game) if offer else "",
                offer_accepted=offer is not None and offer.accepted,
            )


class LobbyState(SessionState, rx.State):
    ticket: rx.Field[TicketView] = rx.field(default_factory=_no_ticket)
    #: The numbers waiting, under keys like "easy-2-full" and "easy-2-short".
    queues: rx.Field[dict[str, int]] = rx.field(default_factory=dict)

    _subscription: QueueSubscription | None = None

    @request
    async def join(self, text: str) -> None:
        """Go to whatever has its code in the text, or to the page that confirms a player's link."""
        session = self._session
        if secret := secret_in(text):
            session.redirect(f"{PageRoute.PLAYER.path}#{secret}", replace=False)
        elif codes := codes_in(text):
            session.redirect(await self._address_of(codes), replace=False)
        else:
            raise Refusal(
                f"That isn’t a table’s code. A code has {LENGTH} letters and digits, "
                "like 4KXM-7RTA-9CEH."
            )

    @request
    async def heartbeat(self) -> None:
        if self._subscription and not self._session.services.database.away:
            self._subscription.shown_ticket = None
            await self._session.worker.matchmaker.renew(self._subscription)

    @request
    async def accept_offer(self) -> None:
        """Be willing to play the game that is offered too. The place in the queue is kept."""
        if (subscription := self._subscription) and subscription.queue:
            await self._session.worker.matchmaker.accept(subscription, subscription.offered_game())

    @request
    async def cancel(self) -> None:
        """The page leaves the queue's address by itself, and a redirect would bring it back."""
        if (subscription := self._subscription) and subscription.queue:
            await self._give_up(await self._session.worker.matchmaker.cancel(subscription))
            self.ticket = _no_ticket()

    async def open_queues(self, query: Mapping[str, str] | None) -> None:
        """Show the queues, and join the one that the page's query names; with None, neither."""
        session, last = self._session, self._subscription
        queue = queue_in(query or {})
        if last and queue and (last.guest, last.queue) == (session.guest, queue):
            return
        await self.close_queues()
        if not queue:
            self.ticket = _no_ticket()
            session.flush()
        if query is None:
            return
        self._subscription = subscription = QueueSubscription(self, session)
        session.worker.matchmaker.subscribe(subscription)
        try:
            if queue:
                await self._join_queue(subscription, queue)
            elif query.get("level"):
                raise Refusal("There is no such queue. Pick a level, for two or four players.")
        except Refusal as refusal:
            self.ticket = _no_ticket()
            session.notify(str(refusal))

    async def close_queues(self) -> None:
        if subscription := self._subscription:
            self._subscription = None
            await self._session.worker.matchmaker.unsubscribe(subscription)

    async def _address_of(self, codes: list[str]) -> str:
        session, run = self._session, self._session.services.database.run
        asking = codes, session.guest, session.client.address
        try:
            return PageRoute.TABLE.address((await session.worker.tables.look_up(*asking)).code)
        except OverLimit:
            raise
        except Refusal:
            if club := await run(membership.find, codes, session.guest):
                return PageRoute.CLUB.address(club.code)
            if cup := await run(cup_store.find, codes):
                return PageRoute.CUP.address(cup.code)
        raise Refusal("No table, club or cup has that code. Check it, or ask for the link again.")

    async def _join_queue(self, subscription: QueueSubscription, queue: Queue) -> None:
        session, services = self._session, self._session.services
        if code := await services.database.run(running_match, session.guest):
            session.notify("You are already in a match. Finish it or leave it first.")
            session.redirect(PageRoute.TABLE.address(code))
            return
        session.spend(services.allowances.tickets)
        session.admit()
        if not session.profile.stored:
            session.pick_unused_avatar(await services.database.run(avatars_waiting, queue))
        await session.save_profile(session.profile.person)
        await self._give_up(await session.worker.matchmaker.join(subscription, queue))

    async def _give_up(self, code: str) -> None:
        """Free the others of a match at once, rather than when their wait runs out."""
        if code:
            await self._session.worker.tables.leave_if_waiting(code, self._session.guest)
