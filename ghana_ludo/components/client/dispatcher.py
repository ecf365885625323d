"""Sends every command to the table's host, which is the server or browser Python."""

from typing import Any, Final

from ghana_ludo.components.client.local_storage import recall, remember
from ghana_ludo.components.client.store import notify, read, write
from ghana_ludo.components.client.views import view_now
from ghana_ludo.protocol.commands import Pass, Play, PlayerCommand, Roll, TurnCommand, command_data
from ghana_ludo.protocol.store.board import DISPLAYED_VIEW
from ghana_ludo.protocol.store.page import CONNECTED, SETTINGS
from ghana_ludo.protocol.store.table import (
    COMMAND,
    JUST_ROLLED,
    ONLINE_TABLE,
    OUTBOX,
    PENDING,
    PREVIEW,
    SEATING,
)
from ghana_ludo.protocol.throw import VALUE_DIGITS
from ghana_ludo.reflex_adapter.expressions import (
    Expression,
    Math,
    Object,
    dynamic,
    function,
    handler,
    let,
    merged,
    named,
    new,
    shared,
    steps,
    when,
    window,
)

_JUST_ROLLED_MS: Final = 600


@shared
def keep_for_dice_check(part: Expression, number: Expression, seen: Expression) -> Expression:
    """Keeps what this browser sent or saw of a throw, unless it has; its value is what is kept.

    Storage holds the commitment, and "values", "strengths" and "faces", each by throw.
    """
    key = f"dice.{read(SEATING).code}"
    return let(
        {"commitment": read(SEATING).commitment, "values": {}, "strengths": {}, "faces": {}},
        lambda kept: steps(
            recall(key, kept),
            when(
                Object.hasOwn(kept[part], number),
                None,
                steps(named("Reflect").set(kept[part], number, seen), remember(key, kept)),
            ),
            kept[part][number],
        ),
    )


def fresh_value() -> Expression:
    # Unlike crypto.subtle and randomUUID, this exists on plain http too.
    random = window.crypto.getRandomValues(new(window.Uint8Array, VALUE_DIGITS))
    digit = function(lambda byte: dynamic(byte.to(int) % 16).toString(16))
    return named("Array")["from"](random, digit).join("")


def _take_turn(task: str, command: TurnCommand, *before: Expression) -> Expression:
    """Sends a roll, move or pass, if the board shows that it is due and none has been sent."""
    on_screen = (read(DISPLAYED_VIEW) | view_now).version == view_now.version
    due = (
        on_screen
        & (view_now.task == task)
        & view_now.mine
        & (read(PENDING).version != view_now.version)
    )
    sent = let(
        command_data(command),
        lambda data: steps(write(PREVIEW, ""), write(PENDING, data), write(COMMAND, data)),
    )
    return _if_connected(when(due, steps(*before, sent)))


def _if_connected(action: Expression) -> Expression:
    return when(
        read(ONLINE_TABLE) & ~read(CONNECTED),
        notify("You are not connected, so nothing was sent. Try again in a moment."),
        action,
    )


@shared
def roll(direction: Expression, power: Expression) -> Expression:
    """With no direction, the die goes any way."""

    def first(part: str, fresh: Expression) -> Expression:
        # A throw keeps what it first had, so that a server gains nothing by ignoring one.
        kept = keep_for_dice_check(part, view_now.throws.to(int) + 1, fresh)
        return when(read(ONLINE_TABLE), kept, fresh)

    command = Roll(
        view_now.version,
        when(direction.is_none(), Math.floor(Math.random().to(float) * 360), direction),
        first("strengths", power),
        first("values", fresh_value()),
        read(SETTINGS).auto,
    )
    hold = steps(
        write(JUST_ROLLED, True),
        window.setTimeout(lambda: write(JUST_ROLLED, False), _JUST_ROLLED_MS),
    )
    return when(~read(JUST_ROLLED), _take_turn("roll", command, hold))


@shared
def play(move: Expression) -> Expression:
    return _take_turn("move", Play(view_now.version, move))


@shared
def pass_turn() -> Expression:
    return _take_turn("move", Pass(view_now.version))


def page_time() -> Expression:
    """Whole milliseconds, which rise even if the phone's clock is changed."""
    return Math.round(window.performance.timeOrigin.to(float) + window.performance.now().to(float))


@shared
def send_data(data: Expression) -> Expression:
    number = Math.max(page_time(), (read(OUTBOX).at(-1).n | 0).to(int) + 1)
    tracked = let(
        merged(data, n=number),
        lambda it: steps(write(OUTBOX, read(OUTBOX).concat([it])), write(COMMAND, it)),
    )
    return _if_connected(when(read(ONLINE_TABLE), tracked, write(COMMAND, data)))


def send(command: PlayerCommand) -> Expression:
    """Sends any command but a roll, move or pass. Its fields may be expressions."""
    return send_data(command_data(command))


def sends(command: PlayerCommand) -> Any:
    """An event trigger's value that sends a command."""
    return handler(lambda: send(command))
