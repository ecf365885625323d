"""Our frames, as the websockets library reads them."""

import random

import pytest
from websockets.client import ClientProtocol
from websockets.extensions.permessage_deflate import PerMessageDeflate
from websockets.protocol import OPEN
from websockets.uri import parse_uri

from ghana_ludo.web.socket_frames import frame_of


@pytest.mark.parametrize("bits", [0, 9, 12])
def test_messages_of_every_length_arrive_whole(bits):
    rng, window = random.Random(bits), b""
    client = ClientProtocol(parse_uri("ws://localhost"), state=OPEN)
    client.extensions = [PerMessageDeflate(False, False, bits, bits)] if bits else []
    for size in [*range(140), *range(65_530, 65_540), 150_000, *rng.sample(range(5000), 100)]:
        noise = rng.randbytes(size).hex()[:size]
        for text in noise, f"Kɔfi 😎 {noise[:200]}":
            frame, window = frame_of(text, window, bits)
            client.receive_data(frame)
            assert [bytes(it.data).decode() for it in client.events_received()] == [text]


def test_watchers_who_came_at_different_times_soon_share_each_frame():
    windows = [frame_of(f"welcome, watcher number {it}", b"", 12)[1] for it in range(3)]
    for step in range(12):
        frames, windows = zip(*(frame_of(f"{step}" * 400, it, 12) for it in windows), strict=True)
    assert frames[0] is frames[1] is frames[2]
    assert len(frames[0]) < 20
