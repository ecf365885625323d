import json
from types import SimpleNamespace

import pytest

from ghana_ludo.page_scripts import storage, store


class Storage(dict):
    full = False
    getItem = dict.get

    def setItem(self, key, text):
        if self.full:
            raise OSError("QuotaExceededError")
        self[key] = text


@pytest.fixture(autouse=True)
def local_storage(monkeypatch):
    """A page that has just been opened, in a browser that has stored nothing."""
    held = Storage()
    monkeypatch.setattr(storage, "localStorage", held)
    monkeypatch.setattr(storage, "JSON", SimpleNamespace(stringify=json.dumps))
    for name in ("_values", "_texts"):
        monkeypatch.setattr(store, name, {})
    return held
