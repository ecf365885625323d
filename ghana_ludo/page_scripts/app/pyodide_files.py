"""Fetches browser Python's files, checks each, and replaces any that a cache holds damaged."""

from typing import Final, Literal, cast

from ghana_ludo.page_scripts.app.pyodide_snapshot import release
from ghana_ludo.page_scripts.dom import (
    AbortController,
    Blob,
    RequestCache,
    Unchecked,
    WritableStream,
    caches,
    window,
)
from ghana_ludo.page_scripts.store import read, write
from ghana_ludo.page_scripts.workers.snapshot import sha256
from ghana_ludo.protocol.release import BundleFile
from ghana_ludo.protocol.store.key import Key

Stage = Literal["idle", "downloading", "downloaded", "starting", "ready", "failed"]

PYTHON_STAGE: Final = Key[Stage]("python_stage", "idle")
PYTHON_PERCENT: Final = Key[int]("python_percent", 0)
#: A line that brings nothing for this long is taken to be dead.
_SILENCE_MS: Final = 30_000


async def fetch_files() -> bool:
    """Returns whether any had to be fetched again. Raises if one can't be had.

    They end in the browser's cache, where Pyodide and the service worker find them. One at a time
    leaves room on a slow line for the game that is being played.
    """
    bundle, done, again = release()["bundle"], 0, False
    for file in bundle["files"]:
        if not await _comes_whole(file, done, bundle["bytes"], "default"):
            again = True
            for name in await caches.keys() if hasattr(window, "caches") else []:
                await (await caches.open(name)).delete(file["address"])
            if not await _comes_whole(file, done, bundle["bytes"], "reload"):
                raise ValueError(f"{file['address']} is damaged")
        done += file["bytes"]
    return again


async def _comes_whole(file: BundleFile, done: int, total: int, cache: RequestCache) -> bool:
    """`done` is the bytes of the files before it."""
    chunks: list[Unchecked] = []
    request, size, timer = AbortController.new(), 0, 0

    def wait() -> None:
        nonlocal timer
        window.clearTimeout(timer)
        timer = window.setTimeout(lambda: request.abort(), _SILENCE_MS)

    def take(chunk: Unchecked) -> None:
        nonlocal size
        wait()
        chunks.append(chunk)
        size += cast(int, chunk.byteLength)
        percent = (done + size) * 100 // total
        if percent != read(PYTHON_PERCENT):
            write(PYTHON_PERCENT, percent)

    try:
        wait()
        address, signal = file["address"], request.signal
        reply = await window.fetch(address, {"priority": "low", "cache": cache, "signal": signal})
        assert reply.body
        await reply.body.pipeTo(WritableStream.new({"write": take}))
    except Exception:
        return False
    # Plain http has no digests, so there the length must do.
    if size != file["bytes"] or not window.crypto.subtle:
        return size == file["bytes"]
    return await sha256(await Blob.new(chunks).arrayBuffer()) == file["sha256"]
