"""Replaces asyncio with the part that lets Python await the browser's promises."""

from asyncio.coroutines import iscoroutine, iscoroutinefunction
from asyncio.events import (
    AbstractEventLoop,
    BaseDefaultEventLoopPolicy,
    Handle,
    _set_running_loop,
    get_event_loop,
    get_running_loop,
    set_event_loop_policy,
)
from asyncio.exceptions import CancelledError, InvalidStateError
from asyncio.futures import Future
from asyncio.tasks import Task, create_task, ensure_future, gather, sleep

__all__ = [
    "AbstractEventLoop",
    "CancelledError",
    "DefaultEventLoopPolicy",
    "Future",
    "Handle",
    "InvalidStateError",
    "Task",
    "_set_running_loop",
    "create_task",
    "ensure_future",
    "gather",
    "get_event_loop",
    "get_running_loop",
    "iscoroutine",
    "iscoroutinefunction",
    "run",
    "set_event_loop_policy",
    "sleep",
]

DefaultEventLoopPolicy = BaseDefaultEventLoopPolicy


def run(main: object) -> None:
    """Pyodide replaces this."""
    raise NotImplementedError
