"""The keys that the forms before a game use."""

from dataclasses import asdict
from typing import Any, Final, TypedDict

from ghana_ludo.engine import LEVELS
from ghana_ludo.protocol.players import AVATARS, SEAT_ORDER
from ghana_ludo.protocol.store.key import Key


class PlayerChoice(TypedDict):
    name: str
    avatar: str
    colour: str
    #: "person", or a computer's strength.
    who: str


class Setup(TypedDict):
    count: int
    rules: dict[str, Any]
    players: list[PlayerChoice]


class AvatarPicker(TypedDict):
    chosen: str
    #: Those that other people at the table have.
    taken: list[str]
    #: The function that takes the avatar picked.
    pick: Any


#: The form on /play.
SETUP: Final = Key[Setup](
    "setup",
    Setup(
        count=2,
        rules=asdict(LEVELS["medium"]),
        players=[
            PlayerChoice(
                name=avatar.title(),
                avatar=avatar,
                colour=colour,
                who="regular" if index else "person",
            )
            for index, (colour, avatar) in enumerate(zip(SEAT_ORDER, AVATARS, strict=False))
        ],
    ),
    remembered=True,
)
AVATAR_PICKER: Final = Key[AvatarPicker | None]("avatar_picker", None)
#: What this player has changed in a form, and the server has not yet confirmed.
PROFILE_DRAFT: Final = Key[PlayerChoice | None]("profile_draft", None)
QUEUE_SECONDS: Final = Key[int]("queue_seconds", 0)
