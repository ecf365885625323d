"""Links that go from one phone to another."""

from functools import lru_cache
from typing import TypedDict

import segno


class Link(TypedDict):
    url: str
    #: A data: URI of an SVG.
    qr: str


def no_link() -> Link:
    return Link(url="", qr="")


@lru_cache(maxsize=256)
def qr_code(url: str) -> str:
    # With the mask given, segno skips trying all eight, which would stall the tables.
    code = segno.make_qr(url, error="m", mask=2)
    return code.svg_data_uri(light="#fff", omitsize=True, svgclass=None, lineclass=None)
