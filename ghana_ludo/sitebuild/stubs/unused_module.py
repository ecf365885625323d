"""Replaces a module that Pyodide imports as it starts, and that the game never uses."""

from typing import NoReturn


def __getattr__(name: str) -> object:
    """Enough for the importer to finish loading: a constant is 0, and nothing can be called."""
    if name.startswith("__"):
        raise AttributeError(name)

    def missing(*arguments: object, **options: object) -> NoReturn:
        raise NotImplementedError(f"{__name__}.{name} is not in the browser's library")

    return 0 if name.isupper() else missing
