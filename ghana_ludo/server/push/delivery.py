"""Posts one alert to a browser's push service. It blocks, so it belongs on a thread."""

import hashlib
import json
import logging
from functools import cache
from http import HTTPStatus
from typing import TYPE_CHECKING, Final, Literal
from urllib.parse import urlsplit

from py_vapid import Vapid

from ghana_ludo.server.push.outbox import Alert
from ghana_ludo.server.push.subscriptions import Subscription

if TYPE_CHECKING:
    import requests

#: "gone" is said of the subscription; "refused" of this alert, which no retry would help.
Outcome = Literal["sent", "gone", "refused", "failed"]

#: How long the service keeps an alert for a phone that is off.
TTL_SECONDS: Final = 24 * 3600
_TIMEOUT_SECONDS: Final = 5
#: Marks a message as Declarative Web Push, which Safari shows without the service worker.
_DECLARATIVE: Final = 8030

log = logging.getLogger(__name__)


def deliver(alert: Alert, subscription: Subscription, key: Vapid) -> Outcome:
    # Not at the top: they would slow every start of a server on which nobody has alerts on.
    import requests
    from pywebpush import WebPushException, webpush

    endpoint, p256dh, auth, _, origin = subscription
    notification = {"title": alert.title, "body": alert.body, "tag": alert.tag}
    message = notification | {"navigate": origin + alert.path}
    # The service replaces a waiting message of the same topic. It must not learn a table's code.
    topic = hashlib.sha256(f"{auth} {alert.tag}".encode()).hexdigest()[:32]
    outcome: Outcome
    try:
        webpush(
            {"endpoint": endpoint, "keys": {"p256dh": p256dh, "auth": auth}},
            json.dumps({"web_push": _DECLARATIVE, "notification": message}),
            # Strictly, a contact must have a dot in its host's name. A home network's may not.
            vapid_private_key=Vapid(key.private_key, conf={"no-strict": True}),
            vapid_claims={"sub": f"https://{urlsplit(origin).hostname}"},
            ttl=TTL_SECONDS,
            headers={"urgency": "high", "topic": topic},
            timeout=_TIMEOUT_SECONDS,
            requests_session=_session(),
        )
        return "sent"
    except WebPushException as error:
        outcome, reason = _outcome_of(error.status_code or 0), f"status {error.status_code}"
    except requests.TooManyRedirects:
        outcome, reason = "refused", "a redirect"
    except requests.RequestException as error:
        # Its message would hold the address, which is a secret.
        outcome, reason = "failed", type(error).__name__
    if outcome != "gone":
        service = urlsplit(endpoint).netloc
        log.warning("an alert was not sent", extra={"service": service, "reason": reason})
    return outcome


def _outcome_of(status: int) -> Outcome:
    if status in (HTTPStatus.NOT_FOUND, HTTPStatus.GONE):
        return "gone"
    busy = status in (HTTPStatus.REQUEST_TIMEOUT, HTTPStatus.TOO_MANY_REQUESTS)
    return "failed" if busy or status >= HTTPStatus.INTERNAL_SERVER_ERROR else "refused"


@cache
def _session() -> "requests.Session":
    import requests

    session = requests.Session()
    session.max_redirects = 0
    return session
