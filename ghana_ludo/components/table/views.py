"""The table's views, as components draw them. page_scripts/table/views.py says what each is."""

from typing import Final

from ghana_ludo.page_scripts.table import dispatcher, views
from ghana_ludo.protocol.commands import PlayerCommand
from ghana_ludo.reflex_adapter.scripts import Action, action, live

seating: Final = live(views.seating)
view: Final = live(views.view)
shown: Final = live(views.shown)
my_seat: Final = live(views.my_seat)
online: Final = live(dispatcher.ONLINE_TABLE)


def sends(command: PlayerCommand) -> Action:
    return action(dispatcher.send, command)
