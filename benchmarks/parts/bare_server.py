"""The yardstick for benchmarks.server: python-socketio with no framework, rules or checks.

For each command it makes the same durable write as Ghana Ludo, straight through the sqlite3
driver, and sends one view to the table's room. The row and the view are samples of real ones.
"""

import asyncio
import json
import sqlite3
import sys
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import socketio
import uvicorn

NAMESPACE = "/_event"


def main(port: int, folder: Path) -> None:
    """The folder holds a copy of the database, and sample.json."""
    sample = json.loads((folder / "sample.json").read_text())
    database = sqlite3.connect(folder / "bare.sqlite3", check_same_thread=False)
    database.execute("PRAGMA journal_mode = WAL")
    database.execute("PRAGMA synchronous = FULL")
    thread = ThreadPoolExecutor(1)
    server = socketio.AsyncServer(
        async_mode="asgi", async_handlers=False, ping_interval=12, cors_allowed_origins=[]
    )
    versions: Counter[str] = Counter()

    def write(code: str, version: int, command: object) -> None:
        now = time.time()
        row = json.dumps(sample["row"] | {"version": version + 1, "written": now})
        with database:
            database.execute(
                "UPDATE tables SET revision = ?, deadline = ?, data = ? "
                "WHERE code = ? AND revision = ?",
                (version + 1, now + 90, row, code, version),
            )
            entry = code, version + 1, "0" * 32, now, json.dumps(command), "[]"
            database.execute("INSERT INTO log VALUES (?, ?, ?, ?, ?, ?)", entry)

    def update(code: str, **more: object) -> dict[str, Any]:
        return {"delta": {"t": {"view": [versions[code], *sample["view"][1:]], **more}}}

    async def connect(socket: str, _: object, auth: dict[str, Any]) -> None:
        code = auth["event"]["router_data"]["query"]["code"]
        await server.enter_room(socket, code, NAMESPACE)
        await server.emit("event", update(code, is_hydrated=True), socket, namespace=NAMESPACE)

    async def event(_: str, data: dict[str, Any]) -> None:
        code, command = data["router_data"]["query"]["code"], data["payload"]["command"]
        loop = asyncio.get_running_loop()
        await loop.run_in_executor(thread, write, code, versions[code], command)
        versions[code] += 1
        await server.emit("event", update(code), code, namespace=NAMESPACE)

    server.on("connect", connect, NAMESPACE)
    server.on("event", event, NAMESPACE)
    app = socketio.ASGIApp(server, socketio_path=NAMESPACE)
    options: dict[str, Any] = {"ws": "websockets-sansio", "ws_ping_interval": None}
    uvicorn.run(app, host="127.0.0.1", port=port, log_level="warning", **options)


if __name__ == "__main__":
    main(int(sys.argv[1]), Path(sys.argv[2]))
