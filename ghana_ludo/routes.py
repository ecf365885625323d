"""Every page's address. The app, the web layer, the state classes and the tests all read this."""

from enum import Enum


class PageRoute(Enum):
    """A path as Reflex writes it, with any argument last and in brackets, and the page's title."""

    HOME = "/", "Play free online with friends, the way Ghana plays it"
    PLAY = "/play", "Play on this device"
    NEW = "/new", "Play with friends"
    TABLE = "/t/[code]", "Table"
    QUICK = "/quick", "Quick match"
    LADDER = "/ladder", "The twelve"
    GROUPS = "/groups", "Clubs and cups"
    CLUB = "/club/[code]", "Club"
    CUP = "/cup/[code]", "Cup"
    RULES = "/rules", "How to play"
    LEARN = "/learn", "Learn the kicks"
    PUZZLE = "/puzzle", "Daily puzzle"
    REPLAY = "/replay", "Replay"
    GAMES = "/games", "My games"
    KEEP = "/keep", "Keep my player"
    PLAYER = "/player", "Your player"
    PRIVACY = "/privacy", "Privacy"
    NOT_FOUND = "/404", "Not found"

    def __init__(self, path: str, title: str) -> None:
        self.path = path
        self.title = f"Ghana Ludo · {title}" if path == "/" else f"{title} · Ghana Ludo"
        self.prefix, _, self.parameter = path.removesuffix("]").partition("[")

    def address(self, argument: str = "") -> str:
        return self.prefix + argument


def find_route(path: str) -> tuple[PageRoute, str]:
    """The page at this path, and its argument if it takes one."""
    path = path.rstrip("/") or "/"
    folder, _, last = path.rpartition("/")
    for route in PageRoute:
        if route.prefix == (f"{folder}/" if route.parameter else path):
            return route, last if route.parameter else ""
    return PageRoute.NOT_FOUND, ""
