"""compose.yaml, as far as it can be tested without Docker."""

import re
import subprocess

from ghana_ludo.cli import main
from tests.harness.server import ROOT

_VARIABLE = re.compile(r"\$\{(\w+):([-?])(.*?)\}")


def test_the_hosting_pages_env_file_is_all_that_the_compose_file_needs_to_serve(monkeypatch):
    page, compose = ((ROOT / it).read_text("utf-8") for it in ("docs/hosting.md", "compose.yaml"))
    lines = re.search(r"```ini\n(.*?)```", page, re.DOTALL)[1].splitlines()
    given, used = dict(line.split("=") for line in lines), _VARIABLE.findall(compose)
    assert {name for name, kind, _ in used if kind == "?"} == set(given)
    assert all(name in page for name, _, _ in used)
    filled = _VARIABLE.sub(lambda it: given.get(it[1], it[3]), compose)
    for name, value in re.findall(r"^ +(GHANA_LUDO_\w+): ?(.*)$", filled, re.MULTILINE):
        monkeypatch.setenv(name, value)

    def stop(settings):
        assert (settings.workers, settings.public_url) == (2, given["GHANA_LUDO_PUBLIC_URL"])
        assert given["POSTGRES_PASSWORD"] in settings.database_url
        assert (len(settings.trusted_proxies), settings.push_services) == (2, ())
        raise KeyboardInterrupt

    monkeypatch.setattr("ghana_ludo.web.serving.prepared", stop)
    assert main(["serve"]) == 130


def test_the_env_file_and_its_password_stay_out_of_git():
    assert subprocess.run(["git", "check-ignore", "-q", ".env"], cwd=ROOT).returncode == 0
