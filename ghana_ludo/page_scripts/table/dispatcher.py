"""Sends every command to the table's host, which is the server or browser Python."""

from typing import Final, TypedDict

from ghana_ludo.page_scripts.connection import CONNECTED, page_time
from ghana_ludo.page_scripts.dom import Uint8Array, window
from ghana_ludo.page_scripts.store import read, write
from ghana_ludo.page_scripts.table.dice_seen import first_seen
from ghana_ludo.page_scripts.table.views import is_answered, shown, view
from ghana_ludo.page_scripts.ui.notices import notify
from ghana_ludo.protocol.commands import (
    GENTLE,
    VALUE_DIGITS,
    Pass,
    Play,
    PlayerCommand,
    Roll,
    TurnCommand,
    command_data,
)
from ghana_ludo.protocol.store.key import Key
from ghana_ludo.protocol.store.page import SETTINGS
from ghana_ludo.protocol.store.table import COMMAND, PENDING, PREVIEW


class Sent(TypedDict):
    #: The server acknowledges it by this, which is the page's time when it was first sent.
    number: int
    command: PlayerCommand


#: Whether this page's table is on the server.
ONLINE_TABLE: Final = Key[bool]("online_table", False)
#: An online table's commands that await an answer, but for rolls, moves and passes.
OUTBOX: Final = Key[list[Sent]]("outbox", [])
#: Briefly true after a roll, so that a double tap doesn't roll for the next player too.
JUST_ROLLED: Final = Key[bool]("just_rolled", False)
_JUST_ROLLED_MS: Final = 600
#: While the full table is about to take over. A roll waits for it.
HANDING_OVER: Final = Key[bool]("handing_over", False)


def is_free() -> bool:
    """Nothing is played until the board shows the latest view, or while an answer is awaited."""
    return bool(view().mine) and shown().version == view().version and not is_answered(view())


def may_roll() -> bool:
    return is_free() and view().task == "roll" and not (read(JUST_ROLLED) or read(HANDING_OVER))


def may_move() -> bool:
    return is_free() and view().task == "move"


def fresh_value() -> str:
    return "".join("0123456789abcdef"[byte % 16] for byte in _random_bytes(VALUE_DIGITS))


def roll(direction: int | None = None, power: int = GENTLE) -> None:
    """With no direction, the die goes any way."""
    if not (_is_connected() and may_roll()):
        return
    value, throw = fresh_value(), view().throws + 1
    if read(ONLINE_TABLE):
        # A throw keeps what it first had, so that a server gains nothing by ignoring one.
        power, value = first_seen("strengths", throw, power), first_seen("values", throw, value)
    way = _random_bytes(1)[0] * 360 // 256 if direction is None else direction
    write(JUST_ROLLED, True)
    window.setTimeout(lambda: write(JUST_ROLLED, False), _JUST_ROLLED_MS)
    _take_turn(Roll(view().version, way, power, value, read(SETTINGS)["auto"]))


def play(move: str) -> None:
    if _is_connected() and may_move():
        _take_turn(Play(view().version, move))


def pass_turn() -> None:
    if _is_connected() and may_move():
        _take_turn(Pass(view().version))


def send(command: PlayerCommand) -> None:
    """Sends any command but a roll, move or pass."""
    if not read(ONLINE_TABLE):
        write(COMMAND, command_data(command))
    elif _is_connected():
        number = max([page_time(), *[it["number"] + 1 for it in read(OUTBOX)]])
        sent = Sent(number=number, command=command)
        write(OUTBOX, [*read(OUTBOX), sent])
        transmit(sent)


def transmit(sent: Sent) -> None:
    write(COMMAND, {**command_data(sent["command"]), "n": sent["number"]})


def _take_turn(command: TurnCommand) -> None:
    write(PREVIEW, "")
    write(PENDING, command)
    write(COMMAND, command_data(command))


def _is_connected() -> bool:
    """Tells the player if not."""
    cut_off = read(ONLINE_TABLE) and not read(CONNECTED)
    if cut_off:
        notify("You are not connected, so nothing was sent. Try again in a moment.")
    return not cut_off


def _random_bytes(count: int) -> list[int]:
    # Unlike crypto.subtle and randomUUID, this exists on plain http too.
    return list(window.crypto.getRandomValues(Uint8Array.new(count)))
