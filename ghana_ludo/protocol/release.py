"""What a page knows of the release that it belongs to."""

from typing import Final, NotRequired, TypedDict

#: A page of another version reloads. Raise it when a command or a view changes its shape (a test
#: says when) or its meaning, and when the engine allows other moves than it did.
PROTOCOL_VERSION: Final = 9


class BundleFile(TypedDict):
    address: str
    bytes: int
    #: In base64.
    sha256: str


class Bundle(TypedDict):
    """The addresses of browser Python's files."""

    runtime: str
    library: str
    app: str
    #: The script that makes a snapshot. Its address changes whenever any of the files does.
    snapshot: str
    lock: dict[str, object]
    files: list[BundleFile]
    bytes: int


class Release(TypedDict):
    id: str
    protocol: str
    #: Only in a page's own.
    bundle: NotRequired[Bundle]
