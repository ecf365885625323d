"""Stands in for a table's host, with views that were made beforehand."""

from collections.abc import Callable

from ghana_ludo.page_scripts.dom import window
from ghana_ludo.page_scripts.store import watch, write
from ghana_ludo.page_scripts.table.views import view
from ghana_ludo.protocol.commands import TurnCommand
from ghana_ludo.protocol.store.table import PENDING, VIEW
from ghana_ludo.protocol.views import View


def show(made: View) -> None:
    """A screen ignores versions and events whose numbers don't rise, so each is numbered anew."""
    number = max(0, view().version) + 1
    events = [it._replace(number=number) for it in made.events]
    write(VIEW, made._replace(version=number, events=events))


def answer_with(answer: Callable[[TurnCommand], object]) -> None:
    def sent(command: TurnCommand | None) -> None:
        # Later, so that whoever sent the command has finished before the view changes.
        if command:
            window.setTimeout(lambda: command.version == view().version and answer(command))

    watch(PENDING, sent)
