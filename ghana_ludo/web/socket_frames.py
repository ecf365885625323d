"""Compresses messages into WebSocket frames, once for all the sockets that are sent the same.

A compressed message may refer to the last 4 KB of those before it. So a socket needs no compressor
of its own, only those bytes, and a table's watchers soon all have the same ones.
"""

from functools import lru_cache
from typing import Final

from websockets.extensions.permessage_deflate import PerMessageDeflate
from websockets.frames import Frame, Opcode

#: Messages are short, so a longer window gains next to nothing.
WINDOW_BITS: Final = 12
#: A shorter message, such as a ping, is sent as it is, and stays out of the window.
_SHORTEST_COMPRESSED: Final = 16


@lru_cache(maxsize=16)
def frame_of(text: str, window: bytes, bits: int) -> tuple[bytes, bytes]:
    """The frame, and the socket's window after it. With 0 `bits` it is not compressed."""
    message = Frame(Opcode.TEXT, data := text.encode())
    if not bits or len(data) < _SHORTEST_COMPRESSED:
        return message.serialize(mask=False), window
    deflate = PerMessageDeflate(True, True, bits, bits, {"memLevel": 4, "zdict": window})
    return message.serialize(mask=False, extensions=[deflate]), (window + data)[-(1 << bits) :]
