"""Posts alerts to browsers' push services. A post that hangs holds a socket, and nothing else."""

import hashlib
import json
import logging
import math
import ssl
from typing import Final
from urllib.parse import urlsplit

import aiohttp
import certifi
from pywebpush import WebPusher
from yarl import URL

from ghana_ludo.server.alerts.outbox import Alert
from ghana_ludo.server.alerts.replies import Reply, read_reply
from ghana_ludo.server.alerts.subscriptions import Subscription
from ghana_ludo.server.alerts.vapid_tokens import STAND_IN_SUBJECT, VapidTokens

TIMEOUT_SECONDS: Final = 5
_MOST_BYTES_READ: Final = 2048
#: Marks a message as Declarative Web Push, which Safari shows even if the service worker fails.
_DECLARATIVE: Final = 8030
#: Apple's reason for any fault in a token, such as a subject that it cannot look up.
_BAD_TOKEN: Final = "BadJwtToken"

log = logging.getLogger(__name__)


def trusted_authorities() -> ssl.SSLContext:
    """The system's and certifi's, since some builds of Python find none. It reads files."""
    tls = ssl.create_default_context()
    tls.load_verify_locations(certifi.where())
    return tls


class Delivery:
    def __init__(self, tokens: VapidTokens, tls: ssl.SSLContext) -> None:
        self._tokens = tokens
        self._session = aiohttp.ClientSession(
            # The sender limits how many are under way.
            connector=aiohttp.TCPConnector(ssl=tls, limit=0),
            cookie_jar=aiohttp.DummyCookieJar(),
            timeout=aiohttp.ClientTimeout(total=TIMEOUT_SECONDS),
            trust_env=True,
        )

    async def close(self) -> None:
        await self._session.close()

    async def post(self, alert: Alert, subscription: Subscription, now: float) -> Reply:
        endpoint, subject = subscription.endpoint, self._tokens.subject(subscription.origin)
        # The service replaces a waiting message of the same topic, and must not learn the code.
        topic = hashlib.sha256(f"{subscription.auth} {alert.tag}".encode()).hexdigest()[:32]
        headers = {
            "authorization": self._tokens.authorization(endpoint, subject),
            "content-encoding": "aes128gcm",
            "topic": topic,
            # How long the service keeps it for a phone that is off. Apple refuses 0.
            "ttl": str(max(1, math.floor(alert.expires - now))),
            "urgency": "high",
        }
        reply = await self._request(endpoint, headers, _encrypted(alert, subscription))
        if reply.reason:
            details = {"service": urlsplit(endpoint).netloc, "subject": subject}
            log.warning("an alert was not sent", extra=details | {"reason": reply.reason})
        if _BAD_TOKEN in reply.reason and subject != STAND_IN_SUBJECT:
            self._tokens.stop_using(subject)
            return await self.post(alert, subscription, now)
        return reply

    async def _request(self, endpoint: str, headers: dict[str, str], body: bytes) -> Reply:
        try:
            # To the letter: Microsoft's addresses hold escapes that must not be rewritten.
            address = URL(endpoint, encoded=True)
            async with self._session.post(
                address, data=body, headers=headers, allow_redirects=False
            ) as answer:
                words = await answer.content.read(_MOST_BYTES_READ)
                return read_reply(answer.status, answer.headers, words)
        except (aiohttp.ClientError, OSError, ValueError) as error:
            # Its message would hold the address, which is a secret.
            return Reply("failed", type(error).__name__)


def _encrypted(alert: Alert, subscription: Subscription) -> bytes:
    # Mutable, or Safari would not wake the service worker, which closes the alert that this one
    # replaces. The standard reads that beside the notification, and early Safari inside it.
    notification = {
        "title": alert.title,
        "body": alert.body,
        "tag": alert.tag,
        "navigate": subscription.origin + alert.path,
        "mutable": True,
    }
    message = {"web_push": _DECLARATIVE, "notification": notification, "mutable": True}
    keys = {"p256dh": subscription.p256dh, "auth": subscription.auth}
    pusher = WebPusher({"endpoint": subscription.endpoint, "keys": keys})
    return bytes(pusher.encode(json.dumps(message).encode())["body"])
