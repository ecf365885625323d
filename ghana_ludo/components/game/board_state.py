"""What the board shows: browser Python's view of it, or in light mode the host's latest."""

from collections.abc import Callable
from typing import Any, Final

from ghana_ludo.components.client.store import read, use
from ghana_ludo.protocol.store.board import BOARD_VIEW, RENDERER, TIPS
from ghana_ludo.protocol.store.key import Key
from ghana_ludo.protocol.store.page import SETTINGS
from ghana_ludo.protocol.store.table import ASKING, PENDING, PREVIEW, VIEW
from ghana_ludo.protocol.views import Choice
from ghana_ludo.reflex_adapter.expressions import Expression, dynamic, when


class BoardState:
    def __init__(self, get: Callable[[Key[Any]], Expression]) -> None:
        self.view: Expression = when(get(BOARD_VIEW), get(BOARD_VIEW), get(VIEW))
        #: Whether this screen may roll or move, and has not just done so.
        self.free: Expression = self.view.mine & (get(PENDING).version != self.view.version)
        self.choices: Expression = dynamic(when(self.free, self.view.choices, []), list[Choice])
        #: Moves in notation: those that the player has been asked about, and those pointed at.
        self.asked: Expression = when(
            get(ASKING).version == self.view.version, get(ASKING).moves, []
        )
        self.previewed: Expression = get(PREVIEW).split(" ")
        self.may_roll: Expression = self.free & (self.view.task == "roll")

    def is_lit(self, choice: Expression) -> Expression:
        return self.previewed.includes(choice.move) | self.asked.includes(choice.move)


#: For drawing, and for handlers.
board: Final = BoardState(use)
board_now: Final = BoardState(read)
#: Whether the pieces are pawns on a tilted board, and not counters seen from above.
tilted: Final = (use(RENDERER) == "canvas") & (use(SETTINGS).camera == "tilted")
shows_throw_tip: Final = (use(RENDERER) == "canvas") & board.may_roll & ~use(TIPS).throw
