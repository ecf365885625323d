"""The `ghana-ludo` command. Each subcommand imports what it needs, so that all start quickly."""

import argparse
import os
import sys
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path
from typing import Any, NoReturn

import platformdirs

from ghana_ludo.server.settings import DATABASE_FILE, CannotStart, Settings


def main(arguments: Sequence[str] | None = None) -> int:
    options = _parser().parse_args(arguments)
    try:
        status: int = options.run(options)
    except CannotStart as error:
        print(f"ghana-ludo: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return status


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message}. See {self.prog} --help.\n")

    def add_setting(self, flag: str, default: object, meaning: str, **options: Any) -> None:
        """A flag that can also be given as a GHANA_LUDO_ variable."""
        variable = "GHANA_LUDO_" + flag.removeprefix("--").replace("-", "_").upper()
        value = os.environ.get(variable) or default
        self.add_argument(flag, default=value, help=f"{meaning} [{variable}]", **options)


def _parser() -> _Parser:
    parser = _Parser(prog="ghana-ludo", description="Ludo as Ghana plays it.")
    parser.add_argument("--version", action="version", version=version("ghana-ludo"))
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)

    serve = commands.add_parser("serve", help="run the game's server")
    serve.set_defaults(run=_serve)
    serve.add_setting("--host", Settings.host, "the address to listen on (default: all)")
    serve.add_setting("--port", Settings.port, "the port to listen on (default: 8000)", type=int)
    _add_data_dir(serve)
    serve.add_setting("--public-url", "", "where players reach the server; links begin with it")
    serve.add_setting("--database-url", "", "a PostgreSQL database to use instead of SQLite")
    serve.add_setting("--redis-url", "", "the Redis through which workers wake each other")
    serve.add_setting("--workers", 1, "processes; more than one needs both URLs", type=int)
    serve.add_setting("--trusted-proxy", "", "reverse proxies' addresses or networks, with commas")
    serve.add_setting(
        "--metrics",
        False,
        "serve Prometheus metrics at /metrics",
        type=_switch,
        nargs="?",
        const=True,
    )

    backup = commands.add_parser("backup", help="copy the SQLite database, even while it is in use")
    backup.set_defaults(run=_backup)
    backup.add_argument("file", type=Path, help="the new file to write")
    _add_data_dir(backup)

    verify = commands.add_parser("verify", help="check the moves and dice in a game's record")
    verify.set_defaults(run=_verify)
    verify.add_argument("file", help="the record, or - for standard input")
    return parser


def _add_data_dir(parser: _Parser) -> None:
    usual = platformdirs.user_data_path("ghana-ludo", appauthor=False)
    meaning = f"where SQLite keeps the games (default: {usual})".replace("%", "%%")
    parser.add_setting("--data-dir", usual, meaning, type=lambda text: Path(text).expanduser())


def _switch(text: str) -> bool:
    if text.lower() not in ("1", "true", "yes", "on", "0", "false", "no", "off"):
        raise argparse.ArgumentTypeError(f"must be on or off, not {text!r}")
    return text.lower() in ("1", "true", "yes", "on")


def _serve(options: argparse.Namespace) -> int:
    settings = Settings(
        host=options.host,
        port=options.port,
        data_dir=options.data_dir.absolute(),
        public_url=options.public_url,
        database_url=options.database_url,
        redis_url=options.redis_url,
        workers=options.workers,
        trusted_proxies=tuple(options.trusted_proxy.replace(",", " ").split()),
        metrics=options.metrics,
    )
    from ghana_ludo.web.serving import prepared, serve

    with prepared(settings) as listener:
        from ghana_ludo.build.site import BuildFailed, ensure_site

        try:
            site = ensure_site()
        except BuildFailed as error:
            raise CannotStart(error) from None
        print(_welcome(settings), flush=True)
        serve(settings, listener, site)
    return 0


def _welcome(settings: Settings) -> str:
    from ghana_ludo.web.network import bracketed, wifi_address

    here = "localhost" if settings.host in ("0.0.0.0", "::") else bracketed(settings.host)
    lines = [f"Ghana Ludo is ready. Open http://{here}:{settings.port}"]
    if settings.public_url:
        lines.append(f"Players open {settings.public_url}")
    elif address := wifi_address(settings.host):
        lines.append(f"On a phone on the same Wi-Fi, open http://{address}:{settings.port}")
    elif here == "localhost" != settings.host:
        lines.append("Phones cannot reach it until this computer joins a network.")
    else:
        lines.append("For phones on the same Wi-Fi to reach it, leave out --host.")
    if not settings.shared:
        lines.append(f"Games are kept in {settings.data_dir}")
    return "\n".join([*lines, "Press Ctrl-C to stop."])


def _backup(options: argparse.Namespace) -> int:
    from ghana_ludo.server.backup import back_up

    if os.environ.get("GHANA_LUDO_DATABASE_URL"):
        raise CannotStart("This server's games are in PostgreSQL. Back them up with pg_dump.")
    back_up(options.data_dir / DATABASE_FILE, options.file)
    print(f"Saved {options.file}. To restore it, stop the server, empty the data folder, and")
    print(f"copy the file there as {DATABASE_FILE}.")
    return 0


def _verify(options: argparse.Namespace) -> int:
    from ghana_ludo.verify import verify

    return verify(options.file)
