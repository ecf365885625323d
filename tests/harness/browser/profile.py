"""A browser that keeps its caches on disk, so that it can be closed and started again."""

from contextlib import closing, contextmanager

from tests.harness.browser.phone import FLAGS, Phone, chromium_path


class Profile:
    def __init__(self, playwright, folder, *flags):
        self._playwright, self._folder, self._flags = playwright, folder, flags

    @contextmanager
    def started(self, url, **options):
        """A Phone in a new browser process."""
        with closing(Phone(self, url, service_workers="allow", **options)) as phone:
            yield phone
        assert phone.errors == []

    def new_context(self, storage_state, **options):
        """As a browser's. Storage is the profile's own."""
        return self._playwright.chromium.launch_persistent_context(
            self._folder, executable_path=chromium_path(), args=[*FLAGS, *self._flags], **options
        )
