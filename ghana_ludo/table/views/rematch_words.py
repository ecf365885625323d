"""What the result says of a rematch."""

from collections.abc import Collection

from ghana_ludo.table.model import Table
from ghana_ludo.table.referee import rematch
from ghana_ludo.table.seats import Seat
from ghana_ludo.table.views.status_line import seat_names


def note(table: Table, viewer: Seat | None, present: Collection[str]) -> str:
    if viewer is None or not rematch.is_open(table) or not table.policy.timed:
        return ""

    def others(*wanted: rematch.Whereabouts) -> list[Seat]:
        return [seat for seat in rematch.people(table, present, *wanted) if seat != viewer]

    if viewer.colour in table.rematch.keen:
        awaited = others("here", "offline")
        offline = "" if others("here") else f", who {'is' if len(awaited) == 1 else 'are'} not here"
        return f"Waiting for {seat_names(table, awaited)}{offline}…"
    if keen := others("keen"):
        return f"{seat_names(table, keen)} asked for a rematch."
    if not rematch.may_ask(table, viewer, present):
        return (
            f"Nobody {'from the other side' if others('here') else 'else'} is here for a rematch."
        )
    if gone := others("gone"):
        return f"{seat_names(table, gone)} {'has' if len(gone) == 1 else 'have'} gone."
    return ""


def go_without(table: Table, viewer: Seat | None, present: Collection[str]) -> str:
    """The words on the button that starts without those who are offline; empty for no button."""
    if viewer is None or not rematch.may_go_without(table, viewer, present):
        return ""
    return f"Play without {seat_names(table, rematch.people(table, present, 'offline'))}"
