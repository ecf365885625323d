"""What a push service's answer means."""

import re
import time
from collections.abc import Mapping
from email.utils import parsedate_to_datetime
from http import HTTPStatus
from typing import Final, Literal, NamedTuple

#: "gone" is said of the subscription; "refused" of this alert, which no retry would help.
Outcome = Literal["sent", "gone", "refused", "failed"]

#: Microsoft's service says 406 where the others say 429.
_BUSY: Final = (HTTPStatus.NOT_ACCEPTABLE, HTTPStatus.REQUEST_TIMEOUT, HTTPStatus.TOO_MANY_REQUESTS)
_LONGEST_WAIT_SECONDS: Final = 24 * 3600
_LONGEST_REASON: Final = 300
#: An answer may quote the subscription's address or the token, which are secrets.
_TOKEN: Final = re.compile(r"[\w%+/=-]{32,}")


class Reply(NamedTuple):
    outcome: Outcome
    #: In the service's own words, and fit for the log.
    reason: str = ""
    #: How many seconds the service asks to be left alone for; 0 if it doesn't say.
    retry_after: float = 0


def read_reply(status: int, headers: Mapping[str, str], body: bytes) -> Reply:
    if HTTPStatus.OK <= status < HTTPStatus.MULTIPLE_CHOICES:
        return Reply("sent")
    if status in (HTTPStatus.NOT_FOUND, HTTPStatus.GONE):
        return Reply("gone")
    words = headers.get("x-wns-error-description") or body.decode(errors="replace")
    reason = " ".join(["status", str(status), *_TOKEN.sub("[hidden]", words).split()])
    if status in _BUSY or status >= HTTPStatus.INTERNAL_SERVER_ERROR:
        return Reply("failed", reason[:_LONGEST_REASON], _wait(headers.get("retry-after", "")))
    return Reply("refused", reason[:_LONGEST_REASON])


def _wait(retry_after: str) -> float:
    """The header holds seconds, or a date."""
    try:
        if retry_after.isdecimal():
            seconds = float(retry_after)
        else:
            seconds = parsedate_to_datetime(retry_after).timestamp() - time.time()
    except (ValueError, OverflowError):
        return 0
    return min(max(seconds, 0), _LONGEST_WAIT_SECONDS)
