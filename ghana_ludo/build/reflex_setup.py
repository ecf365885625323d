"""The environment in which Reflex runs, as a server and as a build. It contacts nobody."""

import os
from typing import Final

from ghana_ludo.build.folders import cache

#: Reflex reads any of its settings from these, so a server needs no rxconfig.py beside it.
SETTINGS: Final = {
    "REFLEX_APP_NAME": "ghana_ludo",
    "REFLEX_APP_MODULE_IMPORT": "ghana_ludo.app",
    "REFLEX_ENV_MODE": "prod",
    "REFLEX_STATE_MANAGER_MODE": "memory",
    "REFLEX_TELEMETRY_ENABLED": "false",
    "REFLEX_CHECK_LATEST_VERSION": "false",
    "REFLEX_SHOW_BUILT_WITH_REFLEX": "false",
    "REFLEX_USE_NPM": "1",
    # Left to itself, Reflex finds this out by connecting to a public host.
    "REFLEX_HTTP_CLIENT_BIND_ADDRESS": "0.0.0.0",
    "REFLEX_DISABLE_PLUGINS": "reflex.plugins.sitemap.SitemapPlugin",
}


def configure() -> None:
    """Call before importing Reflex in a server."""
    os.environ.update(SETTINGS)
    os.environ.update(
        {
            "__REFLEX_SKIP_COMPILE": "true",
            "REFLEX_DIR": str(cache() / "reflex"),
            "REFLEX_WEB_WORKDIR": str(cache() / "unbuilt"),
        }
    )
