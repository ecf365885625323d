"""Compresses messages into WebSocket frames, once for all the sockets that are sent the same.

A compressed message may refer to the last 4 KB of those before it. So a socket needs no compressor
of its own, only those bytes, and a table's watchers soon all have the same ones.
"""

import struct
import zlib
from functools import lru_cache
from typing import Final

#: Messages are short, so a longer window gains next to nothing.
WINDOW_BITS: Final = 12
#: A shorter message, such as a ping, is sent as it is, and stays out of the window.
_SHORTEST_COMPRESSED: Final = 16
#: A frame's first byte, by RFC 6455 and RFC 7692: a whole text, plain or compressed.
_PLAIN, _COMPRESSED = 0x81, 0xC1


@lru_cache(maxsize=16)
def frame_of(text: str, window: bytes, bits: int) -> tuple[bytes, bytes]:
    """The frame, and the socket's window after it. With 0 `bits` it is not compressed."""
    data = text.encode()
    if not bits or len(data) < _SHORTEST_COMPRESSED:
        return _framed(_PLAIN, data), window
    deflate = zlib.compressobj(wbits=-bits, memLevel=4, zdict=window)
    # Every flush ends with the same four bytes, which the reader puts back.
    compressed = (deflate.compress(data) + deflate.flush(zlib.Z_SYNC_FLUSH))[:-4]
    return _framed(_COMPRESSED, compressed), (window + data)[-(1 << bits) :]


def _framed(first: int, payload: bytes) -> bytes:
    if (size := len(payload)) < 126:
        return bytes((first, size)) + payload
    if size < 1 << 16:
        return struct.pack("!BBH", first, 126, size) + payload
    return struct.pack("!BBQ", first, 127, size) + payload
