"""Where the page starts browser Python."""

from ghana_ludo.browser.device import Device


def start() -> None:
    """Each part watches the store, and wakes when the page has work for it."""
    Device().attend()
