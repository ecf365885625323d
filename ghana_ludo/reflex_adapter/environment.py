"""Reflex's environment in a server, in a build and under `reflex run`. It contacts nobody."""

import os
import sys
from typing import Final

from ghana_ludo.sitebuild.folders import PROJECT, cache
from ghana_ludo.sitebuild.subprocesses import run, search_path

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
#: Passed on to the processes that `reflex run` starts, but not to a build of the site.
_REFLEX_RUN: Final = "GHANA_LUDO_REFLEX_RUN"


def under_reflex_run() -> bool:
    return _REFLEX_RUN in os.environ or ("reflex" in sys.argv[0] and sys.argv[1:2] == ["run"])


def configure_development() -> None:
    for name in SETTINGS.keys() - {"REFLEX_ENV_MODE"}:
        os.environ.setdefault(name, SETTINGS[name])
    # Granian drops the cookie that the socket's handshake sets.
    os.environ["REFLEX_USE_GRANIAN"] = "0"
    if _REFLEX_RUN not in os.environ:
        # Told the registry, Reflex doesn't go and time the public ones.
        registry = run(["npm", "config", "get", "registry"], PROJECT).split()[-1]
        os.environ.update(
            {_REFLEX_RUN: "1", "NPM_CONFIG_REGISTRY": registry, "PATH": search_path()}
        )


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
