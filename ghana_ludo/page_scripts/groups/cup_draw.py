"""Checks a cup's draw on the phone, by the scheme of cups/draw.py, with no Pyodide to download."""

from collections.abc import Callable
from typing import Final, Literal

from ghana_ludo.page_scripts.dom import Blob, Promise, Uint8Array, window
from ghana_ludo.page_scripts.groups.cup import BRACKET, CUP, MY_CUP
from ghana_ludo.page_scripts.storage import merged_with_stored, remember
from ghana_ludo.page_scripts.store import read, reset, write
from ghana_ludo.page_scripts.table.dispatcher import fresh_value
from ghana_ludo.page_scripts.ui.people import Person
from ghana_ludo.protocol.groups.cups import draw_tickets
from ghana_ludo.protocol.store.key import Key

DRAW_VERDICT: Final = Key[Literal["", "fair", "alarm"]]("draw_verdict", "")
_DIGITS: Final = "0123456789abcdef"


def enter(me: Person, send: Callable[[str, str, str], object]) -> None:
    """This phone's addition to the draw is kept, with the fingerprint that the phone saw."""
    kept = _kept(fresh_value())
    remember(f"cup.{read(CUP)['code']}", kept)
    send(me["name"], me["avatar"], kept["value"])


def title() -> str:
    titles = {"fair": "The draw was fair ✓", "alarm": "This draw failed the check!"}
    return titles.get(read(DRAW_VERDICT), "Is the draw fair?")


async def check_draw(secret: str, is_drawn: bool) -> None:
    reset(DRAW_VERDICT)
    if not (secret and is_drawn and window.crypto.subtle):
        return
    values, me, kept = read(CUP)["values"], read(MY_CUP)["number"], _kept("")
    drawn = read(CUP)["drawn"]
    entered = sorted(drawn)
    shown = [it for match in read(BRACKET)["rounds"][0]["matches"] for it in match.players]
    # A latecomer is in the bracket, and not in the draw.
    as_drawn = read(CUP)["kind"] == "league" or [it for it in shown if it in drawn] == drawn
    tickets = await Promise.all([_sha256(it) for it in draw_tickets(secret, values)])
    order = [entered[n] for n in sorted(range(len(tickets)), key=lambda place: tickets[place])]
    mine = not kept["value"] or me not in entered or values[entered.index(me)] == kept["value"]
    fair = await _sha256(secret) == kept["commitment"] and order == drawn and as_drawn and mine
    write(DRAW_VERDICT, "fair" if fair else "alarm")


def _kept(value: str) -> dict[str, str]:
    fresh = {"commitment": read(CUP)["commitment"], "value": value}
    return merged_with_stored(f"cup.{read(CUP)['code']}", fresh)


async def _sha256(text: str) -> str:
    digest = await window.crypto.subtle.digest("SHA-256", await Blob.new([text]).arrayBuffer())
    return "".join(_DIGITS[it // 16] + _DIGITS[it % 16] for it in Uint8Array.new(digest))
