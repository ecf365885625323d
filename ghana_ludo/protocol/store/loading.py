"""The keys that loading, installing and updating the app use, and its audio."""

from typing import Any, Final, Literal, NotRequired, TypedDict

from ghana_ludo.protocol.store.key import Key


class PythonProgress(TypedDict):
    stage: Literal["idle", "downloading", "downloaded", "starting", "ready", "failed"]
    percent: int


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
    lock: dict[str, Any]
    files: list[BundleFile]
    bytes: int


class Release(TypedDict):
    id: str
    protocol: str
    bundle: NotRequired[Bundle]


PYTHON: Final = Key[PythonProgress]("python", PythonProgress(stage="idle", percent=0))
#: Until Python starts: a promise of the options that start it from a snapshot.
SNAPSHOT: Final = Key[Any]("snapshot", None)
#: This page's own release.
RELEASE: Final = Key[Release | None]("release", None)
#: The server's release, if it is another one, once all that is left to do is to reload.
UPDATE: Final = Key[Release | None]("update", None)
READY_OFFLINE: Final = Key[bool]("ready_offline", False)
#: The browser's `beforeinstallprompt` event, which can be used once.
INSTALL_OFFER: Final = Key[Any]("install_offer", None)
#: The page's one AudioContext, from the first tap on.
AUDIO: Final = Key[Any]("audio", None)
