"""The one way from any control to the table's host, on the server or in this browser."""

from typing import Any, Final

from ghana_ludo.components.expressions import (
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
from ghana_ludo.components.fields import as_choice, view_now
from ghana_ludo.components.settings import SETTINGS
from ghana_ludo.components.storage import recall, remember
from ghana_ludo.components.store import (
    ASKING,
    COMMAND,
    CONNECTED,
    ONLINE_TABLE,
    PENDING,
    PREVIEW,
    SITTING,
    Stored,
    notify,
)
from ghana_ludo.table.dice import GENTLE, VALUE_DIGITS

#: Briefly true after a roll, so that a double tap doesn't roll for the next player too.
JUST_ROLLED: Final = Stored("just_rolled", False)
_JUST_ROLLED_MS: Final = 600


@shared
def keep_for_dice_check(part: Expression, number: Expression, seen: Expression) -> Expression:
    """Keeps what this browser sent or saw of a throw, unless it has; its value is what is kept.

    Storage holds the commitment, and "values", "strengths" and "faces", each by throw.
    """
    key = f"dice.{SITTING.now.code}"
    return let(
        {"commitment": SITTING.now.commitment, "values": {}, "strengths": {}, "faces": {}},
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


def _fresh_value() -> Expression:
    # Unlike crypto.subtle and randomUUID, this exists on plain http too.
    random = window.crypto.getRandomValues(new(window.Uint8Array, VALUE_DIGITS))
    digit = function(lambda byte: dynamic(byte.to(int) % 16).toString(16))
    return named("Array")["from"](random, digit).join("")


def _as_roll(command: Expression) -> Expression:
    def first(part: str, fresh: Expression) -> Expression:
        # A throw keeps what it first had, so that a server gains nothing by ignoring one.
        kept = keep_for_dice_check(part, view_now.throws.to(int) + 1, fresh)
        return when(ONLINE_TABLE.now, kept, fresh)

    return steps(
        JUST_ROLLED.set(True),
        window.setTimeout(function(lambda: JUST_ROLLED.set(False)), _JUST_ROLLED_MS),
        merged(
            {"direction": Math.floor(Math.random().to(float) * 360)},
            command,
            value=first("values", _fresh_value()),
            strength=first("strengths", merged({"strength": GENTLE}, command).strength),
            auto=SETTINGS.now.auto,
        ),
    )


def _take_turn(command: Expression) -> Expression:
    rolling = command.do == "roll"
    due = when(rolling, (view_now.task == "roll") & ~JUST_ROLLED.now, view_now.task == "move")
    return when(
        due & view_now.mine & (PENDING.now.version != view_now.version),
        let(
            merged(when(rolling, _as_roll(command), command), version=view_now.version),
            lambda stamped: steps(PREVIEW.set(""), PENDING.set(stamped), COMMAND.set(stamped)),
        ),
    )


@shared
def send(command: Expression) -> Expression:
    """Sends a command as data. A roll, move or pass goes once, with the fields that it lacks."""
    is_turn = named("Array").of("roll", "play", "pass").includes(command.do)
    return when(
        ONLINE_TABLE.now & ~CONNECTED.now,
        notify("You are not connected. Try again when the banner has gone."),
        when(is_turn, _take_turn(command), COMMAND.set(command)),
    )


@shared
def choose(choices: Expression) -> Expression:
    """Plays the one move that a tap on the board can mean, or asks which of several."""
    moves = choices.map(function(lambda choice: as_choice(choice).move))
    return when(
        choices.length == 1,
        send({"do": "play", "move": moves[0]}),
        ASKING.set({"version": view_now.version, "moves": moves}),
    )


def sends(do: str, **fields: Any) -> Any:
    """An event trigger's value that sends a command."""
    return handler(lambda: send({"do": do, **fields}))
