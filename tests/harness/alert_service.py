"""A stand-in for a browser's push service: https on loopback, which decrypts what it is sent.

It refuses what Apple's, the strictest, is documented or reported to refuse.

with PushService(folder) as push, Server(folder, **push.server_options) as server:
    browser = push.browser()
    ask(server, "PUT", guest, browser.subscription)
    ...
    browser.alerts
"""

import base64
import http.client
import json
import re
import secrets
import ssl
import threading
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

import http_ece
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import Vapid

from ghana_ludo.protocol.alerts import SUBSCRIPTIONS_PATH
from ghana_ludo.server.alerts.outbox import Alert, add_alert
from ghana_ludo.server.alerts.table_alerts import DELAY_SECONDS
from ghana_ludo.server.db.rows import PUSH_OUTBOX
from ghana_ludo.table.views.status_line import plain
from tests.harness.certificate import certificate
from tests.harness.sockets.socket_player import PATIENCE_SECONDS
from tests.harness.sockets.tabs import eventually

DAY = 24 * 3600
#: The subjects that the stand-in can "look up".
_REAL_SUBJECT = re.compile(r"(https://|mailto:[\w-]+@)([\w-]+\.)+(com|org)")


class Post(NamedTuple):
    headers: http.client.HTTPMessage
    #: Decrypted.
    text: str

    @property
    def claims(self):
        return _claims(self.headers)

    @property
    def ttl(self):
        return int(self.headers["ttl"])


class SubscribedBrowser:
    def __init__(self, endpoint):
        self._key, self._auth = ec.generate_private_key(ec.SECP256R1()), secrets.token_bytes(16)
        point = self._key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        keys = {"p256dh": _text(point), "auth": _text(self._auth)}
        self.subscription = {"endpoint": endpoint, "keys": keys}
        self.posts = []
        #: How the service answers. It doesn't while `answering` is clear.
        self.status, self.headers, self.body = 201, {}, b""
        self.answering = threading.Event()
        self.answering.set()

    @property
    def alerts(self):
        return [json.loads(post.text)["notification"] for post in self.posts]

    @property
    def titles(self):
        return [plain(alert["title"]) for alert in self.alerts]

    def receive(self, headers, body):
        text = http_ece.decrypt(body, private_key=self._key, auth_secret=self._auth)
        self.posts.append(Post(headers, text.decode()))


class PushService:
    def __init__(self, folder):
        certificate(folder)
        self._browsers = browsers = {}

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                browser = browsers[self.path]
                body = self.rfile.read(int(self.headers["content-length"]))
                if reason := _fault(self.headers):
                    self.answer(403, {}, json.dumps({"reason": reason}).encode())
                    return
                answer = browser.status, browser.headers, browser.body
                browser.receive(self.headers, body)
                browser.answering.wait(4 * PATIENCE_SECONDS)
                with suppress(OSError):
                    self.answer(*answer)

            def answer(self, status, headers, body):
                self.send_response(status)
                for name, value in (headers | {"content-length": len(body)}).items():
                    self.send_header(name, value)
                self.end_headers()
                self.wfile.write(body)

            def log_message(self, *_):
                pass

        tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        tls.load_cert_chain(folder / "fullchain.pem", folder / "privkey.pem")
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self._server.socket.listen(1000)
        self._server.socket = tls.wrap_socket(self._server.socket, server_side=True)
        self.host = f"127.0.0.1:{self._server.server_port}"
        trust = {"SSL_CERT_FILE": str(folder / "fullchain.pem"), "no_proxy": "127.0.0.1"}
        self.server_options = {"push_services": (self.host,), "environment": trust}

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=[0.05], daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()

    def browser(self):
        # With escapes, as Microsoft's have.
        path = f"/send/?token={secrets.token_urlsafe()}%2b%2f%3d"
        self._browsers[path] = SubscribedBrowser(f"https://{self.host}{path}")
        return self._browsers[path]

    def subscribe(self, server, guest, **headers):
        browser = self.browser()
        assert ask(server, "PUT", guest, browser.subscription, **headers)[0] == 200
        return browser


def ask(server, method, guest, data=None, **headers):
    """The status and the answer of a request about a guest's subscriptions."""
    connection = http.client.HTTPConnection("127.0.0.1", server.port, timeout=PATIENCE_SECONDS)
    body = data if data is None or isinstance(data, bytes) else json.dumps(data)
    try:
        connection.request(
            method, SUBSCRIPTIONS_PATH, body, {"cookie": f"guest={guest.key}"} | headers
        )
        response = connection.getresponse()
        return response.status, json.loads(response.read())
    finally:
        connection.close()


def queued(server, browser):
    mine = PUSH_OUTBOX.c.endpoint == browser.subscription["endpoint"]
    with server.transaction() as connection:
        return connection.execute(PUSH_OUTBOX.select().where(mine)).all()


def queue(server, guest, title="Ready", tag="TAG", lives=DAY, due=0):
    alert = Alert(guest.id, tag, title, "Come.", "/games", server.now() + lives, due)
    with server.transaction() as connection:
        add_alert(connection, alert)


def send(server, after=DELAY_SECONDS):
    server.advance(after)
    server.ask("send_alerts")


async def sent(server, browser):
    """The titles of all that the browser got, once nothing waits for it."""
    send(server)
    await eventually(lambda: not queued(server, browser))
    return browser.titles


def _claims(headers):
    return json.loads(base64.urlsafe_b64decode(headers["authorization"].split(".")[1] + "=="))


def _fault(headers):
    claims = _claims(headers)
    sound = {
        "BadJwtToken": Vapid.verify(headers["authorization"])
        and claims["aud"] == f"https://{headers['host']}"
        and 0 < claims["exp"] - time.time() <= DAY
        and _REAL_SUBJECT.fullmatch(claims["sub"]),
        "BadTtl": int(headers["ttl"]) > 0,
        "BadWebPushTopic": re.fullmatch(r"[\w-]{1,32}", headers["topic"]),
        "BadWebPushRequest": headers["content-encoding"] == "aes128gcm",
    }
    return next((reason for reason, passed in sound.items() if not passed), "")


def _text(key):
    return base64.urlsafe_b64encode(key).decode().rstrip("=")
