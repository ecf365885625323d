"""Prometheus metrics. They are counted, and served, only when asked for."""

import os
from pathlib import Path
from typing import Final, Literal

import psutil
from prometheus_client import (
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    ProcessCollector,
    generate_latest,
    multiprocess,
)

#: prometheus-client adds up the workers of one server through files in this folder.
FOLDER_VARIABLE: Final = "PROMETHEUS_MULTIPROC_DIR"
_BUCKETS: Final = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5)
_GAUGES: Final[dict[str, tuple[str, Literal["livesum", "livemin"]]]] = {
    "sockets": ("Connected browser tabs.", "livesum"),
    "open_tables": ("Tables on screen, counted once on each worker.", "livesum"),
    "database_up": ("Whether every worker reaches the database.", "livemin"),
    "redis_up": ("Whether every worker reaches Redis.", "livemin"),
}


class Metrics:
    def __init__(self) -> None:
        self._registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self.commands = Histogram(
            "ghana_ludo_command_seconds",
            "From a player's command to its being saved and sent to the table.",
            buckets=_BUCKETS,
            registry=registry,
        )
        self.refusals = Counter(
            "ghana_ludo_refusals", "Requests turned down.", ["reason"], registry=registry
        )
        self._gauges = {
            name: Gauge(f"ghana_ludo_{name}", meaning, registry=registry, multiprocess_mode=mode)
            for name, (meaning, mode) in _GAUGES.items()
        }

    def set(self, **values: float) -> None:
        for name, value in values.items():
            self._gauges[name].set(value)

    def text(self) -> bytes:
        folder = os.environ.get(FOLDER_VARIABLE)
        if not folder:
            return generate_latest(self._registry)
        for file in Path(folder).glob("gauge_live*.db"):
            if not psutil.pid_exists(int(file.stem.rpartition("_")[2])):
                file.unlink(missing_ok=True)
        registry = CollectorRegistry()
        multiprocess.MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
        return generate_latest(registry)
