"""A stand-in for a browser's push service: https on loopback, which decrypts what it is sent.

with PushService(folder) as push, Server(folder, **push.server_options) as server:
    browser = push.browser()
    ask(server, "PUT", guest, browser.subscription)
    ...
    browser.alerts
"""

import base64
import http.client
import json
import secrets
import ssl
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

import http_ece
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from ghana_ludo.protocol.alerts import SUBSCRIPTIONS_PATH
from tests.harness.certificate import certificate
from tests.harness.socket_player import PATIENCE_SECONDS


class Post(NamedTuple):
    headers: http.client.HTTPMessage
    #: Decrypted.
    text: str


class SubscribedBrowser:
    def __init__(self, endpoint):
        self._key, self._auth = ec.generate_private_key(ec.SECP256R1()), secrets.token_bytes(16)
        point = self._key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        keys = {"p256dh": _text(point), "auth": _text(self._auth)}
        self.subscription = {"endpoint": endpoint, "keys": keys}
        self.posts = []
        #: How the service answers. It doesn't while `answering` is clear.
        self.status, self.headers = 201, {}
        self.answering = threading.Event()
        self.answering.set()

    @property
    def alerts(self):
        return [json.loads(post.text)["notification"] for post in self.posts]

    @property
    def titles(self):
        return [alert["title"] for alert in self.alerts]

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
                browser.receive(self.headers, self.rfile.read(int(self.headers["content-length"])))
                browser.answering.wait(PATIENCE_SECONDS)
                self.send_response(browser.status)
                for name, value in (browser.headers | {"content-length": "0"}).items():
                    self.send_header(name, value)
                self.end_headers()

            def log_message(self, *_):
                pass

        tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        tls.load_cert_chain(folder / "fullchain.pem", folder / "privkey.pem")
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self._server.socket = tls.wrap_socket(self._server.socket, server_side=True)
        self.host = f"127.0.0.1:{self._server.server_port}"
        trust = {"REQUESTS_CA_BUNDLE": str(folder / "fullchain.pem"), "no_proxy": "127.0.0.1"}
        self.server_options = {"push_services": (self.host,), "environment": trust}

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=[0.05], daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()

    def browser(self):
        path = f"/send/{secrets.token_urlsafe()}"
        self._browsers[path] = SubscribedBrowser(f"https://{self.host}{path}")
        return self._browsers[path]

    def subscribe(self, server, guest):
        browser = self.browser()
        assert ask(server, "PUT", guest, browser.subscription)[0] == 200
        return browser


def ask(server, method, guest, data=None):
    """The status and the answer of a request about a guest's subscriptions."""
    connection = http.client.HTTPConnection("127.0.0.1", server.port, timeout=PATIENCE_SECONDS)
    body = data if data is None or isinstance(data, bytes) else json.dumps(data)
    try:
        connection.request(method, SUBSCRIPTIONS_PATH, body, {"cookie": f"guest={guest.key}"})
        response = connection.getresponse()
        return response.status, json.loads(response.read())
    finally:
        connection.close()


def _text(key):
    return base64.urlsafe_b64encode(key).decode().rstrip("=")
