"""Keeps a child process from outliving its parent."""

import multiprocessing
import threading
from collections.abc import Callable


def when_parent_dies(action: Callable[[], object]) -> None:
    """Even by `kill -9`. In a process that `multiprocessing` did not start, this does nothing."""
    if parent := multiprocessing.parent_process():

        def wait() -> None:
            parent.join()
            action()

        threading.Thread(target=wait, daemon=True).start()
