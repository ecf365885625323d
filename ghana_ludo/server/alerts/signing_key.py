"""The key with which all workers sign alerts (VAPID). A subscription is bound to it for good."""

import base64

from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import Vapid
from sqlalchemy import Connection, insert, select

from ghana_ludo.server.db.rows import PUSH_KEYS


def make_if_missing(connection: Connection) -> None:
    """Servers that start together must take turns at this."""
    if connection.scalar(select(PUSH_KEYS.c.id)) is None:
        key = Vapid()
        key.generate_keys()
        connection.execute(insert(PUSH_KEYS).values(id=1, private_key=key.private_pem().decode()))


def load(connection: Connection) -> Vapid:
    return Vapid.from_pem(connection.execute(select(PUSH_KEYS.c.private_key)).scalar_one().encode())


def public_key(connection: Connection) -> str:
    """As a browser's `applicationServerKey` takes it."""
    point = load(connection).public_key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return base64.urlsafe_b64encode(point).decode().rstrip("=")
