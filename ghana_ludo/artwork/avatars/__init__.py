"""The twelve players' portraits, each a strip of five moods."""

from ghana_ludo.artwork.avatars import men, portrait, women
from ghana_ludo.artwork.avatars.moods import MOODS

SITTERS = {
    "ama": women.ama,
    "akosua": women.akosua,
    "abena": women.abena,
    "efua": women.efua,
    "adzo": women.adzo,
    "awabu": women.awabu,
    "kofi": men.kofi,
    "kwame": men.kwame,
    "yaw": men.yaw,
    "ebo": men.ebo,
    "komla": men.komla,
    "fusheini": men.fusheini,
}


def avatar(name: str) -> str:
    return portrait.strip(SITTERS[name]())


def still(name: str, mood: str) -> str:
    """One frame of an avatar."""
    return portrait.strip(SITTERS[name](), tuple(each for each in MOODS if each.name == mood))
