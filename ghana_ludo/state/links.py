"""Links that go from one phone to another."""

from functools import lru_cache

import segno

from ghana_ludo.protocol.lobby import Link


def no_link() -> Link:
    return Link(url="", qr="")


def link_to(url: str) -> Link:
    return Link(url=url, qr=qr_code(url))


@lru_cache(maxsize=256)
def qr_code(url: str) -> str:
    # With the mask given, segno skips trying all eight, which would stall the tables.
    code = segno.make_qr(url, error="m", mask=2)
    return code.svg_data_uri(light="#fff", omitsize=True, svgclass=None, lineclass=None)
