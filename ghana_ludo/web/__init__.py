"""The HTTP layer: the built site, the socket's handshake, and the few live routes. Internal."""
