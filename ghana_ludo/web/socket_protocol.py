"""WebSockets whose compression takes less memory. uvicorn has no setting for it."""

import asyncio

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.extensions.permessage_deflate import ServerPerMessageDeflateFactory

# Each socket keeps a compressor. Messages are short, so a larger one gains next to nothing.
_DEFLATE = ServerPerMessageDeflateFactory(
    server_max_window_bits=12, client_max_window_bits=12, compress_settings={"memLevel": 3}
)


class LeanSocketProtocol(WebSocketsSansIOProtocol):
    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.conn.available_extensions = [_DEFLATE]
        super().connection_made(transport)
