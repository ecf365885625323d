"""The signed tokens (VAPID) by which the server names itself to push services."""

import re
import time
from typing import Final, NamedTuple
from urllib.parse import urlsplit

from py_vapid import Vapid

#: For a site with no public name. Apple refuses a local one, and this domain is nobody's.
STAND_IN_SUBJECT: Final = "mailto:ghana-ludo@example.com"
#: Apple takes no token that lasts over a day, and asks for a new one at most once an hour.
_VALID_SECONDS: Final = 12 * 3600
_REUSE_SECONDS: Final = 6 * 3600
#: A browser chooses the site's name and the service's, so what is kept by them is bounded.
_MOST_KEPT: Final = 1000
_DOMAIN: Final = re.compile(r"(?:[a-z0-9-]+\.)+([a-z][a-z0-9-]+)")
_LOCAL_ENDINGS: Final = frozenset(
    (
        *("alt", "arpa", "example", "internal", "invalid", "local", "localhost", "onion", "test"),
        *("corp", "home", "intranet", "lan", "localdomain", "private"),
    )
)


class _Token(NamedTuple):
    header: str
    signed: float


class VapidTokens:
    def __init__(self, key: Vapid, public_url: str) -> None:
        self._key, self._public_url = key, public_url
        self._tokens: dict[tuple[str, str], _Token] = {}
        self._refused: set[str] = set()

    def subject(self, origin: str) -> str:
        """The site's address, unless it is one that a push service would refuse."""
        name = urlsplit(self._public_url or origin).hostname or ""
        domain, subject = _DOMAIN.fullmatch(name), f"https://{name}"
        public = domain and domain[1] not in _LOCAL_ENDINGS and subject not in self._refused
        return subject if public else STAND_IN_SUBJECT

    def stop_using(self, subject: str) -> None:
        """For a name that looked public, and was refused."""
        if len(self._refused) >= _MOST_KEPT:
            self._refused.clear()
        self._refused.add(subject)

    def authorization(self, endpoint: str, subject: str) -> str:
        # The service checks a token against the date, so this is not the tables' time.
        now, audience = time.time(), f"https://{urlsplit(endpoint).netloc}"
        token = self._tokens.get((audience, subject))
        if token is None or not 0 <= now - token.signed < _REUSE_SECONDS:
            if len(self._tokens) >= _MOST_KEPT:
                self._tokens.clear()
            claims = {"aud": audience, "sub": subject, "exp": int(now) + _VALID_SECONDS}
            token = _Token(self._key.sign(claims)["Authorization"], now)
            self._tokens[audience, subject] = token
        return token.header
