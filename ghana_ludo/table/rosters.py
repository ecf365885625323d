"""How people are shown in the long lists of a club or a cup."""

import hashlib
from collections import Counter
from collections.abc import Iterable
from typing import Final

from ghana_ludo.protocol.players import AVATARS
from ghana_ludo.table.create import Person

#: The name of a guest who has been deleted.
STAND_IN: Final = "Former player"
#: Those that are no avatar's.
_WOMENS_DAY_NAMES: Final = "esi", "adwoa", "araba", "akua", "ekua", "yaa", "aba", "afua", "afia"
_MENS_DAY_NAMES: Final = "kwasi", "kwesi", "kwadwo", "kojo", "kwabena", "kwaku", "ekow", "fiifi"


def former_player() -> Person:
    return Person("", STAND_IN, AVATARS[0])


def named_person(name: str) -> Person:
    """Somebody with no phone. A name always gets one face, which fits it if it is a day name."""
    first, women, men = name.split()[0].casefold(), AVATARS[::2], AVATARS[1::2]
    faces = women if first in _WOMENS_DAY_NAMES else men if first in _MENS_DAY_NAMES else AVATARS
    return Person("", name, first if first in AVATARS else faces[sum(map(ord, name)) % len(faces)])


def member_key(group: str, guest: str) -> str:
    """Stands for a guest in one club or cup. The guest's id never leaves the server."""
    return hashlib.sha256(f"{group}:{guest}".encode()).hexdigest()[:8]


def told_apart(names: Iterable[str]) -> list[str]:
    """The second Ama is "Ama (2)"."""
    seen: Counter[str] = Counter()
    shown = []
    for name in names:
        seen[name.casefold()] += 1
        count = seen[name.casefold()]
        shown.append(name if count == 1 else f"{name} ({count})")
    return shown
