"""The commands of the game's menu, and of the buttons that stand in for a turn's."""

from ghana_ludo.page_scripts.table.dispatcher import send
from ghana_ludo.page_scripts.table.outbox import unanswered
from ghana_ludo.page_scripts.table.views import my_seat
from ghana_ludo.page_scripts.ui.sheets import close_sheet
from ghana_ludo.protocol.commands import Autoplay, AutoRoll


def set_autoplay(on: bool) -> None:
    close_sheet()
    send(Autoplay(on))


def set_auto_roll(on: bool) -> None:
    send(AutoRoll(on))


def has_auto_roll() -> bool:
    """With any change that is on its way."""
    return [my_seat()["auto_roll"], *[it.on for it in unanswered() if isinstance(it, AutoRoll)]][-1]
